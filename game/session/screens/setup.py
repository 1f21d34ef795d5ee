"""Setting up a Classic match, or taking up the saved one."""

from typing import NamedTuple

from game.session.screens import Intent, Offer
from game.session.screens.faces import Person


class SeatRow(NamedTuple):
    face: str
    who: Person | Offer  # a bot is the offer to change it, with its style for a short label
    switch: Offer  # between person and bot; its short label says which it is
    remove: Offer


class SetupScreen(NamedTuple):
    rows: tuple[SeatRow, ...]  # clockwise
    namesakes: str
    arrivals: tuple[Offer, ...]  # a person, a bot, then each person just removed; none at a full table
    rules: Offer  # its short label sums them up
    start: Intent
    resume: Intent | None  # if a match is saved
    saved: str  # which match that is
    cautions: tuple[str, ...]


class ResumeScreen(NamedTuple):
    words: str
    resume: Intent
    decline: Intent
