"""Pictures as frozen values. The painter caches a sprite for each value and size."""

from typing import NamedTuple, TypeVar

from game.engine.cards import Card
from game.ui.box import Box
from game.ui.theme import Colour

JUMBO_BELOW = 60  # a card narrower than this has no room for pips
DENOMINATIONS = (1, 5, 25, 100, 500)

P = TypeVar("P", bound=type)


def picture(kind: P) -> P:
    """Makes a named tuple equal only to its own kind, and true even with no fields. It still hashes as a tuple."""
    methods = {
        "__eq__": lambda one, other: type(other) is kind and tuple.__eq__(one, other),
        "__ne__": lambda one, other: type(other) is not kind or tuple.__ne__(one, other),
        "__bool__": lambda _one: True,
    }
    for name, method in methods.items():
        setattr(kind, name, method)
    return kind


@picture
class Backdrop(NamedTuple):
    felt: Box  # empty for a room with no table
    cloth: str = ""  # each of these is a night of `looks.NIGHTS`, or empty for the usual one
    room: str = ""
    bare: bool = False  # nothing hangs in a room with no table, where words would lie over it


@picture
class Swatch(NamedTuple):
    """A small picture of a table in its room."""

    cloth: str = ""
    room: str = ""


@picture
class Scrim(NamedTuple):
    """Dims all that lies under an overlay."""


@picture
class Panel(NamedTuple):
    fill: Colour
    edge: Colour | None = None
    radius: float = 10
    shadow: float = 0


@picture
class Glow(NamedTuple):
    """A lit outline: the turn ring, and the winner's."""

    colour: Colour
    radius: float


@picture
class CoachMark(NamedTuple):
    """Points out what the band speaks of."""


@picture
class FocusRing(NamedTuple):
    """Surrounds the control that the keyboard is at."""


@picture
class Text(NamedTuple):
    lines: tuple[str, ...]
    size: int
    colour: Colour
    bold: bool = False
    align: float = 0.5  # 0 left, 1 right
    number: int | None = None  # set when the text is this number, which then counts up or down
    cut: bool = False  # it did not fit, and ends in an ellipsis


@picture
class ButtonFace(NamedTuple):
    kind: str
    state: str = ""  # the painter sets "hover" and "pressed"


@picture
class Icon(NamedTuple):
    name: str
    colour: Colour


@picture
class CardBack(NamedTuple):
    tilt: int = 0  # degrees clockwise
    design: str = ""


@picture
class CardFace(NamedTuple):
    card: Card
    four_colour: bool = False
    jumbo: bool = False  # one large index, for a small or half-covered card
    wild: bool = False
    stands_for: Card | None = None
    dim: bool = False
    covered: bool = False  # only its left half shows


@picture
class Portrait(NamedTuple):
    face: str  # a bot's character, or "person1" to "person18"
    dim: bool = False
    mood: str = ""  # or "pleased", "glum", "surprised", "sly"


@picture
class Chip(NamedTuple):
    value: int


@picture
class Pile(NamedTuple):
    stacks: tuple[tuple[int, int], ...]  # denomination, and how many


@picture
class Diya(NamedTuple):
    lit: bool = True


@picture
class Petal(NamedTuple):
    shade: int


@picture
class Spark(NamedTuple):
    shade: int


@picture
class Rays(NamedTuple):
    """Light from behind a winning hand."""

    across: float  # in heights of its box


@picture
class Plinth(NamedTuple):
    """A step of the podium."""

    place: int


@picture
class Medal(NamedTuple):
    icon: str
    won: bool = True


@picture
class Meter(NamedTuple):
    share: float
    colour: Colour
    mark: float | None = None


@picture
class Chart(NamedTuple):
    """Each seat's line, as heights from 0 to 1."""

    lines: tuple[tuple[float, ...], ...]
    level: float  # the height of the opening stack
    names: tuple[float, ...]  # the height of each seat's name, to which a thin line leads
    span: float  # the share of the width that the lines take, before those thin ones


@picture
class QrCode(NamedTuple):
    rows: tuple[bytes, ...]  # 1 for a dark square


Art = (
    Backdrop
    | Swatch
    | Scrim
    | Panel
    | Glow
    | CoachMark
    | FocusRing
    | Text
    | ButtonFace
    | Icon
    | CardBack
    | CardFace
    | Portrait
    | Chip
    | Pile
    | Diya
    | Petal
    | Spark
    | Rays
    | Plinth
    | Medal
    | Meter
    | Chart
    | QrCode
)
