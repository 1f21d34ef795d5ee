"""Text, set at the size of the real pixels: in Mukta, and in Noto for the scripts that Mukta lacks."""

import re
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

import fontpkg_mukta
import pygame

from game.render.pen import blank
from game.render.scripts import Script, font_of, mukta_for, runs
from game.render.shapes import Sprite
from game.ui.art import Text
from game.ui.ruler import LEADING
from game.ui.theme import Colour

_DEVANAGARI = re.compile("[\u0900-\u097f]")
_MIDDLE = 0.33  # how far above the baseline a line looks centred, in ems


@cache
def font_file(bold: bool = False) -> Path:
    return Path(fontpkg_mukta.ROOT, "files", f"Mukta-{'ExtraBold' if bold else 'Medium'}.ttf")


@lru_cache(maxsize=96)
def _font(file: Path, pixels: int, tag: str | None) -> pygame.font.Font:
    font = pygame.font.Font(file, pixels)
    if tag:
        font.set_script(tag)  # or conjuncts and vowel signs come apart
    return font


def _font_for(text: str, script: Script | None, pixels: int, bold: bool) -> pygame.font.Font:
    if script and (file := font_of(script, bold, text)):
        return _font(file, round(pixels * script.size), script.tag)
    return _font(mukta_for(text, font_file(bold)), pixels, "Deva" if _DEVANAGARI.search(text) else None)


def _pieces(text: str, pixels: float, bold: bool) -> tuple[list[tuple[str, pygame.font.Font]], int]:
    """The text in pieces, each with its font. Small text is set at twice its size, or its letters would snap to pixels."""
    finer = 2 if pixels < 22 else 1
    size = max(4, round(pixels * finer))
    return [(piece, _font_for(piece, script, size, bold)) for piece, script in runs(text)], finer


def width_of(scale: float, text: str, size: int, bold: bool) -> float:
    pieces, finer = _pieces(text, size * scale, bold)
    return sum(font.size(piece)[0] for piece, font in pieces) / finer / scale


def _rendered(pieces: list[tuple[str, pygame.font.Font]], colour: Colour) -> tuple[pygame.Surface, int]:
    """Side by side on one baseline, and how far down that is."""
    drawn = []
    for piece, font in pieces:
        with suppress(pygame.error):  # it has no width; asking first would shape every line twice
            drawn.append((font.render(piece, True, colour), font.get_ascent()))
    if len(drawn) < 2:
        return drawn[0] if drawn else (pygame.Surface((0, 0)), 0)
    baseline = max(ascent for _surface, ascent in drawn)
    height = max(baseline - ascent + surface.get_height() for surface, ascent in drawn)
    line, x = blank(sum(surface.get_width() for surface, _ascent in drawn), height, colour), 0
    for surface, ascent in drawn:
        line.blit(surface, (x, baseline - ascent), special_flags=pygame.BLEND_RGBA_MAX)
        x += surface.get_width()
    return line, baseline


def inked(text: str, pixels: float, colour: Colour, bold: bool = True) -> pygame.Surface:
    """Cropped to its ink."""
    return _set(text, pixels, colour, bold)[0].surface


def _set(text: str, pixels: float, colour: Colour, bold: bool) -> tuple[Sprite, float]:
    """The ink, placed from the start of the baseline, and the line's width."""
    pieces, finer = _pieces(text, pixels, bold)
    surface, baseline = _rendered(pieces, colour)
    if not surface.get_width():
        return Sprite(blank(1, 1)), 0
    ink, width = surface.get_bounding_rect(), surface.get_width() / finer
    dx, dy = ink.x, ink.y - baseline
    if finer == 1:
        return Sprite(surface.subsurface(ink), dx, dy), width
    # The baseline must fall between two pixels of the result.
    w, h = (ink.w + 1) // 2, (ink.h + dy % 2 + 1) // 2
    even = blank(2 * w, 2 * h, colour)
    even.blit(surface, (0, dy % 2), ink, pygame.BLEND_RGBA_MAX)
    return Sprite(pygame.transform.smoothscale(even, (max(1, w), max(1, h))), dx // 2, dy // 2), width


def draw_text(art: Text, w: int, h: int, scale: float) -> Sprite:
    pixels = art.size * scale
    placed = []
    for row, line in enumerate(art.lines):
        ink, width = _set(line, pixels, art.colour, art.bold)
        x = (w - width) * art.align
        baseline = h / 2 + (row - (len(art.lines) - 1) / 2) * pixels * LEADING + pixels * _MIDDLE
        placed.append((ink.surface, ink.surface.get_rect(x=round(x) + ink.dx, y=round(baseline) + ink.dy)))
    if len(placed) == 1:
        return Sprite(placed[0][0], placed[0][1].x, placed[0][1].y)
    bounds = pygame.Rect(w // 2, h // 2, 1, 1).unionall([rect for _surface, rect in placed])
    whole = blank(*bounds.size, art.colour)
    whole.fblits([(surface, rect.move(-bounds.x, -bounds.y)) for surface, rect in placed])
    return Sprite(whole, bounds.x, bounds.y)
