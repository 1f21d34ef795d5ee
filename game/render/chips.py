"""Chips, seen from above in flight and from the side in the pot."""

import math
from functools import lru_cache

import pygame

from game.render.lettering import inked
from game.render.pen import Pen, blank, ring_of
from game.render.shapes import QUICK_BLEND, Sprite, halo, stamp
from game.ui.art import Chip, Pile
from game.ui.theme import BLACK, CREAM, GOLD, WHITE, Colour, mix

# Each denomination's body, and its edge spots.
_COLOURS: dict[int, tuple[Colour, Colour]] = {
    1: ((238, 232, 218), (40, 92, 190)),
    5: ((206, 40, 52), CREAM),
    25: ((36, 100, 204), CREAM),
    100: ((44, 40, 52), GOLD),
    500: ((128, 60, 180), GOLD),
}
_SQUASH, _THICKNESS = 0.56, 0.14  # of a chip's width
# Where the stacks stand, in chip widths from the middle, in the order that they are filled.
_SPOTS = ((0, 0), (1.02, 0.1), (-1.02, 0.1), (0.52, 0.55), (-0.52, 0.55), (1.56, 0.6), (-1.56, 0.6))


def _top(pen: Pen, value: int, squash: float, turn: float) -> None:
    body, spot = _COLOURS[value]
    cy = 50 * squash
    pen.oval(body, 50, cy, 49, 49 * squash)
    for at in range(6):
        outer = [ring_of(0, 0, 49, 6, at + turn + part)[0] for part in (-0.18, 0, 0.18)]
        pen.polygon(spot, [(50, cy), *((50 + x, cy + y * squash) for x, y in outer)])
    for radius, colour in ((36, body), (31, mix(spot, body, 0.25)), (27.5, mix(body, WHITE, 0.12))):
        pen.oval(colour, 50, cy, radius, radius * squash)


def draw_chip(art: Chip, w: int, h: int, scale: float) -> Sprite:
    body, spot = _COLOURS[art.value]
    pen = Pen(w, w, mix(body, BLACK, 0.5))
    _top(pen, art.value, 1, 0)
    chip = pen.done()
    stamp(chip, inked(str(art.value), w * (0.3 if art.value > 99 else 0.44), spot), w / 2, w / 2)
    return Sprite(chip)


@lru_cache(maxsize=24)
def _lying(value: int, w: int, turn: float) -> pygame.Surface:
    body, spot = _COLOURS[value]
    pen = Pen(w, w * (_SQUASH + _THICKNESS) + 1, mix(body, BLACK, 0.6))
    cy, drop = 50 * _SQUASH, 100 * _THICKNESS
    pen.oval(mix(body, BLACK, 0.62), 50, cy + drop, 49, 49 * _SQUASH)
    pen.oval(mix(body, BLACK, 0.2), 50, cy + drop - 3, 49, 49 * _SQUASH)
    pen.box(mix(body, BLACK, 0.2), 1, cy, 98, drop - 3)
    for at in range(6):
        angles = [math.tau * (at + turn + part) / 6 for part in (-0.18, 0, 0.18)]
        rim = [(50 + 49 * math.sin(angle), cy - 49 * _SQUASH * math.cos(angle)) for angle in angles]
        pen.polygon(mix(spot, BLACK, 0.12), rim + [(x, y + drop - 3) for x, y in reversed(rim)])
    _top(pen, value, _SQUASH, turn)
    return pen.done()


@lru_cache(maxsize=4)
def _shadow(w: int) -> pygame.Surface:
    return halo(w, round(w * _SQUASH), w, max(2, w // 6), BLACK, 110)


@lru_cache(maxsize=64)
def _stack(value: int, count: int, w: int) -> pygame.Surface:
    """Draws a stack with its lowest chip at the bottom edge."""
    rise, margin = w * _THICKNESS * 0.92, math.ceil(w * 0.02)
    chip_w, chip_h = _lying(value, w, 0).get_size()
    stack = blank(chip_w + 2 * margin, chip_h + (count - 1) * rise)
    for level in range(count):
        wobble = (level * 7 + value) % 3 - 1
        corner = (margin + round(wobble * w * 0.02), round((count - 1 - level) * rise))
        stack.blit(_lying(value, w, (level + value) % 2 / 2), corner, None, QUICK_BLEND)
    return stack


def draw_pile(art: Pile, w: int, h: int, scale: float) -> Sprite:
    width = max(4, round(min(w / (3.5 if art.stacks[1:] else 1.5), h / 2.35)))
    headroom = width // 2
    pile = blank(w, h + headroom)
    spots = _SPOTS[: len(art.stacks)]
    if len(spots) > 5:
        width = max(4, min(width, round(w / 4.4)))
    shift = (min(x for x, _y in spots) + max(x for x, _y in spots)) / 2
    ground = headroom + h - width * (0.5 + max(0.25, *(y for _x, y in spots)))
    for (x, y), (value, count) in sorted(zip(spots, art.stacks, strict=True), key=lambda stack: stack[0][1]):
        cx, cy = w / 2 + (x - shift) * width, ground + y * width
        shadow, stack = _shadow(width), _stack(value, count, width)
        foot = cy + width * (_SQUASH + _THICKNESS) / 2
        pile.blit(shadow, shadow.get_rect(center=(cx, cy + width * 0.1)), None, QUICK_BLEND)
        pile.blit(stack, stack.get_rect(midbottom=(cx, foot)), None, QUICK_BLEND)
    return Sprite(pile, 0, -headroom)
