"""How a dealt hand becomes the three cards that count, under any variation."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from game.engine.cards import ACE, DECK, SUITS, Card, Hand
from game.engine.orders import Order
from game.engine.ranking import Category, category_of, counted_ranks, plain_strength, ranks_strength
from game.engine.rules import Rules
from game.engine.variations import Variation


class Played(NamedTuple):
    """A hand as it counts."""

    order: Order
    strength: int  # higher wins, in every variation
    cards: tuple[Card | None, ...]  # what each dealt card stands for; None for a spare
    wild: tuple[bool, ...]  # for each dealt card
    category: Category  # of the three that count, as plain cards
    ranks: tuple[int, int, int]  # theirs, most important first


def strength_under(rules: Rules, joker: Card | None = None) -> Callable[[Hand], int]:
    """The function that orders hands under these rules. Higher wins."""
    return _strength_under(rules.variation, rules.a23, joker, rules.wild)


@lru_cache(maxsize=256)
def _strength_under(
    variation: Variation, a23: str, joker: Card | None, chosen: tuple[int, ...]
) -> Callable[[Hand], int]:
    ranked, is_wild = variation.order.strength, variation.is_wild

    def of_three(hand: Hand) -> int:
        return ranked(hand, a23)

    def of_best_three(hand: Hand) -> int:
        return max([ranked(three, a23) for three in combinations(hand, 3)])

    natural = of_three if variation.hand_size == 3 else of_best_three
    if is_wild is None:
        return natural

    def with_wilds(hand: Hand) -> int:
        naturals = [card for card in hand if not is_wild(card, hand, joker, chosen)]
        wilds = len(hand) - len(naturals)
        if wilds == 0:
            return natural(hand)
        if wilds == 1:
            pairs = combinations(naturals, 2)
            return max([_best_third(a.rank, b.rank, a.suit == b.suit, a23) for a, b in pairs])
        rank = max(naturals).rank if wilds == 2 else ACE
        return ranks_strength(rank, rank, rank, False, a23)

    return with_wilds


@cache
def _best_third(a: int, b: int, suited: bool, a23: str) -> int:
    return max(ranks_strength(a, b, c, suited and c not in (a, b), a23) for c in range(2, ACE + 1))


def played(hand: Hand, rules: Rules, joker: Card | None = None) -> Played:
    order, is_wild, a23 = rules.variation.order, rules.variation.is_wild, rules.a23
    strength = strength_under(rules, joker)(hand)
    wild = tuple(bool(is_wild and is_wild(card, hand, joker, rules.wild)) for card in hand)
    for chosen in combinations(range(len(hand)), 3):
        naturals = tuple(hand[at] for at in chosen if not wild[at])
        stand_ins = max(_stand_ins(naturals), key=lambda extra: order.strength(naturals + extra, a23))
        if order.strength(naturals + stand_ins, a23) == strength:
            break
    spare, plain = iter(stand_ins), plain_strength(naturals + stand_ins, a23)
    cards = tuple(
        None if at not in chosen else next(spare) if wild[at] else card for at, card in enumerate(hand)
    )
    return Played(order, strength, cards, wild, category_of(plain), counted_ranks(plain))


def _stand_ins(naturals: Hand) -> list[Hand]:
    """The ways worth trying to make these up to three cards."""
    if len(naturals) == 3:
        return [()]
    if len(naturals) == 2:
        return [(card,) for card in DECK if card not in naturals]
    rank = naturals[0].rank if naturals else ACE
    trail = tuple(Card(rank, suit) for suit in reversed(SUITS) if (rank, suit) not in naturals)
    return [trail[: 3 - len(naturals)]]
