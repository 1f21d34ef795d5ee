"""How a dealt hand becomes the three cards that count, under any variation."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from game.engine.cards import ACE, DECK, SUITS, Card, Hand, cards
from game.engine.orders import Order
from game.engine.ranking import Category, category_of, counted_ranks, plain_strength
from game.engine.rules import Rules
from game.engine.variations import Variation

_LOWEST = cards("2c 3d 4h 5s")


class Played(NamedTuple):
    """A hand as it counts."""

    order: Order
    strength: int  # higher wins, in every variation
    cards: tuple[Card | None, ...]  # what each dealt card stands for; None for a spare
    wild: tuple[bool, ...]  # for each dealt card
    category: Category  # of the three that count, as plain cards
    ranks: tuple[int, int, int]  # theirs, most important first
    a23: str  # the place of that run, by which it was judged


def strength_under(rules: Rules, joker: Card | None = None) -> Callable[[Hand], int]:
    """The function that orders hands under these rules. Higher wins."""
    return _strength_under(rules.variation, rules.a23, joker, rules.wild)


@lru_cache(maxsize=256)
def _strength_under(
    variation: Variation, a23: str, joker: Card | None, chosen: tuple[int, ...]
) -> Callable[[Hand], int]:
    ranked, is_wild = variation.order.of_ranks, variation.is_wild
    completed = completion(variation.order, a23)

    def of_three(hand: Hand) -> int:
        a, b, c = hand
        return ranked(a.rank, b.rank, c.rank, a.suit == b.suit == c.suit, a23)

    def of_best_three(hand: Hand) -> int:
        return max(map(of_three, combinations(hand, 3)))

    natural = of_three if variation.hand_size == 3 else of_best_three
    if is_wild is None:
        return natural

    def with_wilds(hand: Hand) -> int:
        """A wild can copy any card, so it never hurts to use as many as there are."""
        naturals = [card for card in hand if not is_wild(card, hand, joker, chosen)]
        wilds = len(hand) - len(naturals)
        if wilds == 0:
            return natural(hand)
        if wilds == 1:
            return max([completed((a.rank, b.rank), a.suit == b.suit) for a, b in combinations(naturals, 2)])
        return max([completed((a.rank,), True) for a in naturals]) if wilds == 2 else completed((), True)

    return with_wilds


@cache
def completion(order: Order, a23: str) -> Callable[[tuple[int, ...], bool], int]:
    """The strength of up to three ranks, all of one suit or not, when wilds make them up to three cards."""
    ranked = order.of_ranks

    @cache
    def completed(ranks: tuple[int, ...], suited: bool) -> int:
        if len(ranks) == 3:
            return ranked(ranks[0], ranks[1], ranks[2], suited, a23)
        if len(ranks) < 2:
            return order.strength(_made_up(tuple(Card(rank, "s") for rank in ranks), order, a23), a23)
        a, b = ranks
        if suited:  # the wild may follow suit, or not
            best = max([ranked(a, b, c, True, a23) for c in range(2, ACE + 1) if c not in ranks])
            return max(best, completed(ranks, False))
        return max([ranked(a, b, c, False, a23) for c in range(2, ACE + 1)])

    return completed


def played(hand: Hand, rules: Rules, joker: Card | None = None) -> Played:
    order, is_wild, a23 = rules.variation.order, rules.variation.is_wild, rules.a23
    strength, completed = strength_under(rules, joker)(hand), completion(order, a23)
    wild = tuple(bool(is_wild and is_wild(card, hand, joker, rules.wild)) for card in hand)
    for chosen in combinations(range(len(hand)), 3):
        naturals = tuple(hand[at] for at in chosen if not wild[at])
        suited = len({card.suit for card in naturals}) <= 1
        if completed(tuple(card.rank for card in naturals), suited) == strength:
            break
    three = _made_up(naturals, order, a23)
    stand_ins, plain = iter(three[len(naturals) :]), plain_strength(three, a23)
    counted = tuple(
        None if at not in chosen else next(stand_ins) if wild[at] else card for at, card in enumerate(hand)
    )
    return Played(order, strength, counted, wild, category_of(plain), counted_ranks(plain), a23)


def _made_up(naturals: Hand, order: Order, a23: str) -> Hand:
    """The best three cards that begin with these. Two wilds make a trail, or in Muflis the lowest cards."""
    wanted = 3 - len(naturals)
    rank = naturals[0].rank if naturals else ACE
    worth_trying = DECK if wanted == 1 else (*(Card(rank, suit) for suit in reversed(SUITS)), *_LOWEST)
    spare = [card for card in dict.fromkeys(worth_trying) if card not in naturals]
    hands = (naturals + extra for extra in combinations(spare, wanted))
    return max(hands, key=lambda three: order.strength(three, a23))
