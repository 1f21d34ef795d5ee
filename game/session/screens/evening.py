"""The sheets of an evening of real cards: who is playing, the ledger, and the offer to resume."""

from typing import NamedTuple

from game.session.screens import Offer
from game.session.screens.faces import Person


class PersonRow(NamedTuple):
    person: int
    who: Person
    part: str  # such as "Dealer" or "Sits out"
    resting: bool
    offers: tuple[Offer, ...]


class LineupScreen(NamedTuple):
    note: str
    rows: tuple[PersonRow, ...]  # clockwise
    arrivals: tuple[Offer, ...]  # somebody new, then each who has left
    rules: Offer  # its short label sums them up
    start: Offer | None  # until the evening starts
    cautions: tuple[str, ...]


class LedgerLine(NamedTuple):
    name: str
    face: str
    net: int
    note: str  # such as "left"


class LedgerScreen(NamedTuple):
    title: str
    lines: tuple[LedgerLine, ...]
    note: str
    offers: tuple[Offer, ...]


class ResumeEveningScreen(NamedTuple):
    words: str
    faces: tuple[str, ...]
    offers: tuple[Offer, ...]  # the last is the main one
