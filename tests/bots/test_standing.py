import pytest

from assets_src.bots.ladders import ladders
from game.bots.standing import LADDERS_FILE, standing
from game.coach.odds import odds
from game.engine.job import finish
from game.engine.play import start
from game.engine.rules import Rules
from game.engine.shuffle import deal
from game.engine.variations import (
    VARIATIONS,
)


def test_the_shipped_ladders_are_what_the_engine_gives():
    assert set(LADDERS_FILE.read_text("ascii").splitlines()) <= set(ladders())


@pytest.mark.parametrize("variation", VARIATIONS.values())
def test_a_standing_is_near_the_exact_odds(variation):
    rules = Rules(seats=6, variation=variation)
    table, dealt = start(rules, deal(rules, 9, 0), 0)
    for hand in dealt.hands:
        exact = finish(odds(hand, rules, dealt.joker))
        assert standing(hand, table) == pytest.approx((exact.beats + exact.ties / 2) / exact.hands, abs=0.06)
