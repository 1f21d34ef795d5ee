"""How a hand stands against every hand that the unseen cards can make."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement, islice
from math import comb, prod
from typing import NamedTuple

from game.engine.cards import ACE, DECK, SUITS, Card, Hand
from game.engine.job import Job
from game.engine.rules import Rules
from game.engine.strength import strength_under

_SLICES = {3: 600, 4: 120}  # hands judged between yields, by the size of a hand


class Odds(NamedTuple):
    beats: int
    ties: int
    loses: int

    @property
    def hands(self) -> int:
        return self.beats + self.ties + self.loses


def odds(hand: Hand, rules: Rules, joker: Card | None = None, gone: Hand = ()) -> Job[Odds]:
    """Exact. `gone` are other cards that the player has seen, such as a hand at a sideshow."""
    strength = strength_under(rules, joker)
    own = strength(hand)
    unseen = unseen_cards((*hand, *gone), joker)
    kinds = _fours(unseen) if rules.hand_size == 4 else ((three, 1) for three in combinations(unseen, 3))
    beats = ties = loses = 0
    while batch := list(islice(kinds, _SLICES[rules.hand_size])):
        for other, count in batch:
            theirs = strength(other)
            if theirs < own:
                beats += count
            elif theirs == own:
                ties += count
            else:
                loses += count
        yield
    return Odds(beats, ties, loses)


def unseen_cards(seen: Hand, joker: Card | None) -> list[Card]:
    return [card for card in DECK if card not in seen and card != joker]


def _fours(unseen: list[Card]) -> Iterator[tuple[Hand, int]]:
    """Every hand of four, as one example of each kind and a count: there are too many to judge singly.

    Suits matter only where three cards share one, so a kind is four ranks and which of them are suited.
    """
    suits_of = {rank: {card.suit for card in unseen if card.rank == rank} for rank in range(2, ACE + 1)}
    for ranks in combinations_with_replacement(suits_of, 4):
        left = prod(comb(len(suits_of[rank]), copies) for rank, copies in Counter(ranks).items())
        for suited in sorted({three for three in combinations(ranks, 3) if len(set(three)) == 3}):
            odd = sum(ranks) - sum(suited)
            shared = set.intersection(*(suits_of[rank] for rank in suited))
            count = sum(len(suits_of[odd] - {suit}) for suit in shared)
            left -= count
            yield (*(Card(rank, "s") for rank in suited), Card(odd, "h")), count
        if len(set(ranks)) == 4:
            count = len(set.intersection(*(suits_of[rank] for rank in ranks)))
            left -= count
            yield tuple(Card(rank, "s") for rank in ranks), count
        yield tuple(map(Card, ranks, SUITS)), left
