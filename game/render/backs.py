"""Card backs: the jaali, and one for each night of Diwali. Each is its own mirror image."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.render.cards import CORNER, EDGE
from game.render.festival import feather, flame, star
from game.render.pen import Pen, blank, ring_of
from game.render.shapes import QUICK_BLEND, Sprite, halo, inlay
from game.ui.art import CardBack
from game.ui.theme import BLACK, BRASS, CREAM, CRIMSON, GOLD, MARIGOLD, Colour, mix

_PINK = (250, 140, 170)


class _Design(NamedTuple):
    colour: Colour
    motif: Callable[[Pen, Colour, float, float, float], None]  # repeated: its ink, centre and spacing
    emblem: Callable[[Pen, float], None]  # in the medallion, which is this far down


def _jaali(pen: Pen, ink: Colour, x: float, y: float, step: float) -> None:
    pen.disc(ink, x, y, step * 0.707, step * 0.06)
    pen.polygon(ink, ring_of(x, y, 2.4, 4))


def _beads(pen: Pen, ink: Colour, x: float, y: float, step: float) -> None:
    pen.disc(ink, x, y, step * 0.42, step * 0.07)
    pen.disc(ink, x, y, step * 0.2)
    pen.polygon(GOLD, ring_of(x + step / 2, y + step / 2, 2.6, 4))


def _flames(pen: Pen, ink: Colour, x: float, y: float, step: float) -> None:
    pen.petal(ink, (x, y + step * 0.3), (x, y - step * 0.4), 0.28)
    pen.disc(CREAM, x + step / 2, y + step / 2, 1.3)


def _sparks(pen: Pen, ink: Colour, x: float, y: float, step: float) -> None:
    star(pen, ink, x, y, step * 0.46, 8)
    pen.disc(_PINK, x + step / 2, y + step / 2, 1.8)


def _feathers(pen: Pen, ink: Colour, x: float, y: float, step: float) -> None:
    feather(pen, x, y + step * 0.5, step)
    pen.disc(ink, x + step / 2, y + step / 2, 1.5)


def _bandhani(pen: Pen, ink: Colour, x: float, y: float, step: float) -> None:
    for dot in ring_of(x, y, step * 0.3, 8):
        pen.disc(CREAM, *dot, step * 0.06)
    pen.polygon(GOLD, ring_of(x + step / 2, y + step / 2, 3, 4))


def _flower(pen: Pen, y: float) -> None:
    for turn, reach, colour in ((0.5, 17, BRASS), (0, 19, GOLD)):
        for tip in ring_of(50, y, reach, 8, turn):
            pen.petal(colour, (50, y), tip, 0.15)
    pen.disc(mix(CRIMSON, BLACK, 0.3), 50, y, 4)


def _kalash(pen: Pen, y: float) -> None:
    for x, rise in ((37, 10), (63, 10), (43, 16), (57, 16), (50, 18)):
        pen.petal((120, 200, 110), (50, y - 3), (x, y - rise), 0.2)
    pen.oval(GOLD, 50, y + 7, 11, 9.5)
    pen.box(GOLD, 42.5, y - 5, 15, 3.4, 1.5)
    pen.box(CRIMSON, 40, y + 5.5, 20, 2.4)


def _lamp(pen: Pen, y: float) -> None:
    pen.symmetric(BRASS, f"M 50 {y + 4} L 35 {y + 3} Q 38 {y + 15} 50 {y + 15}")
    flame(pen, 50, y + 3, 21)


def _lotus(pen: Pen, y: float) -> None:
    for reach, rise, shade in ((18, -4, 0), (13, 7, 0.3), (0, 15, 0.65)):
        for x in (50 - reach, 50 + reach):
            pen.petal(mix(_PINK, CREAM, shade), (50, y + 11), (x, y - rise), 0.24)


def _peacock(pen: Pen, y: float) -> None:
    feather(pen, 50, y + 18, 37)


def _thali(pen: Pen, y: float) -> None:
    for petal in ring_of(50, y, 15, 12):
        pen.disc(MARIGOLD, *petal, 3.6)
    pen.disc(GOLD, 50, y, 11.5)
    pen.petal(CRIMSON, (50, y + 7), (50, y - 9), 0.26)


_DESIGNS = {
    "": _Design(CRIMSON, _jaali, _flower),
    "dhanteras": _Design((20, 84, 60), _beads, _kalash),
    "chhoti-diwali": _Design((40, 44, 124), _flames, _lamp),
    "diwali": _Design((112, 28, 124), _sparks, _lotus),
    "govardhan": _Design((14, 70, 120), _feathers, _peacock),
    "bhai-dooj": _Design((214, 70, 40), _bandhani, _thali),
}


@lru_cache(maxsize=6)
def _large(name: str, w: int, h: int) -> pygame.Surface:
    """A card back at twice the size, so that a tilted copy stays sharp. The margin keeps its edge smooth too."""
    (colour, motif, emblem), tall = _DESIGNS[name], 100 * h / w
    pen = Pen(2 * w, 2 * h, EDGE, finer=2 if w < 70 else 1)
    pen.box(EDGE, 0, 0, 100, tall, 100 * CORNER)
    pen.box(CREAM, 1, 1, 98, tall - 2, 100 * CORNER - 1)
    pen.box(colour, 5.5, 5.5, 89, tall - 11, 4.5)
    pen.surface.set_clip(pen.rect(10, 10, 80, tall - 20))
    pen.surface.fill(mix(colour, BLACK, 0.3))
    step = 20 if w >= 70 else 80 / 3
    for column in range(-2, 3):
        for row in range(-3, 4):
            motif(pen, mix(BRASS, colour, 0.15), 50 + column * step, tall / 2 + row * step, step)
    pen.surface.set_clip(None)
    pen.box(BRASS, 9, 9, 82, tall - 18, 2, 1.5)
    pen.disc(BRASS, 50, tall / 2, 22)
    pen.disc(colour, 50, tall / 2, 20.3)
    emblem(pen, tall / 2)
    padded = blank(2 * w + 4, 2 * h + 4, EDGE)
    inlay(padded, pen.done(), 2)
    return padded


def draw_back(art: CardBack, w: int, h: int, scale: float) -> Sprite:
    sprite = _tilted(art.design, abs(art.tilt), w, h)
    if art.tilt < 0:
        return sprite._replace(surface=pygame.transform.flip(sprite.surface, True, False))
    return sprite


@lru_cache(maxsize=12)
def _tilted(design: str, tilt: int, w: int, h: int) -> Sprite:
    large = _large(design, w, h)
    card = (
        pygame.transform.rotozoom(large, -tilt, 0.5) if tilt else pygame.transform.smoothscale_by(large, 0.5)
    )
    whole = halo(w, h, w * CORNER, max(2, round(w * 0.08)), BLACK, 120)
    if tilt:
        whole = pygame.transform.rotate(whole, -tilt)
    middle = whole.get_width() / 2, whole.get_height() / 2 - w * 0.02
    whole.blit(card, card.get_rect(center=middle), None, QUICK_BLEND)
    return Sprite(whole, (w - whole.get_width()) // 2, round((h - whole.get_height()) / 2 + w * 0.02))
