import pytest

from assets_src.bots.ladders import ladders
from game.bots.standing import LADDERS_FILE, _chosen_ladder, standing, worked_out
from game.coach.chances import odds
from game.engine.job import finish
from game.engine.play import start
from game.engine.rules import Rules
from game.engine.shuffle import deal
from game.engine.variations import (
    AK47,
    VARIATIONS,
    WILD,
)


def test_the_shipped_ladders_are_what_the_engine_gives():
    assert set(LADDERS_FILE.read_text("ascii").splitlines()) <= set(ladders())


def test_the_ladder_for_chosen_ranks_is_exact():
    assert _chosen_ladder(WILD, (4, 7, 13, 14)) == worked_out(AK47, None)


@pytest.mark.parametrize("variation", VARIATIONS.values())
def test_a_standing_is_near_the_exact_odds(variation):
    rules = Rules(seats=3, variation=variation, a23="lowest", wild=(2, 12, 13, 14))
    table, dealt = start(rules, deal(rules, 9, 0), 0)
    for hand in dealt.hands:
        exact = finish(odds(hand, rules, dealt.joker))
        assert standing(hand, table) == pytest.approx((exact.beats + exact.ties / 2) / exact.hands, abs=0.06)
