"""The ways in which three cards can be ranked. A variation names one."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.cards import ACE, Card, Hand
from game.engine.ranking import Category, plain_strength
from game.engine.words import N_


class Example(NamedTuple):
    """A row of the rules sheet."""

    cards: str
    meaning: str


class Order(NamedTuple):
    strength: Callable[[Hand, str], int]  # of three cards, given the a23 rule; higher wins
    examples: tuple[Example, ...]  # strongest first
    numbered: bool = False  # a hand is named by its strength, and has no category
    why: str = ""  # how {winner} beats {loser}, where the usual reasons do not hold


def digit(card: Card) -> int:
    """The card's worth in 999."""
    return 1 if card.rank == ACE else card.rank if card.rank < 10 else 0


def _reversed_strength(hand: Hand, a23: str) -> int:
    return -plain_strength(hand, a23)


def _number(hand: Hand, _a23: str) -> int:
    low, middle, high = sorted(map(digit, hand))
    return 100 * high + 10 * middle + low


_CATEGORIES = {
    Category.TRAIL: Example("9s 9h 9c", N_("Three of one rank")),
    Category.PURE_SEQUENCE: Example("Jd Td 9d", N_("A run in one suit")),
    Category.SEQUENCE: Example("6c 5h 4s", N_("A run in mixed suits")),
    Category.COLOUR: Example("Ks 8s 3s", N_("One suit, but no run")),
    Category.PAIR: Example("Jh Jc 4d", N_("Two of one rank")),
    Category.HIGH_CARD: Example("Ad 8c 5h", N_("Highest card first")),
}

USUAL = Order(plain_strength, tuple(_CATEGORIES.values()))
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
    why=N_("{winner} beats {loser}: in Muflis the lower hand wins."),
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
    why=N_("{winner} is nearer to 999 than {loser}."),
)
