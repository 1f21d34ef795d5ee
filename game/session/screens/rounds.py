"""The rounds played since the game opened."""

from typing import NamedTuple

from game.engine.cards import Hand
from game.session.screens import Offer


class RoundsScreen(NamedTuple):
    rounds: tuple[tuple[Hand, Offer], ...]  # newest first: the winner's or the player's hand, and its review
    older: Offer | None
    note: str
