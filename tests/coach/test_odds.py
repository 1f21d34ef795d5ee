from itertools import combinations
from math import comb
from random import Random

import pytest

from game.coach.chances import Odds, odds
from game.engine.cards import DECK, cards
from game.engine.job import finish
from game.engine.rules import PRACTICE, Rules
from game.engine.shuffle import deal
from game.engine.strength import strength_under
from game.engine.variations import (
    BEST_OF_FIVE,
    BEST_OF_FOUR,
    JOKER,
    VARIATIONS,
)


def brute_force(hand, rules, joker=None, gone=()):
    strength = strength_under(rules, joker)
    unseen = set(DECK) - {*hand, *gone, joker}
    own, others = strength(hand), [strength(other) for other in combinations(unseen, len(hand))]
    return Odds(sum(other < own for other in others), others.count(own), sum(other > own for other in others))


def test_a_pair_of_queens():
    assert finish(odds(cards("Qc Qd 5s"), PRACTICE)) == (16273, 3, 2148)


@pytest.mark.parametrize("variation", [kind for kind in VARIATIONS.values() if kind.hand_size < 5], ids=str)
@pytest.mark.parametrize(("seed", "a23"), [(1, "second"), (2, "lowest")])
def test_odds_equal_brute_force(variation, seed, a23):
    rules = Rules(variation=variation, a23=a23)
    (hand, *_), joker, _ = deal(rules, seed, 0)
    assert finish(odds(hand, rules, joker)) == brute_force(hand, rules, joker)


@pytest.mark.parametrize("hand", ["As Ks 9s 2s", "Ah 2h 3h 3d", "7c 7d 7h 7s", "Qd Jd 4d Qs", "5c 6d 7h Kh"])
def test_four_cards_equal_brute_force_where_suits_matter_and_cards_are_gone(hand):
    rules = Rules(variation=BEST_OF_FOUR, a23="highest")
    gone = tuple(card for card in DECK[::3] if card not in cards(hand))
    assert finish(odds(cards(hand), rules, None, gone)) == brute_force(cards(hand), rules, None, gone)


@pytest.mark.parametrize("hand", ["As Ks 9s 2s 4s", "Ah 2h 3h 3d 8c", "Qd Jd 4d Qs 2c", "5c 6d 9h Kh Ks"])
def test_five_cards_equal_brute_force_on_half_a_deck(hand):
    rules = Rules(variation=BEST_OF_FIVE, a23="lowest")
    gone = tuple(card for card in Random(hand).sample(DECK, 28) if card not in cards(hand))
    assert finish(odds(cards(hand), rules, None, gone)) == brute_force(cards(hand), rules, None, gone)
    assert finish(odds(cards(hand), rules)).hands == comb(47, 5)


def test_the_turned_up_joker_is_in_no_hand():
    rules = Rules(variation=JOKER)
    assert finish(odds(cards("Qc Qd 5s"), rules, cards("2h")[0])).hands == 48 * 47 * 46 // 6
