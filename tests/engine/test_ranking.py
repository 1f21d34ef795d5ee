import random
from collections import Counter
from itertools import combinations, permutations

import pytest

from game.engine.cards import DECK, cards
from game.engine.ranking import HANDS_IN, Category, category_of, plain_strength
from game.engine.rules import Rules
from game.engine.strength import played, strength_under
from game.engine.variations import (
    AK47,
    HIGHEST_JOKER,
    HUKAM,
    JOKER,
    LOWEST_JOKER,
    MUFLIS,
    NINETEEN_FORTY_TWO,
    VARIATIONS,
    WILD,
)
from tests.tools import teenpattisolver

HANDS = list(combinations(DECK, 3))


def places(scores):
    order = {score: place for place, score in enumerate(sorted(set(scores)))}
    return [order[score] for score in scores]


def strength(hand, variation="standard", **rules):
    return strength_under(Rules(variation=VARIATIONS[variation], **rules))(cards(hand))


@pytest.mark.slow
@pytest.mark.parametrize("variation", ["standard", "ak47"])
def test_the_order_of_all_hands_equals_teenpattisolvers(variation):
    theirs, _seconds = teenpattisolver(HANDS, variation)
    assert places(list(map(strength_under(Rules(variation=VARIATIONS[variation])), HANDS))) == places(theirs)


def test_each_category_has_its_known_count():
    strengths = list(map(plain_strength, HANDS))
    assert Counter(map(category_of, strengths)) == HANDS_IN
    assert len(set(strengths)) == 741


@pytest.mark.parametrize(
    ("variation", "joker", "counts"),
    [
        (AK47, None, [5780, 716, 2292, 1924, 6528, 4860]),
        (NINETEEN_FORTY_TWO, None, [5780, 784, 2544, 1856, 6336, 4800]),
        *((HUKAM, joker, [3848, 1011, 2238, 2889, 5538, 6576]) for joker in cards("2c 9d Jh As")),
        (HIGHEST_JOKER, None, [3796, 1936, 5808, 2640, 7920, 0]),
    ],
)
def test_each_category_has_its_known_count_with_wilds(variation, joker, counts):
    found = Counter(map(category_of, map(strength_under(Rules(variation=variation), joker), HANDS)))
    assert [found[category] for category in reversed(Category)] == counts


def test_a_2_3_is_second_unless_the_house_moves_it():
    assert strength("Ah Kd Qc") > strength("As 2d 3c") > strength("Ks Qd Jc") > strength("4s 3d 2c")
    assert strength("2s 3s 4s") > strength("As 2d 3c", a23="highest") > strength("Ah Kd Qc", a23="highest")
    assert strength("4s 3d 2c", a23="lowest") > strength("As 2d 3c", a23="lowest") > strength("As Ks Js")
    assert played(cards("As 2d 3c"), Rules(a23="lowest")).ranks == (14, 3, 2)
    assert category_of(strength("Ks Ad 2c")) is Category.HIGH_CARD


def test_a_run_is_found_in_every_card_order():
    assert {category_of(plain_strength(hand)) for hand in permutations(cards("Ks Qs Jd"))} == {
        Category.SEQUENCE
    }


def test_the_kicker_counts_and_suits_do_not():
    assert strength("5h 5s Ks") > strength("5d 5c Qs") == strength("5h 5s Qd")


def test_the_variations_without_wilds():
    assert strength("5s 3d 2c", "muflis") == max(map(strength_under(Rules(variation=MUFLIS)), HANDS))
    assert [strength(hand, "999") for hand in ("9s 9d 9c", "As Kd 7c", "Ts Jd Qc")] == [999, 710, 0]
    assert (
        strength("9s 9d Kc 2h", "best-of-four")
        == strength("9h 9c Kd 5h", "best-of-four")
        == strength("9h 2s 9c Kd 5h", "best-of-five")
        == strength("9s 9d Kc")
    )


@pytest.mark.parametrize("a23", ["second", "highest", "lowest"])
@pytest.mark.parametrize("variation", [kind for kind in VARIATIONS.values() if kind.is_wild], ids=str)
def test_a_wild_stands_for_the_best_card_by_brute_force(variation, a23):
    rules, chance = Rules(variation=variation, a23=a23, wild=(2, 12)), random.Random(1)
    for _ in range(50):
        *hand, turned = chance.sample(DECK, 4)
        joker = turned if variation.turns_up else None
        wild = {AK47: (14, 13, 4, 7), JOKER: (turned.rank,), LOWEST_JOKER: (min(hand).rank,)}
        wild |= {
            HIGHEST_JOKER: (max(hand).rank,),
            HUKAM: (turned.suit,),
            NINETEEN_FORTY_TWO: (14, 9, 4, 2),
            WILD: (2, 12),
        }
        naturals = [card for card in hand if not set(card) & set(wild[variation])]
        spare = [card for card in DECK if card not in naturals]
        best = max(
            plain_strength((*naturals, *extra), a23) for extra in combinations(spare, 3 - len(naturals))
        )
        counted = played(tuple(hand), rules, joker)
        assert counted.strength == best == plain_strength(counted.cards, a23)
        assert len(set(counted.cards)) == 3 and set(naturals) <= set(counted.cards)
