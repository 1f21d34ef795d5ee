"""The view model. A scene lists its nodes in reading order, which is also Tab order."""

from collections.abc import Callable
from enum import IntEnum, StrEnum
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


CONTROLS = (Role.BUTTON, Role.FIELD)


class Layer(IntEnum):
    """A scene's nodes are painted in this order, and within a layer in their own."""

    BACKDROP = -1
    BASE = 0
    CARDS = 1
    TAGS = 2
    FLYING = 3
    BANNER = 4  # this and the next may cover words and cards
    NOTICE = 5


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
    layer: Layer = Layer.BASE
    reason: str = ""  # why a control is disabled; empty when it works
    intent: Callable[[], None] | None = None
    selected: bool | None = None  # for a control that is on or off
    repeats: bool = False  # quick presses in a row are meant, as on a stepper
    value: str = ""  # a field's text; a status or an alert is spoken afresh when this changes
    edit: Callable[[str], None] | None = None  # takes a field's new text
    entrance: Entrance | None = None
    clip: Box | None = None  # the view that it scrolls in
    glides: bool = False  # when its box changes, it travels there
    flips_after: int = 0  # ticks, for a card that turns up after its neighbour

    @property
    def is_control(self) -> bool:
        return self.role in CONTROLS

    @property
    def visible(self) -> Box:
        """The part of its box that shows. Scrolled out of view, it has no height and lies on the view's edge."""
        if self.clip is None:
            return self.box
        top, bottom = (min(max(y, self.clip.y), self.clip.bottom) for y in (self.box.y, self.box.bottom))
        return Box(self.box.x, top, self.box.w, bottom - top)

    def moved(self, dx: float, dy: float) -> "Node":
        entrance = self.entrance
        if entrance and entrance.origin:
            entrance = entrance._replace(origin=entrance.origin.moved(dx, dy))
        return self._replace(box=self.box.moved(dx, dy), entrance=entrance)
