"""How many of the hands that some cards can make have each strength."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb

from game.engine.cards import SUITS, Card
from game.engine.job import Job
from game.engine.rules import Rules
from game.engine.strength import completion

_SLICE = 40  # sets of ranks counted between yields


def census(deck: Sequence[Card], rules: Rules, joker: Card | None = None) -> Job[Counter[int]]:
    """Exact, in every variation. Wild cards are all alike, so only the natural cards need be told apart."""
    counts: Counter[int] = Counter()
    completed = completion(rules.variation.order, rules.a23)
    for naturals, wilds, ways in _splits(deck, rules, joker):
        size, counted = rules.hand_size - wilds, max(3 - wilds, 0)
        for strength, hands in (yield from _naturals(naturals, size, counted, completed)).items():
            counts[strength] += ways * hands
    return +counts


def _splits(deck: Sequence[Card], rules: Rules, joker: Card | None) -> Iterator[tuple[list[Card], int, int]]:
    """Each kind of hand: the cards that are natural in it, its number of wilds, and the ways to draw those."""
    wilds = rules.variation.wilds
    if wilds is None:
        yield list(deck), 0, 1
        return
    # Where each hand has its own wild rank, one card of that rank decides which others are natural.
    for own in [(card,) for card in {card.rank: card for card in deck}.values()] if wilds.personal else [()]:
        naturals = [card for card in deck if not wilds.is_wild(card, (card, *own), joker, rules.wild)]
        available = sum(card.rank == own[0].rank for card in deck) if own else len(deck) - len(naturals)
        for number in range(len(own), min(available, rules.hand_size) + 1):
            yield naturals, number, comb(available, number)


def _naturals(
    deck: Sequence[Card], size: int, counted: int, completed: Callable[[tuple[int, ...], bool], int]
) -> Job[Counter[int]]:
    """Hands of `size` cards, of which the best `counted` count.

    There are too many to judge singly, so each set of ranks is taken once. The ways to give its cards suits
    are the bits of a number, and each strength in turn, best first, claims the ways that can make it.
    """
    if counted == 0:
        return Counter({completed((), True): comb(len(deck), size)})
    has_suit, ascending, alike = _suitings(size, counted)
    allowed: dict[int, list[int]] = {}  # by rank, then place in the hand
    for card in deck:
        before = allowed.get(card.rank, [0] * size)
        allowed[card.rank] = [ways | has_suit[at][card.suit] for at, ways in enumerate(before)]

    @cache
    def worth(ranks: tuple[int, ...]) -> tuple[int, int, bool]:
        """The least and the most that these ranks make, and whether the most needs them of one suit."""
        mixed = completed(ranks, False)
        suited = completed(ranks, True) if len(set(ranks)) == counted else mixed
        return min(mixed, suited), max(mixed, suited), suited > mixed

    counts: Counter[int] = Counter()
    for number, ranks in enumerate(combinations_with_replacement(sorted(allowed), size), 1):
        left = -1
        for at, rank in enumerate(ranks):
            left &= allowed[rank][at] & (ascending[at] if at and ranks[at - 1] == rank else -1)
        parts = list(map(worth, combinations(ranks, counted)))
        floor = max(parts)[0]
        better = [
            (most, same if suited else ~same)
            for (_least, most, suited), same in zip(parts, alike, strict=True)
            if most > floor
        ]
        for strength, ways in sorted(better, reverse=True):
            if claimed := left & ways:
                counts[strength] += claimed.bit_count()
                left ^= claimed
        counts[floor] += left.bit_count()
        if number % _SLICE == 0:
            yield
    return counts


@cache
def _suitings(size: int, counted: int) -> tuple[list[dict[str, int]], list[int], list[int]]:
    """Of the ways to give suits to `size` cards, one bit each: those in which a card has a certain suit;
    those in which its suit comes after that of the card before; and for each `counted` of the cards,
    those in which they share a suit."""
    has_suit = [
        {
            suit: int(
                ("0" * (3 - index) * 4**at + "1" * 4**at + "0" * index * 4**at) * 4 ** (size - at - 1), 2
            )
            for index, suit in enumerate(SUITS)
        }
        for at in range(size)
    ]
    ascending = [
        sum(has_suit[at - 1][first] & has_suit[at][second] for first, second in combinations(SUITS, 2))
        for at in range(size)
    ]
    alike = [
        sum(group[0][suit] & group[len(group) // 2][suit] & group[-1][suit] for suit in SUITS)
        for group in combinations(has_suit, counted)
    ]
    return has_suit, ascending, alike
