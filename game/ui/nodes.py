"""The view model. A scene lists its nodes in reading order, which is also Tab order."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from game.ui.art import Art
from game.ui.box import Box


class Role(StrEnum):
    BUTTON = "button"
    FIELD = "field"  # one line of typed text
    HEADING = "heading"
    TEXT = "text"
    STATUS = "status"  # the status line; there is exactly one, whatever the scene
    ALERT = "alert"  # a notice, announced when it appears
    DECOR = "decor"  # painted only; what it shows is in another node's label


class Entrance(NamedTuple):
    """How a node moves when it first appears."""

    origin: Box | None = None  # where it flies from; without one it fades in
    delay: int = 0  # in ticks
    arc: float = 0  # how far the flight bows upwards
    fleeting: bool = False  # gone once it lands


class Node(NamedTuple):
    id: str  # the same from one build to the next
    role: Role
    box: Box  # in layout units; `Stage.zoom` turns them into logical pixels
    label: str = ""  # what a screen reader says
    art: Art | None = None
    layer: int = 0  # higher is painted later
    reason: str = ""  # why a control is disabled; empty when it works
    intent: Callable[[], None] | None = None
    selected: bool | None = None  # for a control that is on or off
    repeats: bool = False  # quick presses in a row are meant, as on a stepper
    value: str = ""  # a field's text
    edit: Callable[[str], None] | None = None  # takes a field's new text
    entrance: Entrance | None = None

    @property
    def is_control(self) -> bool:
        return self.role in (Role.BUTTON, Role.FIELD)
