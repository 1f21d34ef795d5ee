"""The sheets of Puzzles, My mistakes and Progress."""

from typing import NamedTuple

from game.engine.cards import Hand
from game.session.screens import Offer


class Row(NamedTuple):
    """A button with cards, a note and perhaps a meter."""

    offer: Offer
    hand: Hand  # none for cards face down
    note: str
    share: float | None = None


class PuzzlesScreen(NamedTuple):
    special: tuple[Row, ...]
    themes: tuple[Row, ...]
    main: Offer


class Kept(NamedTuple):
    hand: Hand
    theme: str
    when: str
    rights: int
    needed: int


class MistakesScreen(NamedTuple):
    on: bool
    words: str
    kept: tuple[Kept, ...]  # the few that are due soonest
    offers: tuple[Offer, ...]
    main: Offer | None


class Lamps(NamedTuple):
    title: str
    lit: tuple[bool, ...]


class Losses(NamedTuple):
    bars: tuple[float, ...]  # chips a deal, the earliest first
    deals: int  # in each bar but the last, which may have fewer
    words: str


class ProgressScreen(NamedTuple):
    advice: Row  # what the main button starts
    lessons: tuple[Lamps, ...]
    themes: tuple[Row, ...]
    losses: Losses
    turn_on: Offer | None
    storage: str
    offers: tuple[Offer, ...]
    main: Offer
