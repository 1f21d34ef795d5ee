"""Cards, and the notation that records and the shuffle use."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

RANKS = "23456789TJQKA"
SUITS = "cdhs"
JACK, QUEEN, KING, ACE = 11, 12, 13, 14


class Card(NamedTuple):
    rank: int  # 2 to 14
    suit: str

    def __str__(self) -> str:
        return RANKS[self.rank - 2] + self.suit


Hand = tuple[Card, ...]
UNKNOWN: Hand = ()  # real cards, which the game has not been shown

DECK: Hand = tuple(Card(rank, suit) for rank in range(2, ACE + 1) for suit in SUITS)
_BY_NAME = {str(card): card for card in DECK}


def cards(notation: str) -> Hand:
    """Read exact notation, such as "7d Th Ks". `records.cards` reads what people type."""
    return tuple(_BY_NAME[name] for name in notation.split())


def spell(hand: Hand) -> str:
    return " ".join(map(str, hand))


def first_repeat(hands: Iterable[Hand]) -> Card | None:
    counts = Counter(card for hand in hands for card in hand)
    return next((card for card, count in counts.items() if count > 1), None)
