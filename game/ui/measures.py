"""The sizes that scenes share, in layout units, and the window's shape, on which many of them depend."""

from enum import IntEnum
from typing import NamedTuple

from game.ui.box import Box


class Shape(IntEnum):
    NARROW = 0  # an upright phone
    COMPACT = 1  # a phone on its side, a tablet or a small window
    ROOMY = 2


class Measure(NamedTuple):
    """A length for each shape of window. `sketch[measure]` is the one in force."""

    narrow: float
    compact: float
    roomy: float


Length = float | Measure

_NARROW_BELOW = 620
_ROOMY_WIDTH, _ROOMY_HEIGHT = 900, 560
SIDE_BY_SIDE = 600  # a box this wide has room for two things abreast

TARGET = 44  # the least width and height of a control
CARD_SHAPE = 1.4  # height over width
MARGIN_X, MARGIN_Y = Measure(4, 4, 14), Measure(3, 3, 8)  # round a full screen

TINY_GAP = 2
SMALL_GAP = 4
GAP = 6
WIDE_GAP = 12

PANEL_RADIUS = 14

SMALLEST_TEXT, LARGE_TEXT = 12, 18  # the second is for the setting of that name
BUTTON_TEXT = 16
NOTE_TEXT = Measure(12, 12, 15)
DETAIL_TEXT = Measure(13, 13, 16)
BODY_TEXT = Measure(14, 14, 16)
TITLE_TEXT = Measure(20, 20, 26)


def shape_of(window: Box) -> Shape:
    if window.w < _NARROW_BELOW:
        return Shape.NARROW
    return Shape.ROOMY if window.w >= _ROOMY_WIDTH and window.h >= _ROOMY_HEIGHT else Shape.COMPACT
