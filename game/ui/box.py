"""Rectangles for layout, in floats."""

from collections.abc import Sequence
from typing import NamedTuple


class Fixed(float):
    """A length that `Box.rows` and `Box.columns` keep as it is."""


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

    def columns(self, parts: int | Sequence[float], gap: float = 0) -> list["Box"]:
        """Splits it into so many equal columns, or one for each part; a plain number is a share of what the `Fixed` leave."""
        return [Box(x, self.y, w, self.h) for x, w in _shared(self.x, self.w, parts, gap)]

    def rows(self, parts: int | Sequence[float], gap: float = 0) -> list["Box"]:
        return [Box(self.x, y, self.w, h) for y, h in _shared(self.y, self.h, parts, gap)]


def _shared(
    start: float, length: float, parts: int | Sequence[float], gap: float
) -> list[tuple[float, float]]:
    """Where each part starts, and its length."""
    if isinstance(parts, int):
        each = (length - gap * (parts - 1)) / parts
        return [(start + at * (each + gap), each) for at in range(parts)]
    fixed = sum(part for part in parts if isinstance(part, Fixed))
    shares = sum(part for part in parts if not isinstance(part, Fixed))
    unit = (length - gap * (len(parts) - 1) - fixed) / (shares or 1)
    spans = []
    for part in parts:
        spans.append((start, float(part) if isinstance(part, Fixed) else part * unit))
        start += spans[-1][1] + gap
    return spans


def around(cx: float, cy: float, w: float, h: float) -> Box:
    return Box(cx - w / 2, cy - h / 2, w, h)
