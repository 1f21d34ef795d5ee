"""Learn's home, and its list of lessons."""

from typing import NamedTuple

from game.session.screens import Offer


class Entry(NamedTuple):
    offer: Offer  # its `short` is a line about it
    picture: str  # as a lesson's
    done: bool = False


class LearnScreen(NamedTuple):
    parts: tuple[Entry, ...]
    go_on: Offer | None  # the next lesson


class LessonsScreen(NamedTuple):
    groups: tuple[tuple[str, tuple[Entry, ...]], ...]  # each under its heading
    go_on: Offer | None
