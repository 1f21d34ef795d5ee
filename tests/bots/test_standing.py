import random

import pytest

from assets_src.bots.ladders import wanted
from game.bots.standing import LADDERS_FILE, standing, worked_out
from game.engine.cards import DECK
from game.engine.play import start
from game.engine.rules import Rules
from game.engine.shuffle import deal
from game.engine.strength import strength_under
from game.engine.variations import AK47, WILD, every_variation

SHIPPED = {
    name: list(map(int, rungs))
    for name, *rungs in map(str.split, LADDERS_FILE.read_text("ascii").splitlines())
}


def test_every_ladder_but_those_for_chosen_ranks_ships():
    assert list(SHIPPED) == list(wanted())


@pytest.mark.parametrize("step", [9, pytest.param(1, marks=pytest.mark.slow)])
def test_the_shipped_ladders_are_what_the_engine_gives(step):
    for name, table in list(wanted().items())[::step]:
        assert SHIPPED[name] == worked_out(*table), name


def test_the_ladder_for_chosen_ranks_is_exact():
    assert worked_out(WILD, None, (4, 7, 13, 14)) == worked_out(AK47, None)


@pytest.mark.parametrize("variation", every_variation().values(), ids=str)
def test_a_standing_is_near_the_share_of_random_hands_beaten(variation):
    rules, chance = Rules(seats=10, variation=variation, a23="lowest", wild=(2, 12, 13, 14)), random.Random(1)
    table, dealt = start(rules, deal(rules, 9, 0), 0)
    strength, deck = strength_under(rules, dealt.joker), [card for card in DECK if card != dealt.joker]
    others = [strength(tuple(chance.sample(deck, rules.hand_size))) for _ in range(1000)]
    for hand in dealt.hands:
        own = strength(hand)
        share = sum((other < own) + (other <= own) for other in others) / 2000
        assert standing(hand, table) == pytest.approx(share, abs=0.06)
