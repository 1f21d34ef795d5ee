"""Text, set in Mukta at the size of the real pixels."""

import re
from functools import lru_cache

import fontpkg_mukta
import pygame

from game.render.pen import blank
from game.render.shapes import Sprite
from game.ui.art import Text
from game.ui.ruler import LEADING
from game.ui.theme import Colour

_DEVANAGARI = re.compile("[\u0900-\u097f]")
_MIDDLE = 0.33  # how far above the baseline a line looks centred, in ems


@lru_cache(maxsize=48)
def _font(pixels: int, bold: bool, devanagari: bool) -> pygame.font.Font:
    font = pygame.font.Font(
        fontpkg_mukta.ROOT / "files" / f"Mukta-{'ExtraBold' if bold else 'Medium'}.ttf", pixels
    )
    if devanagari:
        font.set_script("Deva")  # or conjuncts and vowel signs come apart
    return font


def font_for(text: str, pixels: float, bold: bool) -> pygame.font.Font:
    return _font(max(2, round(pixels)), bold, bool(_DEVANAGARI.search(text)))


def width_of(scale: float, text: str, size: int, bold: bool) -> float:
    return font_for(text, size * scale, bold).size(text)[0] / scale


def inked(text: str, pixels: float, colour: Colour, bold: bool = True) -> tuple[pygame.Surface, int, int]:
    """Cropped to its ink, with the ink's offset from the start of the baseline."""
    font = font_for(text, pixels, bold)
    if not font.size(text)[0]:
        return blank(1, 1), 0, 0
    surface = font.render(text, True, colour)
    ink = surface.get_bounding_rect()
    return surface.subsurface(ink), ink.x, ink.y - font.get_ascent()


def draw_text(art: Text, w: int, h: int, scale: float) -> Sprite:
    pixels = art.size * scale
    placed = []
    for row, line in enumerate(art.lines):
        surface, dx, dy = inked(line, pixels, art.colour, art.bold)
        x = (w - font_for(line, pixels, art.bold).size(line)[0]) * art.align
        baseline = h / 2 + (row - (len(art.lines) - 1) / 2) * pixels * LEADING + pixels * _MIDDLE
        placed.append((surface, surface.get_rect(x=round(x) + dx, y=round(baseline) + dy)))
    if len(placed) == 1:
        return Sprite(placed[0][0], placed[0][1].x, placed[0][1].y)
    bounds = pygame.Rect(w // 2, h // 2, 1, 1).unionall([rect for _surface, rect in placed])
    whole = blank(*bounds.size, art.colour)
    whole.fblits([(surface, rect.move(-bounds.x, -bounds.y)) for surface, rect in placed])
    return Sprite(whole, bounds.x, bounds.y)
