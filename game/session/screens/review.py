"""A round that is being looked back on: its summary, and its steps with the cards face up."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.cards import Hand
from game.engine.view import View
from game.session.players import Players
from game.session.screens import Offer


class Mark(NamedTuple):
    """One decision on the timeline."""

    step: int
    grade: str  # "good", "close" or "mistake"
    grade_name: str
    move: str


class Lesson(NamedTuple):
    """The decision most worth another look."""

    grade: str
    verdict: str
    advice: str


class SummaryScreen(NamedTuple):
    seats: tuple[Offer, ...]  # whose play to judge, where there is a choice
    hand: Hand | None
    result: str
    play: str
    figures: tuple[tuple[str, str], ...]  # skill and luck, each with its title
    lesson: Lesson | None
    marks: tuple[Mark, ...]
    go: Callable[[int], None]
    offers: tuple[Offer, ...]  # the last is the main one


class ReviewScreen(NamedTuple):
    view: View
    players: Players
    nearest: int
    room: str
    step: int  # how many actions have been played
    steps: int
    go: Callable[[int], None]
    marks: tuple[Mark, ...]
    headline: str
    grade: str  # of the decision that is about to be made, if there is one
    comment: str
    ways_out: tuple[Offer, ...]
    offers: tuple[Offer, ...]
