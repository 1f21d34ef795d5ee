"""Diwali's small things: the lamp, marigolds and their petals."""

from functools import lru_cache

import pygame

from game.render.pen import Pen, blank, ring_of
from game.render.shapes import Sprite, stamp
from game.ui.art import Diya, Petal
from game.ui.theme import BLACK, BRASS, CREAM, CRIMSON, GOLD, MARIGOLD, Colour, mix

_CLAY = (190, 84, 40)
_PETALS = (MARIGOLD, GOLD, (240, 84, 110))


@lru_cache(maxsize=8)
def _soft_disc(colour: Colour, alpha: int) -> pygame.Surface:
    small = blank(48, 48, colour)
    for radius in range(23, 0, -1):
        pygame.draw.circle(small, (*colour, round(alpha * (1 - radius / 24) ** 2)), (24, 24), radius)
    return small


def light(side: float, colour: Colour, alpha: int) -> pygame.Surface:
    return pygame.transform.smoothscale(_soft_disc(colour, alpha), (max(1, round(side)),) * 2)


def lamp(side: int) -> pygame.Surface:
    pen = Pen(side, side, MARIGOLD)
    pen.symmetric(mix(_CLAY, BLACK, 0.3), "M 50 84 L 39 84 L 35 93 L 50 93")
    pen.symmetric(_CLAY, "M 50 60 L 12 57 C 14 80 32 89 50 89")
    pen.oval(BRASS, 50, 59, 38, 8)
    pen.oval(mix(_CLAY, BLACK, 0.55), 50, 59, 33, 5.4)
    for x, y in ((24, 72), (36, 77), (50, 79), (64, 77), (76, 72)):
        pen.petal(GOLD, (x, y - 4), (x + (50 - x) / 14, y + 5), 0.3)
    for colour, tip, plump in ((MARIGOLD, 8, 0.23), (GOLD, 22, 0.21), (CREAM, 38, 0.2)):
        pen.petal(colour, (50, 60), (51, tip), plump)
    return pen.done()


def draw_diya(art: Diya, w: int, h: int, scale: float) -> Sprite:
    whole = light(w * 1.6, GOLD, 150)
    stamp(whole, lamp(w), w * 0.8, w * 0.9)
    return Sprite(whole, -round(w * 0.3), -round(w * 0.4))


def marigold(side: int, colour: Colour) -> pygame.Surface:
    pen = Pen(side, side, mix(colour, CRIMSON, 0.5))
    for radius, count, shade in ((34, 11, 0.3), (22, 8, 0.12), (9, 5, 0)):
        for x, y in ring_of(50, 50, radius, count):
            pen.disc(mix(colour, CRIMSON, shade + 0.25), x, y, 15)
            pen.disc(mix(colour, CRIMSON, shade), x, y - 1, 12.5)
    return pen.done()


def draw_petal(art: Petal, w: int, h: int, scale: float) -> Sprite:
    pen = Pen(w, w, _PETALS[art.shade])
    pen.petal(_PETALS[art.shade], (20 + 30 * art.shade, 85), (80 - 30 * art.shade, 15), 0.3)
    return Sprite(pen.done())
