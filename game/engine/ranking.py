"""The order of three plain cards."""

from enum import IntEnum
from functools import cache

from game.engine.cards import ACE, Hand


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    COLOUR = 2
    SEQUENCE = 3
    PURE_SEQUENCE = 4
    TRAIL = 5

    @property
    def slug(self) -> str:
        return self.name.lower().replace("_", "-")


# How many of the 22,100 hands fall in each category.
HANDS_IN = dict(zip(Category, (16440, 3744, 1096, 720, 48, 52), strict=True))


def plain_strength(hand: Hand, a23: str = "second") -> int:
    """Higher beats lower. Four hex digits: the category, then the ranks in the order that they count."""
    a, b, c = hand
    return ranks_strength(a.rank, b.rank, c.rank, a.suit == b.suit == c.suit, a23)


@cache
def ranks_strength(a: int, b: int, c: int, suited: bool, a23: str) -> int:
    low, middle, high = sorted((a, b, c))
    if low == high:
        category = Category.TRAIL
    elif middle in (low, high):
        category, high, middle, low = Category.PAIR, middle, middle, low + high - middle
    elif high - low == 2 or (high, middle) == (ACE, 3):
        category = Category.PURE_SEQUENCE if suited else Category.SEQUENCE
        # As A, 3, 2 it falls between A-K-Q and K-Q-J by itself; a rank above the ace lifts it to the top.
        if a23 == "highest" and (high, middle) == (ACE, 3):
            high = ACE + 1
        elif a23 == "lowest" and (high, middle) == (ACE, 3):
            high, middle, low = 3, 2, 1
    else:
        category = Category.COLOUR if suited else Category.HIGH_CARD
    return category << 12 | high << 8 | middle << 4 | low


def category_of(strength: int) -> Category:
    return Category(strength >> 12)


def counted_ranks(strength: int) -> tuple[int, int, int]:
    """A plain strength's ranks, most important first."""
    if strength & 15 == 1:  # A-2-3, as the lowest run
        return ACE, 3, 2
    return min(strength >> 8 & 15, ACE), strength >> 4 & 15, strength & 15
