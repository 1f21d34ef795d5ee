"""Rounded rectangles, gradients and shadows at any size, cheaply."""

import sys
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.render.pen import Pen, blank
from game.ui.theme import BLACK, WHITE, Colour

# In WebAssembly pygame's blending has no SIMD, and SDL's is far faster. It is exact on an opaque surface; on
# a clear one it darkens soft edges, which suits only what is dark at the edge anyway.
QUICK_BLEND = pygame.BLEND_ALPHA_SDL2 if sys.platform == "emscripten" else 0


class Sprite(NamedTuple):
    surface: pygame.Surface
    dx: int = 0  # from the top left of the node's box
    dy: int = 0


@lru_cache(maxsize=48)
def _disc(radius: int) -> pygame.Surface:
    pen = Pen(2 * radius, 2 * radius, WHITE)
    pen.disc(WHITE, 50, 50, 50)
    return pen.done()


def round_corners(surface: pygame.Surface, radius: float) -> pygame.Surface:
    w, h = surface.get_size()
    r = min(round(radius), w // 2, h // 2)
    if r > 0:
        for x, left in ((0, 0), (w - r, r)):
            for y, top in ((0, 0), (h - r, r)):
                surface.blit(_disc(r), (x, y), (left, top, r, r), pygame.BLEND_RGBA_MULT)
    return surface


def rounded(
    w: int, h: int, radius: float, top: Colour, bottom: Colour | None = None, alpha: int = 255
) -> pygame.Surface:
    surface = pygame.Surface((max(1, w), max(1, h)), pygame.SRCALPHA)
    if bottom is None:
        surface.fill((*top, alpha))
    else:
        upper, bands = (
            pygame.Color(*top),
            min(h, max(abs(a - b) for a, b in zip(top, bottom, strict=True)) + 1),
        )
        for band in range(bands):
            surface.fill(upper.lerp(bottom, band / bands), (0, band * h // bands, w, h // bands + 1))
    return round_corners(surface, radius)


def inlay(target: pygame.Surface, surface: pygame.Surface, margin: int) -> None:
    """Inside a solid shape's edge."""
    target.blit(surface, (margin, margin), None, QUICK_BLEND)


def outline(w: int, h: int, radius: float, width: int, colour: Colour) -> pygame.Surface:
    surface = rounded(w, h, radius, colour)
    hole = rounded(w - 2 * width, h - 2 * width, radius - width, BLACK)
    surface.blit(hole, (width, width), special_flags=pygame.BLEND_RGBA_SUB)
    return surface


def halo(w: int, h: int, radius: float, spread: int, colour: Colour, alpha: int) -> pygame.Surface:
    """A blurred rounded rectangle, `spread` larger on every side. Blurred small, where it is cheap."""
    shrink = max(1.0, spread / 4)
    size = (w + 2 * spread, h + 2 * spread)
    small = blank(size[0] / shrink, size[1] / shrink, colour)
    core = small.get_rect().inflate(-round(1.5 * spread / shrink), -round(1.5 * spread / shrink))
    pygame.draw.rect(small, (*colour, alpha), core, border_radius=round(radius / shrink))
    for _pass in range(2):
        small = pygame.transform.box_blur(small, max(1, round(spread / shrink / 3)))
    return pygame.transform.smoothscale(small, size)


def with_shadow(surface: pygame.Surface, radius: float, spread: float, alpha: int = 120) -> Sprite:
    reach = round(spread)
    if reach < 1:
        return Sprite(surface)
    whole, top = halo(*surface.get_size(), radius, reach, BLACK, alpha), reach - reach // 3
    whole.blit(surface, (reach, top), None, QUICK_BLEND)
    return Sprite(whole, -reach, -top)


def stamp(target: pygame.Surface, surface: pygame.Surface, x: float, y: float) -> None:
    """Centred on the point."""
    corner = (round(x - surface.get_width() / 2), round(y - surface.get_height() / 2))
    target.blit(surface, corner, None, 0 if target.get_flags() & pygame.SRCALPHA else QUICK_BLEND)


def tile(target: pygame.Surface, piece: pygame.Surface, area: pygame.Rect, flags: int = 0) -> None:
    w, h = piece.get_size()
    target.set_clip(area)
    target.fblits(
        [(piece, (x, y)) for x in range(area.x, area.right, w) for y in range(area.y, area.bottom, h)], flags
    )
    target.set_clip(None)
