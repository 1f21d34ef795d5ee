"""All that a scene may know: values to draw, holding the intents that it may send.

A value in `screens/NAME.py` is drawn by a scene in `game/ui/scenes/NAME.py`.
"""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from game.session.looks import Look

Intent = Callable[[], None]


class Offer(NamedTuple):
    """Something that the player can ask for. The scene decides how it looks."""

    id: str
    label: str
    intent: Intent
    short: str | None = None  # for a narrow button
    reason: str = ""  # why it cannot be had now
    selected: bool | None = None


class Surroundings(NamedTuple):
    """What every scene is told, beside its own screen."""

    notice: str
    dismiss: Intent
    look: Look
    warning: str  # stays for as long as saving fails
    notice_count: int  # goes up at each notice, even one in the same words

    @property
    def four_colour(self) -> bool:
        return self.look.four_colour


class Layer(NamedTuple):
    """One screen of the stack."""

    owner: object  # the same for as long as the layer is open
    screen: object
    close: Intent


class Session(Protocol):
    """The game, as the stage sees it."""

    @property
    def version(self) -> int:
        """Goes up whenever a screen may have changed."""

    @property
    def reduced_motion(self) -> bool: ...

    def layers(self) -> list[Layer]:
        """The table first, then whatever is open over it."""

    def surroundings(self) -> Surroundings: ...

    def changed(self) -> None: ...
