"""A round on the table, as the person holding the device may know it."""

from collections.abc import Callable
from typing import NamedTuple

from game.coach.advice import Advice
from game.engine.state import Verb
from game.engine.view import View
from game.session.players import Players
from game.session.screens import Offer


class Prompt(NamedTuple):
    """In place of the betting controls: one thing to read, and one to press."""

    words: str
    offer: Offer


class Coaching(NamedTuple):
    advice: Advice | None  # None while it is being worked out, or when the player is out of the round


class TableScreen(NamedTuple):
    key: str  # differs from round to round
    view: View
    players: Players
    nearest: int  # the seat drawn at the near edge
    title: str
    occasion: str  # such as "Deal 2 of 10"
    play: Callable[[Verb, int | None], None]  # for the seat whose view it is
    prompt: Prompt | None
    coaching: Coaching | None
    tools: tuple[Offer, ...]
    skip: Offer | None  # while only bots are left
    afterwards: tuple[Offer, ...]  # once the round is over; the first is what comes next
    seed: int | None  # once it gives nothing away
