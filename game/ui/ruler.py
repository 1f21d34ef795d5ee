"""Fitting words into boxes."""

from collections.abc import Callable
from functools import lru_cache

from game.ui.measures import SMALLEST_TEXT

LEADING = 1.3


class Ruler:
    def __init__(self, measure: Callable[[str, int, bool], float], least_text: int = SMALLEST_TEXT) -> None:
        """`measure` gives a text's width, from its size and boldness. Text is `least_text` or more, where that fits."""
        self.least_text = least_text
        self.width = lru_cache(maxsize=2048)(measure)
        self.wrap = lru_cache(maxsize=512)(self._wrap)
        self.fit = lru_cache(maxsize=512)(self._fit)

    def tail(self, text: str, size: int, width: float) -> str:
        """As much of the end of the text as fits on one line."""
        text = text[-max(1, int(width)) :]
        while len(text) > 1 and self.width(text, size, False) > width:
            text = "…" + text[2:]
        return text

    def _wrap(self, text: str, size: int, bold: bool, width: float) -> tuple[str, ...]:
        if self.width(text, size, bold) <= width:
            return (text,)
        lines: list[str] = []
        for word in text.split(" "):
            if lines and self.width(f"{lines[-1]} {word}", size, bold) <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return tuple(lines)

    def _fit(self, text: str, size: int, bold: bool, w: float, h: float) -> tuple[tuple[str, ...], int, bool]:
        """The lines at the largest size that fits, and whether they had to be cut even at the smallest."""
        while True:
            room = max(1, int(h / (size * LEADING) + 0.15))
            lines = self.wrap(text, size, bold, w)
            if (
                len(lines) <= room
                and size <= max(h, SMALLEST_TEXT)
                and all(self.width(line, size, bold) <= w for line in lines)
            ):
                return lines, size, False
            if size <= SMALLEST_TEXT:
                kept = (*lines[: room - 1], " ".join(lines[room - 1 :]))
                return tuple(self._shortened(line, size, bold, w) for line in kept if line), size, True
            size -= 1

    def _shortened(self, line: str, size: int, bold: bool, width: float) -> str:
        while len(line) > 1 and self.width(line, size, bold) > width:
            line = line[:-2].rstrip() + "…"
        return line
