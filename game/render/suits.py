"""The four suits, as shapes."""

from functools import lru_cache

import pygame

from game.render.pen import Pen
from game.ui.theme import INK, Colour

_RED, _BLUE, _GREEN = (198, 24, 44), (18, 84, 190), (12, 116, 60)
_STEM = "M 50 58 L 47 62 C 46 80 42 90 33 98 L 50 98"
SPADE = "M 50 1 C 40 22 5 38 5 61 C 5 83 36 88 50 66"


def suit_colour(suit: str, four_colour: bool) -> Colour:
    if four_colour and suit in "cd":
        return _GREEN if suit == "c" else _BLUE
    return _RED if suit in "dh" else INK


def draw_suit(pen: Pen, suit: str, colour: Colour) -> None:
    if suit == "h":
        pen.symmetric(colour, "M 50 26 C 42 -3 3 -1 3 32 C 3 58 36 72 50 98")
    elif suit == "d":
        pen.symmetric(colour, "M 50 0 Q 34 28 11 50 Q 34 72 50 100")
    elif suit == "s":
        pen.symmetric(colour, SPADE)
    else:
        for x, y, radius in ((50, 24, 22), (24, 59, 22), (76, 59, 22), (50, 52, 13)):
            pen.disc(colour, x, y, radius)
    if suit in "cs":
        pen.symmetric(colour, _STEM)


@lru_cache(maxsize=160)
def pip(suit: str, side: int, colour: Colour, inverted: bool = False) -> pygame.Surface:
    if inverted:
        return pygame.transform.flip(pip(suit, side, colour), False, True)
    pen = Pen(side, side, colour)
    draw_suit(pen, suit, colour)
    return pen.done()
