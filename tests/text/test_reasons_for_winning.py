"""The reason that one hand beats another names the point that a table would argue over."""

import pytest

from game.engine.cards import cards
from game.engine.rules import Rules
from game.engine.variations import VARIATIONS
from game.text.compare import who_wins


@pytest.mark.parametrize(
    ("variation", "a23", "winner", "loser", "point"),
    [
        ("muflis", "second", "Ks Qd 9c", "Ah 4d 2c", "Aces stay high, so K is lower than A."),
        ("muflis", "second", "Ah Kd 9c", "5s 3s 2s", "Any colour is higher than any high card."),
        ("muflis", "second", "Ah 4d 2c", "As 5d 2h", "4 is lower than 5."),
        ("muflis", "second", "Kh Kd 2c", "As Ad 2h", "Aces stay high, so K is lower than A."),
        ("muflis", "second", "Ks Qd Jc", "Ah 2d 3c", "the runs go A-K-Q, A-2-3, K-Q-J … 4-3-2."),
        ("muflis", "second", "Ks Ad 2c", "2h 2d 3c", "K-A-2 is no run"),
        ("standard", "second", "Ah 2d 3c", "Ks Qd Jc", "the runs go A-K-Q, A-2-3, K-Q-J … 4-3-2."),
        ("standard", "highest", "Ah 2d 3c", "As Kd Qc", "the runs go A-2-3, A-K-Q, K-Q-J … 4-3-2."),
        ("standard", "lowest", "4s 3s 2s", "Ah 2h 3h", "… 4-3-2, A-2-3."),
        ("standard", "second", "9s 8d 7c", "8h 7d 6c", "9 outranks 8."),
        ("standard", "second", "4s 4d 3c", "Ks Ad 2c", "any pair beats any high card. K-A-2 is no run"),
        ("standard", "second", "4s 3d 2c", "Kh Ah 2h", "any sequence beats any colour. K-A-2 is no run"),
        ("muflis + ak47", "second", "7s 3d 2c", "2s 2d Kc", "as low as it can"),
    ],
)
def test_the_reason_names_the_disputed_point(variation, a23, winner, loser, point):
    verdict = who_wins([cards(loser), cards(winner)], Rules(variation=VARIATIONS[variation], a23=a23))
    assert verdict.winners == (1,) and point in verdict.why


def test_it_speaks_of_k_a_2_only_when_a_hand_holds_it():
    assert "K-A-2" not in who_wins([cards("Ks Ad 3c"), cards("4s 4d 2c")], Rules()).why
