"""How many of the hands that some cards can make have each strength."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, combinations_with_replacement, islice
from math import comb, prod

from game.engine.cards import ACE, SUITS, Card, Hand
from game.engine.job import Job
from game.engine.orders import USUAL
from game.engine.rules import Rules
from game.engine.strength import strength_under

_RANKS = range(2, ACE + 1)
_SLICE = 600  # sets of three cards judged between yields


def census(deck: Sequence[Card], rules: Rules, joker: Card | None = None) -> Job[Counter[int]]:
    """Exact, in every variation."""
    strength, size = strength_under(rules, joker), rules.hand_size
    if size in (4, 5) and rules.variation.order is USUAL and not rules.variation.is_wild:
        return (yield from _by_ranks(deck, size, strength))
    counts: Counter[int] = Counter()
    hands = combinations(deck, size)
    while batch := list(islice(hands, _SLICE // comb(size, 3))):
        counts.update(map(strength, batch))
        yield
    return counts


def _by_ranks(deck: Sequence[Card], size: int, strength: Callable[[Hand], int]) -> Job[Counter[int]]:
    """There are too many such hands to judge singly.

    Count each set of ranks as if its suits were mixed. Then move up the hands that have three or more
    cards of a suit, where those cards are worth more. Five cards can have only one such suit.
    """
    counts: Counter[int] = Counter()
    mixed, held = {}, Counter(card.rank for card in deck)
    for number, (ranks, ways) in enumerate(_draws(held, size), 1):
        mixed[ranks] = strength(tuple(map(Card, ranks, SUITS * 2)))
        counts[mixed[ranks]] += ways
        if number % 50 == 0:
            yield
    in_suit = [{card.rank for card in deck if card.suit == suit} for suit in SUITS]
    for length in range(3, size + 1):
        draws = [dict(_draws(held - Counter(own), size - length)) for own in in_suit]
        rests: dict[tuple[bool, ...], list[tuple[tuple[int, ...], int]]] = {}  # by the suits that can serve
        for number, suited in enumerate(combinations(_RANKS, length), 1):
            serve = tuple(own.issuperset(suited) for own in in_suit)
            if serve not in rests:
                usable = [ways for ways, serves in zip(draws, serve, strict=True) if serves]
                rests[serve] = [(rest, sum(ways[rest] for ways in usable)) for rest in draws[0]]
            best = strength(tuple(Card(rank, "s") for rank in suited))
            for rest, ways in rests[serve]:
                if (plain := mixed[tuple(sorted(suited + rest))]) < best:
                    counts[plain] -= ways
                    counts[best] += ways
            if number % (1 + 400 // (10 + len(draws[0]))) == 0:
                yield
    return +counts


def _draws(held: Counter[int], size: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """Each set of ranks, ascending, and the ways to draw it from cards with so many of each rank."""
    for ranks in combinations_with_replacement(_RANKS, size):
        yield ranks, prod([comb(held[rank], ranks.count(rank)) for rank in set(ranks)])
