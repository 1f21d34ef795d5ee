"""Rectangles for layout, in floats."""

from collections.abc import Sequence
from typing import NamedTuple


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def overlaps(self, other: "Box") -> bool:
        return (
            self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom
        )

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def centred(self, w: float, h: float) -> "Box":
        return around(self.cx, self.cy, w, h)

    def narrowed(self, w: float) -> "Box":
        return self.centred(min(w, self.w), self.h)

    def cut_top(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        """Each cut gives the piece, then the rest."""
        return Box(self.x, self.y, self.w, h), Box(self.x, self.y + h + gap, self.w, self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.x, self.bottom - h, self.w, h), Box(self.x, self.y, self.w, self.h - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.x, self.y, w, self.h), Box(self.x + w + gap, self.y, self.w - w - gap, self.h)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.right - w, self.y, w, self.h), Box(self.x, self.y, self.w - w - gap, self.h)

    def columns(self, weights: Sequence[float], gap: float = 0) -> list["Box"]:
        unit = (self.w - gap * (len(weights) - 1)) / sum(weights)
        boxes, x = [], self.x
        for weight in weights:
            boxes.append(Box(x, self.y, weight * unit, self.h))
            x += weight * unit + gap
        return boxes

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        h = (self.h - gap * (count - 1)) / count
        return [Box(self.x, self.y + row * (h + gap), self.w, h) for row in range(count)]


def around(cx: float, cy: float, w: float, h: float) -> Box:
    return Box(cx - w / 2, cy - h / 2, w, h)
