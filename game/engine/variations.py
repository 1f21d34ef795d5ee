"""How each variation turns a dealt hand into the three cards that count."""

from collections.abc import Callable
from functools import cache
from itertools import combinations
from typing import NamedTuple

from game.engine.cards import ACE, DECK, KING, SUITS, Card, Hand
from game.engine.ranking import Category, category_of, plain_strength, ranks_strength
from game.engine.rules import Rules, Variation

AK47_RANKS = frozenset((ACE, KING, 4, 7))


class Played(NamedTuple):
    """A hand as it counts."""

    strength: int  # higher wins, in every variation
    category: Category | None  # None in 999, where the strength is the number itself
    cards: tuple[Card | None, ...]  # what each dealt card stands for; None for the spare of four


def wild_ranks(hand: Hand, rules: Rules, joker: Card | None) -> frozenset[int]:
    if rules.variation is Variation.AK47:
        return AK47_RANKS
    if rules.variation is Variation.LOWEST_JOKER:
        return frozenset((min(hand).rank,))
    return frozenset((joker.rank,) if joker else ())


def digit(card: Card) -> int:
    """The card's worth in 999."""
    return 1 if card.rank == ACE else card.rank if card.rank < 10 else 0


def strength_under(rules: Rules, joker: Card | None = None) -> Callable[[Hand], int]:
    """The function that orders hands under these rules. Higher wins."""
    return _strength_under(rules.variation, rules.a23, joker.rank if joker else 0)


@cache
def _strength_under(variation: Variation, a23: str, joker_rank: int) -> Callable[[Hand], int]:
    wild = AK47_RANKS if variation is Variation.AK47 else frozenset((joker_rank,))

    def plain(hand: Hand) -> int:
        return plain_strength(hand, a23)

    def with_wilds(naturals: list[Card]) -> int:
        if len(naturals) == 3:
            return plain(tuple(naturals))
        if len(naturals) == 2:
            a, b = naturals
            return _best_third(a.rank, b.rank, a.suit == b.suit, a23)
        rank = naturals[0].rank if naturals else ACE
        return ranks_strength(rank, rank, rank, False, a23)

    def fixed_wilds(hand: Hand) -> int:
        return with_wilds([card for card in hand if card.rank not in wild])

    def lowest_wild(hand: Hand) -> int:
        lowest = min(hand).rank
        return with_wilds([card for card in hand if card.rank != lowest])

    def nines(hand: Hand) -> int:
        low, middle, high = sorted(map(digit, hand))
        return 100 * high + 10 * middle + low

    orders: dict[Variation, Callable[[Hand], int]] = {
        Variation.STANDARD: plain,
        Variation.MUFLIS: lambda hand: -plain(hand),
        Variation.AK47: fixed_wilds,
        Variation.JOKER: fixed_wilds,
        Variation.LOWEST_JOKER: lowest_wild,
        Variation.NINES: nines,
        Variation.BEST_OF_FOUR: lambda hand: max(map(plain, combinations(hand, 3))),
    }
    return orders[variation]


@cache
def _best_third(a: int, b: int, suited: bool, a23: str) -> int:
    return max(ranks_strength(a, b, c, suited and c not in (a, b), a23) for c in range(2, ACE + 1))


def played(hand: Hand, rules: Rules, joker: Card | None = None) -> Played:
    strength = strength_under(rules, joker)(hand)
    if rules.variation is Variation.NINES:
        return Played(strength, None, hand)
    category = category_of(abs(strength))
    if rules.variation is Variation.BEST_OF_FOUR:
        best = next(three for three in combinations(hand, 3) if plain_strength(three, rules.a23) == strength)
        return Played(strength, category, tuple(card if card in best else None for card in hand))
    wild = wild_ranks(hand, rules, joker)
    naturals = tuple(card for card in hand if card.rank not in wild)
    stand_ins = iter(_stand_ins(naturals, abs(strength), rules.a23))
    return Played(strength, category, tuple(next(stand_ins) if card.rank in wild else card for card in hand))


def _stand_ins(naturals: Hand, strength: int, a23: str) -> Hand:
    if len(naturals) == 3:
        return ()
    if len(naturals) == 2:
        others = (card for card in DECK if card not in naturals)
        return (next(card for card in others if plain_strength((*naturals, card), a23) == strength),)
    rank = naturals[0].rank if naturals else ACE
    return tuple(Card(rank, suit) for suit in reversed(SUITS) if (rank, suit) not in naturals)
