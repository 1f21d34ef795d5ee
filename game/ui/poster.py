"""A picture that is saved as a file, and never shown in the window."""

from collections.abc import Callable
from typing import NamedTuple

from game.ui.sketch import Sketch


class Poster(NamedTuple):
    width: int  # in layout units
    height: int
    draw: Callable[[Sketch], None]  # the sketch's window is the whole picture
