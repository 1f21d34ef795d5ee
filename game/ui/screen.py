"""What screens are made of. A screen is all that a scene may know: values to draw, and intents to send."""

from collections.abc import Callable
from typing import NamedTuple

from game.ui.looks import Look

Intent = Callable[[], None]


class Offer(NamedTuple):
    """Something that the player can ask for. The scene decides how it looks."""

    id: str
    label: str
    intent: Intent
    short: str | None = None  # for a narrow button
    reason: str = ""  # why it cannot be had now
    selected: bool | None = None


class Resumable(NamedTuple):
    """Something unfinished, for the top of the Menu."""

    offer: Offer  # its `short` says how far it has got
    faces: tuple[str, ...]  # of those who are playing it


class Surroundings(NamedTuple):
    """What every scene is told, beside its own screen."""

    notice: str
    dismiss: Intent
    look: Look
    warning: str  # stays for as long as saving fails
    notice_count: int  # goes up at each notice, even one in the same words
    notice_offer: Offer | None = None  # a button beside the notice
    confirmation: str = ""
    confirmations: int = 0  # so far

    @property
    def four_colour(self) -> bool:
        return self.look.four_colour
