"""A puzzle's two sheets: the betting that led to it, and its answer."""

from typing import NamedTuple

from game.engine.cards import Hand
from game.engine.view import View
from game.session.players import Players
from game.session.screens import Offer


class BettingScreen(NamedTuple):
    view: View
    players: Players


class Value(NamedTuple):
    move: str
    chips: float
    best: bool
    chosen: bool


class Gain(NamedTuple):
    """What the answer did to the player's progress."""

    words: str
    share: float


class AnswerScreen(NamedTuple):
    hand: Hand
    right: bool
    move: str
    reason: str
    values: tuple[Value, ...]  # the best first
    gain: Gain
    offers: tuple[Offer, ...]  # the last is the main one
