"""The ways in which three cards can be ranked. A variation names one."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.cards import ACE, Hand
from game.engine.ranking import Category, ranks_strength
from game.engine.words import N_


class Example(NamedTuple):
    """A row of the rules sheet."""

    cards: str
    meaning: str


class Order(NamedTuple):
    # Given three ranks, whether they are of one suit, and the a23 rule. Higher wins.
    of_ranks: Callable[[int, int, int, bool, str], int]
    examples: tuple[Example, ...]  # strongest first
    numbered: bool = False  # a hand is named by its strength, and has no category

    def strength(self, hand: Hand, a23: str) -> int:
        a, b, c = hand
        return self.of_ranks(a.rank, b.rank, c.rank, a.suit == b.suit == c.suit, a23)


def digit(rank: int) -> int:
    """The rank's worth in 999."""
    return 1 if rank == ACE else rank if rank < 10 else 0


def _reversed_strength(a: int, b: int, c: int, suited: bool, a23: str) -> int:
    return -ranks_strength(a, b, c, suited, a23)


def _number(a: int, b: int, c: int, _suited: bool, _a23: str) -> int:
    low, middle, high = sorted(map(digit, (a, b, c)))
    return 100 * high + 10 * middle + low


_CATEGORIES = {
    Category.TRAIL: Example("9s 9h 9c", N_("Three of one rank")),
    Category.PURE_SEQUENCE: Example("Jd Td 9d", N_("A run in one suit")),
    Category.SEQUENCE: Example("6c 5h 4s", N_("A run in mixed suits")),
    Category.COLOUR: Example("Ks 8s 3s", N_("One suit, but no run")),
    Category.PAIR: Example("Jh Jc 4d", N_("Two of one rank")),
    Category.HIGH_CARD: Example("Ad 8c 5h", N_("Highest card first")),
}

USUAL = Order(ranks_strength, tuple(_CATEGORIES.values()))
REVERSED = Order(
    _reversed_strength,
    (
        Example("5h 3c 2d", N_("The best of all: low, mixed and no run")),
        Example("2h 2c 3d", _CATEGORIES[Category.PAIR].meaning),
        Example("5s 3s 2s", _CATEGORIES[Category.COLOUR].meaning),
        Example("4c 3h 2s", _CATEGORIES[Category.SEQUENCE].meaning),
        Example("4d 3d 2d", _CATEGORIES[Category.PURE_SEQUENCE].meaning),
        Example("As Ah Ac", N_("The worst of all: three aces")),
    ),
)
DIGITS = Order(
    _number,
    (
        Example("9s 9h 9c", N_("The best of all: three nines")),
        Example("9d 7c 2h", N_("The highest digit goes first")),
        Example("8s 8d Ah", N_("An ace is 1")),
        Example("8c 5h Ks", N_("Tens and pictures are 0")),
        Example("Kd Qc Th", N_("The worst of all: three zeros")),
    ),
    numbered=True,
)
