"""The table in its room: a brass rim, and the cloth."""

import math
from hashlib import shake_128
from typing import NamedTuple

import pygame

from game.engine.job import Job, finish
from game.render.festival import lamp, light
from game.render.pen import Pen, ring_of
from game.render.rooms import decorate, wall
from game.render.shapes import Sprite, halo, round_corners, stamp, tile
from game.ui.art import Backdrop, Swatch
from game.ui.theme import BLACK, BRASS, FELT, GOLD, MARIGOLD, WHITE, Colour, mix


class _Cloth(NamedTuple):
    colour: Colour
    rangoli: tuple[
        tuple[int, int, int, float, float], ...
    ]  # rings of petals: from, to, count, turn, plumpness


_CLOTHS = {
    "": _Cloth(FELT, ((72, 98, 24, 0, 0.3), (38, 68, 16, 0.5, 0.26), (6, 34, 8, 0, 0.26))),
    "dhanteras": _Cloth((112, 72, 20), ((80, 96, 28, 0, 0.5), (52, 74, 16, 0, 0.5), (18, 46, 8, 0, 0.5))),
    "chhoti-diwali": _Cloth(
        (34, 62, 136), ((70, 98, 12, 0, 0.24), (42, 66, 12, 0.5, 0.24), (6, 38, 4, 0, 0.3))
    ),
    "diwali": _Cloth((128, 24, 56), ((60, 99, 16, 0, 0.3), (30, 58, 16, 0.5, 0.2), (4, 26, 8, 0, 0.3))),
    "govardhan": _Cloth((8, 98, 112), ((54, 99, 20, 0, 0.17), (8, 50, 12, 0.5, 0.17))),
    "bhai-dooj": _Cloth((90, 48, 130), ((84, 98, 40, 0, 0.3), (62, 80, 28, 0.5, 0.3), (8, 58, 8, 0, 0.22))),
}
_WOOD = (70, 30, 26)
# From the outside in: each band's width, in rims, and its colour.
_RIM = (
    (0.06, mix(_WOOD, BLACK, 0.5)),
    (0.1, mix(_WOOD, GOLD, 0.16)),
    (0.3, _WOOD),
    (0.14, mix(_WOOD, BLACK, 0.3)),
    (0.08, mix(BRASS, WHITE, 0.35)),
    (0.2, BRASS),
    (0.1, mix(BRASS, BLACK, 0.5)),
)
_RIM_SHADOW = (
    (0.14, 0.55),
    (0.16, 0.3),
    (0.2, 0.12),
    (0, 0),
)  # on the cloth: each band's width, and its depth


def draw_backdrop(art: Backdrop, w: int, h: int, scale: float) -> Sprite:
    return finish(backdrop_in_slices(art, w, h, scale))


def backdrop_in_slices(art: Backdrop, w: int, h: int, scale: float) -> Job[Sprite]:
    felt = pygame.Rect([round(side * scale) for side in art.felt])
    room = wall(art.room, w, h, scale)
    yield
    if not felt:
        yield from _vignette(room, room.get_rect())
        if not art.bare:
            decorate(room, art.room, room.get_rect(), scale)
    elif min(felt.size) >= 40:
        yield from _table(room, felt, min(felt.size) * 0.055, _CLOTHS[art.cloth])
        yield from _vignette(room, felt)
        if felt.x >= 60 * scale:
            decorate(room, art.room, felt, scale)
            yield
        _lamps(room, felt, scale)
    return Sprite(room)


def draw_swatch(art: Swatch, w: int, h: int, scale: float) -> Sprite:
    room, small = wall(art.room, w, h, scale / 2), min(scale, w / 420)
    felt = room.get_rect().inflate(-w * 0.3, -h * 0.3)
    decorate(room, art.room, room.get_rect(), small)
    finish(_table(room, felt, min(felt.size) * 0.055, _CLOTHS[art.cloth]))
    swatch = pygame.Surface((w, h), pygame.SRCALPHA)
    swatch.blit(room, (0, 0))
    return Sprite(round_corners(swatch, 8 * scale))


def _radius(felt: pygame.Rect) -> int:
    return round(min(felt.size) * (0.48 if felt.w > 1.3 * felt.h else 0.36))


def _band(room: pygame.Surface, felt: pygame.Rect, inset: int, width: int, colour: Colour) -> None:
    """A ring, because pygame fills a smooth circle a pixel at a time. The next band covers its inner edge."""
    rect, radius = felt.inflate(-2 * inset, -2 * inset), _radius(felt) - inset
    core = rect.inflate(-2 * radius, -2 * radius)
    for corner, centre in enumerate((core.topright, core.topleft, core.bottomleft, core.bottomright)):
        pygame.draw.aacircle(room, colour, centre, radius, width, *(at == corner for at in range(4)))
    for y in (rect.y, rect.bottom + 1 - width):
        room.fill(colour, (core.x, y, core.w + 1, width))
    for x in (rect.x, rect.right + 1 - width):
        room.fill(colour, (x, core.y, width, core.h + 1))


def _table(room: pygame.Surface, felt: pygame.Rect, rim: float, cloth: _Cloth) -> Job[None]:
    shade = halo(*felt.size, _radius(felt), round(rim * 1.6), BLACK, 190)
    yield
    stamp(room, shade, felt.centerx, felt.centery + rim / 2)
    yield
    pygame.draw.rect(room, cloth.colour, felt.inflate(-6, -6), border_radius=_radius(felt) - 3)
    inset = 0
    shadow = ((share, mix(cloth.colour, BLACK, depth)) for share, depth in _RIM_SHADOW)
    for share, colour in (*_RIM, *shadow):
        width = max(1, round(share * rim))
        _band(room, felt, inset, width + 2, colour)
        inset += width
        yield
    _band(room, felt, inset + round(1.1 * rim), max(1, round(0.05 * rim)), mix(cloth.colour, GOLD, 0.3))
    _studs(room, felt, rim)
    yield
    stamp(room, _rangoli(round(min(felt.size) * 0.66), cloth), *felt.center)
    yield
    # A fine grain makes the felt cloth, and hides the steps of the vignette.
    grain = pygame.image.frombuffer(shake_128(b"felt").digest(128 * 128), (128, 128), "P")
    grain.set_palette([(shade % 4, shade % 8, shade % 6) for shade in range(256)])
    tile(room, grain.convert(room), felt, pygame.BLEND_RGB_SUB)
    yield


def _studs(room: pygame.Surface, felt: pygame.Rect, rim: float) -> None:
    pen = Pen(rim * 0.3, rim * 0.3, _WOOD)
    pen.disc(mix(BRASS, BLACK, 0.3), 50, 50, 50)
    pen.disc(GOLD, 44, 42, 32)
    stud, radius = pen.done(), _radius(felt) - rim * 0.36
    core = felt.inflate(-2 * _radius(felt), -2 * _radius(felt))
    for x, y in ring_of(0, 0, radius, 28, 0.5):
        stamp(room, stud, (core.right if x > 0 else core.x) + x, (core.bottom if y > 0 else core.y) + y)
    across, down = (round(side / (radius * math.tau / 28)) for side in core.size)
    for at in range(across):
        for y in (core.y - radius, core.bottom + radius):
            stamp(room, stud, core.x + core.w * (at + 0.5) / across, y)
    for at in range(down):
        for x in (core.x - radius, core.right + radius):
            stamp(room, stud, x, core.y + core.h * (at + 0.5) / down)


def _rangoli(side: int, cloth: _Cloth) -> pygame.Surface:
    """The pattern on the cloth. A quarter is drawn, and mirrored."""
    ink, half = mix(cloth.colour, GOLD, 0.11), side // 2
    pen = Pen(half, half, cloth.colour)
    for inner, outer, count, turn, plump in cloth.rangoli:
        for base, tip in zip(
            ring_of(0, 0, inner, count, turn), ring_of(0, 0, outer, count, turn), strict=True
        ):
            if min(tip) > -1:
                pen.petal(ink, base, tip, plump)
                pen.petal(
                    cloth.colour, base, ((base[0] + 2 * tip[0]) / 3, (base[1] + 2 * tip[1]) / 3), plump * 0.7
                )
        pen.disc(ink, 0, 0, inner - 1, 0.9)
    for x, y in ring_of(0, 0, 95, 24, 0.5):
        pen.disc(ink, x, y, 1.8)
    quarter, whole = pen.done(), pygame.Surface((2 * half, 2 * half), pygame.SRCALPHA)
    for left in (False, True):
        for up in (False, True):
            whole.blit(pygame.transform.flip(quarter, left, up), (0 if left else half, 0 if up else half))
    return whole


def _vignette(room: pygame.Surface, felt: pygame.Rect) -> Job[None]:
    (w, h), cells = room.get_size(), 24
    shade = pygame.Surface((cells, cells), depth=32)
    for column in range(cells):
        for row in range(cells):
            dx, dy = (
                (column * w / (cells - 1) - felt.centerx) / felt.w,
                (row * h / (cells - 1) - felt.centery) / felt.h,
            )
            level = round(255 * (0.46 + 0.54 * math.exp(-2.0 * (dx * dx + dy * dy))))
            shade.set_at((column, row), (level, level, level))
    # Each row of cells is scaled by itself. It ends where the next begins, so no seam shows.
    for row in range(cells - 1):
        top, bottom = (h * edge // (cells - 1) for edge in (row, row + 1))
        strip = pygame.transform.smoothscale(shade.subsurface(0, row, cells, 2), (w, bottom - top))
        room.blit(strip, (0, top), special_flags=pygame.BLEND_RGB_MULT)
        yield


def _lamps(room: pygame.Surface, felt: pygame.Rect, scale: float) -> None:
    """Draws diyas in the two near corners, which the table's curve leaves free."""
    side = round(min(_radius(felt) * 0.26, 64 * scale))
    if felt.x >= 40 * scale and side >= 24 * scale:
        diya, glow = lamp(side), light(side * 4, MARIGOLD, 110)
        for x in (felt.x + side * 0.1, felt.right - side * 0.1):
            stamp(room, glow, x, felt.bottom - side * 0.8)
            stamp(room, diya, x, felt.bottom - side * 0.6)
