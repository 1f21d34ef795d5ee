"""Smooth shapes. pygame's polygons are jagged, so a Pen draws large and scales down once."""

import math
import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

import pygame

from game.ui.theme import Colour

Point = tuple[float, float]
Ink = Colour | tuple[int, int, int, int]


def blank(w: float, h: float, edge: Colour = (0, 0, 0)) -> pygame.Surface:
    """Transparent, but of the colour that soft edges should fade through."""
    surface = pygame.Surface((max(1, round(w)), max(1, round(h))), pygame.SRCALPHA)
    surface.fill((*edge, 0))
    return surface


@lru_cache(maxsize=256)
def flattened(path: str) -> tuple[Point, ...]:
    """One run of SVG's absolute M, L, Q and C, as points."""
    points: list[Point] = []
    for command, text in re.findall(r"([MLQC])([^MLQC]*)", path):
        numbers = [float(number) for number in text.split()]
        given = list(zip(numbers[::2], numbers[1::2], strict=True))
        if command in "ML":
            points += given
            continue
        (ax, ay), (bx, by), (cx, cy), (dx, dy) = points[-1], given[0], given[-2], given[-1]
        if command == "Q":
            bx, by, cx, cy = (ax + 2 * bx) / 3, (ay + 2 * by) / 3, (dx + 2 * bx) / 3, (dy + 2 * by) / 3
        for step in range(1, 13):
            t = step / 12
            a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
            points.append((a * ax + b * bx + c * cx + d * dx, a * ay + b * by + c * cy + d * dy))
    return tuple(points)


def ring_of(cx: float, cy: float, radius: float, count: int, turn: float = 0) -> list[Point]:
    angles = (math.tau * (at + turn) / count for at in range(count))
    return [(cx + radius * math.sin(angle), cy - radius * math.cos(angle)) for angle in angles]


class Pen:
    """Coordinates run from 0 to 100 across the picture, and in the same units down it."""

    def __init__(self, w: float, h: float, edge: Colour, finer: int = 0) -> None:
        self._size = (max(1, round(w)), max(1, round(h)))
        finer = finer or (4 if w <= 64 else 3 if w <= 160 else 2)
        self.surface = blank(self._size[0] * finer, self._size[1] * finer, edge)
        self.unit = self.surface.get_width() / 100

    def done(self) -> pygame.Surface:
        return pygame.transform.smoothscale(self.surface, self._size)

    def polygon(self, ink: Ink, points: Iterable[Point]) -> None:
        unit = self.unit
        pygame.draw.polygon(self.surface, ink, [(x * unit, y * unit) for x, y in points])

    def fill(self, ink: Ink, path: str) -> None:
        self.polygon(ink, flattened(path))

    def symmetric(self, ink: Ink, half: str) -> None:
        """The path and its mirror image, as one shape."""
        points = flattened(half)
        self.polygon(ink, [*points, *((100 - x, y) for x, y in reversed(points))])

    def petal(self, ink: Ink, base: Point, tip: Point, plump: float) -> None:
        (x, y), dx, dy = base, tip[0] - base[0], tip[1] - base[1]
        side = [(step / 8, plump * math.sin(math.pi * (step / 8) ** 0.8)) for step in range(9)]
        outline = side + [(along, -out) for along, out in side[-2:0:-1]]
        self.polygon(ink, ((x + dx * along - dy * out, y + dy * along + dx * out) for along, out in outline))

    def disc(self, ink: Ink, x: float, y: float, radius: float, width: float = 0) -> None:
        unit = self.unit
        pygame.draw.circle(self.surface, ink, (x * unit, y * unit), radius * unit, math.ceil(width * unit))

    def oval(self, ink: Ink, x: float, y: float, rx: float, ry: float) -> None:
        pygame.draw.ellipse(self.surface, ink, self.rect(x - rx, y - ry, 2 * rx, 2 * ry))

    def box(
        self, ink: Ink, x: float, y: float, w: float, h: float, radius: float = 0, width: float = 0
    ) -> None:
        unit = self.unit
        pygame.draw.rect(
            self.surface, ink, self.rect(x, y, w, h), math.ceil(width * unit), round(radius * unit)
        )

    def line(self, ink: Ink, path: str | Iterable[Point], width: float) -> None:
        unit, half = self.unit, width * self.unit / 2
        points = [(x * unit, y * unit) for x, y in (flattened(path) if isinstance(path, str) else path)]
        for (ax, ay), (bx, by) in pairwise(points):
            reach = max(0, half - 0.5) / (math.hypot(bx - ax, by - ay) or 1)
            nx, ny = (ay - by) * reach, (bx - ax) * reach
            corners = ((ax + nx, ay + ny), (bx + nx, by + ny), (bx - nx, by - ny), (ax - nx, ay - ny))
            pygame.draw.polygon(self.surface, ink, corners)
        for x, y in points:
            pygame.draw.circle(self.surface, ink, (x + 0.5, y + 0.5), half)

    def rect(self, x: float, y: float, w: float, h: float) -> pygame.Rect:
        left, top = round(x * self.unit), round(y * self.unit)
        return pygame.Rect(left, top, round((x + w) * self.unit) - left, round((y + h) * self.unit) - top)
