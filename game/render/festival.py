"""Diwali's small things: the lamp, marigolds and their petals."""

from functools import lru_cache

import pygame

from game.render.pen import Pen, blank, ring_of
from game.render.shapes import Sprite, stamp
from game.ui.art import Diya, Petal, Rays, Spark
from game.ui.theme import BLACK, BRASS, CREAM, CRIMSON, GOLD, MARIGOLD, SKY, WHITE, Colour, mix

_CLAY = (190, 84, 40)
_PETALS = (MARIGOLD, GOLD, (240, 84, 110))
_SPARKS = (GOLD, (255, 130, 170), SKY)
_RAYS = 18


@lru_cache(maxsize=8)
def _soft_disc(colour: Colour, alpha: int) -> pygame.Surface:
    small = blank(48, 48, colour)
    for radius in range(23, 0, -1):
        pygame.draw.circle(small, (*colour, round(alpha * (1 - radius / 24) ** 2)), (24, 24), radius)
    return small


def light(side: float, colour: Colour, alpha: int) -> pygame.Surface:
    return pygame.transform.smoothscale(_soft_disc(colour, alpha), (max(1, round(side)),) * 2)


def lamp(side: int, lit: bool = True) -> pygame.Surface:
    pen = Pen(side, side, MARIGOLD if lit else _CLAY)
    pen.symmetric(mix(_CLAY, BLACK, 0.3), "M 50 84 L 39 84 L 35 93 L 50 93")
    pen.symmetric(_CLAY, "M 50 60 L 12 57 C 14 80 32 89 50 89")
    pen.oval(BRASS, 50, 59, 38, 8)
    pen.oval(mix(_CLAY, BLACK, 0.55), 50, 59, 33, 5.4)
    for x, y in ((24, 72), (36, 77), (50, 79), (64, 77), (76, 72)):
        pen.petal(GOLD, (x, y - 4), (x + (50 - x) / 14, y + 5), 0.3)
    if not lit:
        pen.line(CREAM, "M 50 60 Q 49 52 54 47", 3.4)
        return pygame.transform.grayscale(pen.done())
    flame(pen, 50, 60, 52)
    return pen.done()


def flame(pen: Pen, x: float, y: float, height: float) -> None:
    for colour, share, plump in ((MARIGOLD, 1, 0.23), (GOLD, 0.73, 0.21), (CREAM, 0.42, 0.2)):
        pen.petal(colour, (x, y), (x, y - share * height), plump)


def draw_diya(art: Diya, w: int, h: int, scale: float) -> Sprite:
    if not art.lit:
        return Sprite(lamp(w, lit=False))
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


def draw_spark(art: Spark, w: int, h: int, scale: float) -> Sprite:
    colour = _SPARKS[art.shade]
    whole, pen = light(2 * w, colour, 220), Pen(w, w, colour)
    star(pen, colour, 50, 50, 50, 4)
    star(pen, CREAM, 50, 50, 26, 4)
    stamp(whole, pen.done(), w, w)
    return Sprite(whole, -w // 2, -w // 2)


@lru_cache(maxsize=1)
def _rays() -> pygame.Surface:
    pen = Pen(200, 200, GOLD)
    pen.surface.fill((*GOLD, 110))
    for one, other in zip(ring_of(50, 50, 52, _RAYS), ring_of(50, 50, 52, _RAYS, 0.45), strict=True):
        pen.polygon(GOLD, ((50, 50), one, other))
    rays, fade = pen.done(), blank(50, 50, WHITE)
    for radius in range(24, 0, -1):
        pygame.draw.circle(fade, (*WHITE, min(230, 13 * (24 - radius))), (25, 25), radius)
    rays.blit(pygame.transform.smoothscale(fade, rays.get_size()), (0, 0), None, pygame.BLEND_RGBA_MULT)
    return rays


def draw_rays(art: Rays, w: int, h: int, scale: float) -> Sprite:
    across = round(h * art.across)
    down = across * 3 // 4
    return Sprite(pygame.transform.smoothscale(_rays(), (across, down)), (w - across) // 2, (h - down) // 2)


def star(pen: Pen, colour: Colour, x: float, y: float, radius: float, points: int) -> None:
    corners = zip(ring_of(x, y, radius, points), ring_of(x, y, radius * 0.41, points, 0.5), strict=True)
    pen.polygon(colour, (corner for pair in corners for corner in pair))


def feather(pen: Pen, x: float, y: float, length: float) -> None:
    """A peacock's, standing on the point."""
    pen.petal((40, 156, 110), (x, y), (x, y - length), 0.33)
    for colour, radius in ((BRASS, 0.22), ((50, 190, 210), 0.16), ((24, 30, 110), 0.095)):
        pen.oval(colour, x, y - length * 0.42, abs(length) * radius, abs(length) * radius * 1.15)
