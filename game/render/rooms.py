"""The room round the table: its wall and what hangs there. There is one for each night of Diwali."""

from collections.abc import Callable
from typing import NamedTuple

import pygame

from game.render.festival import feather, light, marigold, star
from game.render.pen import Pen, ring_of
from game.render.shapes import stamp, tile
from game.ui.theme import BLACK, BRASS, CREAM, FELT, GOLD, MARIGOLD, NIGHT, PLUM, SKY, Colour, mix

_ROSE, _LEAF = (232, 70, 110), (58, 148, 70)
_CORNERS = ((0, 0), (100, 0), (0, 100), (100, 100), (50, 50))
_STRINGS = (0.56, 0.3, 0.14)  # their lengths, as shares of the table's height


class _Room(NamedTuple):
    colour: Colour
    motif: Callable[[Pen, Colour, float, float], None]  # on the wall
    bead: Callable[[int, Colour], pygame.Surface]
    beads: tuple[Colour, ...]
    pendant: Callable[[Pen], None]  # at the end of each string


def _rings(pen: Pen, ink: Colour, x: float, y: float) -> None:
    pen.disc(ink, x, y, 50, 2)


def _diamonds(pen: Pen, ink: Colour, x: float, y: float) -> None:
    corners = ring_of(x, y, 40, 4)
    pen.line(ink, [*corners, corners[0]], 3)
    pen.disc(ink, x, y, 9)


def _stars(pen: Pen, ink: Colour, x: float, y: float) -> None:
    star(pen, mix(ink, CREAM, 0.1), x, y, 14 if x == 50 else 8, 4)


def _blossoms(pen: Pen, ink: Colour, x: float, y: float) -> None:
    for tip in ring_of(x, y, 30, 8):
        pen.petal(ink, (x, y), tip, 0.14)


def _ball(side: int, colour: Colour) -> pygame.Surface:
    pen = Pen(side, side, colour)
    pen.disc(mix(colour, BLACK, 0.35), 50, 50, 40)
    pen.disc(colour, 47, 46, 33)
    pen.disc(mix(colour, CREAM, 0.7), 38, 36, 10)
    return pen.done()


def _bulb(side: int, colour: Colour) -> pygame.Surface:
    glow = light(side * 2.4, colour, 200)
    stamp(glow, _ball(max(2, side // 2), mix(colour, CREAM, 0.5)), side * 1.2, side * 1.2)
    return glow


def _leaf(pen: Pen) -> None:
    pen.petal(_LEAF, (50, 0), (50, 80), 0.17)
    pen.line((30, 100, 50), "M 50 4 L 50 68", 2.4)


def _bell(pen: Pen) -> None:
    pen.disc(mix(BRASS, BLACK, 0.3), 50, 62, 7)
    pen.symmetric(BRASS, "M 50 4 C 28 6 36 40 22 58 L 50 58")
    pen.line(GOLD, "M 23 57 L 77 57", 5)
    pen.line(CREAM, "M 44 16 Q 40 24 39 38", 3)


def _star(pen: Pen) -> None:
    star(pen, GOLD, 50, 36, 34, 5)
    star(pen, CREAM, 50, 36, 16, 5)


def _lantern(pen: Pen) -> None:
    for at, x in enumerate(range(34, 67, 8)):
        pen.line((_ROSE, GOLD)[at % 2], ((x, 56), (x, 96 - abs(x - 50) / 2)), 4.5)
    pen.symmetric(_ROSE, "M 50 4 L 34 4 L 18 30 L 34 58 L 50 58")
    pen.polygon(GOLD, ring_of(50, 31, 25, 4))
    pen.polygon(CREAM, ring_of(50, 31, 12, 4))


def _feather(pen: Pen) -> None:
    feather(pen, 50, 0, -84)


def _tassel(pen: Pen) -> None:
    pen.symmetric(_ROSE, "M 50 14 L 44 14 L 32 70 L 50 74")
    pen.disc(GOLD, 50, 14, 11)


_ROOMS = {
    "": _Room(mix(PLUM, NIGHT, 0.15), _rings, marigold, (MARIGOLD, GOLD), _leaf),
    "dhanteras": _Room((62, 32, 16), _diamonds, _ball, (GOLD, BRASS), _bell),
    "chhoti-diwali": _Room((16, 22, 62), _stars, _bulb, (GOLD, SKY), _star),
    "diwali": _Room((70, 14, 48), _blossoms, _bulb, (GOLD, _ROSE, MARIGOLD), _lantern),
    "govardhan": _Room((10, 46, 38), _rings, marigold, (GOLD, _LEAF), _feather),
    "bhai-dooj": _Room((22, 42, 66), _blossoms, marigold, (CREAM, _ROSE), _tassel),
}


def wall(name: str, w: int, h: int, scale: float) -> pygame.Surface:
    room, side = _ROOMS[name], max(8, round(52 * scale))
    pen = Pen(side, side, room.colour)
    pen.surface.fill(room.colour)
    for x, y in _CORNERS:
        room.motif(pen, mix(room.colour, BRASS, 0.09), x, y)
    piece, whole = pygame.Surface((side, side), depth=32), pygame.Surface((w, h), depth=32)
    piece.blit(pen.done(), (0, 0))
    tile(whole, piece, whole.get_rect())
    return whole


def decorate(surface: pygame.Surface, name: str, felt: pygame.Rect, scale: float) -> None:
    """Strings down each side, from the height of the table's far edge."""
    room, side = _ROOMS[name], max(4, round(19 * scale))
    beads, pen = [room.bead(side, colour) for colour in room.beads], Pen(2.5 * side, 2.5 * side, FELT)
    room.pendant(pen)
    pendant, top, step = pen.done(), felt.y - 1.2 * side, side * 0.8
    for string, share in enumerate(_STRINGS):
        count, x = round(felt.h * share / step), side * (0.9 + 1.5 * string)
        for edge in (x, surface.get_width() - x):
            stamp(surface, pendant, edge, top + count * step + side * 0.65)
            for at in range(count):
                stamp(surface, beads[(at // 3 + string) % len(beads)], edge, top + at * step)
