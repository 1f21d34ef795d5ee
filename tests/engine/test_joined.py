"""Variations played together, against a brute force that shares no code with the engine's."""

import pickle
import random
from collections import Counter
from functools import cache
from itertools import combinations, permutations

import pytest

from game.engine.cards import DECK, cards
from game.engine.census import census
from game.engine.job import finish
from game.engine.rules import Rules
from game.engine.strength import played, strength_under
from game.engine.variations import NINES, STANDARD, VARIATIONS, clash, every_variation, together

JOINED = [variation for name, variation in every_variation().items() if "+" in name]
CHOSEN = (2, 5, 13)
RUNS = [(4, 3, 2), *((top, top - 1, top - 2) for top in range(5, 15))]  # lowest first, without A-2-3
A23_AT = {"lowest": -1, "second": 9.5, "highest": 11}


def score(three, a23):
    ranks = tuple(sorted((card.rank for card in three), reverse=True))
    suited = len({card.suit for card in three}) == 1
    if len(set(ranks)) == 1:
        return 5, *ranks
    if ranks in RUNS or ranks == (14, 3, 2):
        return 3 + suited, RUNS.index(ranks) if ranks in RUNS else A23_AT[a23]
    if len(set(ranks)) == 2:
        return 1, *sorted(ranks, key=ranks.count, reverse=True)
    return 2 * suited, *ranks


@cache
def best_with(naturals, lowest, a23):
    others = [card for card in DECK if card not in naturals]
    scores = (score(naturals + extra, a23) for extra in combinations(others, 3 - len(naturals)))
    return min(scores) if lowest else max(scores)


def brute_force(hand, names, joker, a23):
    ranks = [card.rank for card in hand]
    wild = {
        **{"ak47": (14, 13, 4, 7), "1942": (14, 9, 4, 2), "wild": CHOSEN},
        **{"joker": (joker.rank,), "hukam": (joker.suit,)},
        **{"lowest-joker": (min(ranks),), "highest-joker": (max(ranks),)},
    }
    marks = {mark for name in names for mark in wild.get(name, ())}
    scores = [
        best_with(tuple(sorted(card for card in three if not marks & set(card))), "muflis" in names, a23)
        for three in combinations(hand, 3)
    ]
    return min(scores) if "muflis" in names else max(scores)


def test_there_are_37_ways_to_join_and_the_order_of_the_parts_is_no_matter():
    assert len(JOINED) == 2 * 8 * 3 - 11
    for variation in JOINED:
        assert all(together(*parts) is variation for parts in permutations(variation.parts))
        assert pickle.loads(pickle.dumps(variation)) is variation


def test_two_variations_either_clash_or_join():
    for one, other in combinations([kind for kind in VARIATIONS.values() if kind is not STANDARD], 2):
        assert clash(one, other) != any({one, other} == set(joined.parts) for joined in JOINED)
        assert clash(one, other) or NINES not in (one, other)


@pytest.mark.parametrize("variation", JOINED, ids=str)
def test_hands_count_as_a_brute_force_says(variation):
    chance, names = random.Random(variation.name), variation.name.split(" + ")
    a23, turned = chance.choice(list(A23_AT)), chance.choice(DECK)
    rules, joker = Rules(variation=variation, a23=a23, wild=CHOSEN), turned if variation.turns_up else None
    size = 4 if "best-of-four" in names else 5 if "best-of-five" in names else 3
    deck = [card for card in DECK if card != turned]
    crowded = [card for card in deck if card.rank in (2, 3, 4, 5, 6, 14)]  # rich in runs and pairs
    found = []
    for number in range(40):
        hand = tuple(chance.sample(crowded if number % 2 else deck, size))
        expected, counted = brute_force(hand, names, turned, a23), played(hand, rules, joker)
        three = {card for card in counted.cards if card}
        assert len(three) == 3 and score(three, a23) == expected, hand
        assert all(
            wild or now in (card, None)
            for card, now, wild in zip(hand, counted.cards, counted.wild, strict=True)
        )
        found.append((expected, counted.strength))
    for (one, ours), (other, theirs) in combinations(found, 2):
        assert (ours == theirs) == (one == other)
        assert (ours > theirs) == (one < other if "muflis" in names else one > other)


@pytest.mark.parametrize(("hand", "ranks"), [("7s 2h 3d", (5, 3, 2)), ("2s 2d 7c", (2, 2, 3))])
def test_in_muflis_a_wild_goes_low_but_breaks_no_pair(hand, ranks):
    assert played(cards(hand), Rules(variation=VARIATIONS["muflis + wild"], wild=(7,))).ranks == ranks


@pytest.mark.parametrize("variation", every_variation().values(), ids=str)
def test_the_census_equals_judging_every_hand(variation):
    chance = random.Random(variation.name)
    rules = Rules(variation=variation, a23=chance.choice(list(A23_AT)), wild=CHOSEN)
    turned, *deck = chance.sample([card for card in DECK if card.rank not in (8, 9, 10, 11)], 14)
    joker = turned if variation.turns_up else None
    hands = combinations(deck, rules.hand_size)
    assert finish(census(deck, rules, joker)) == Counter(map(strength_under(rules, joker), hands))
