"""A sheet's body: blocks that are drawn at the origin, then dealt into columns."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from game.ui import theme
from game.ui.box import Box
from game.ui.nodes import Node, Role
from game.ui.ruler import LEADING
from game.ui.sketch import Button, Sketch
from game.ui.theme import SMALLEST_TARGET, Colour

T = TypeVar("T")


class Block(NamedTuple):
    nodes: list[Node]
    height: float
    leads: bool  # it must not end a column


class Flow:
    def __init__(self, sketch: Sketch, width: float, tallest: float) -> None:
        self._sketch = sketch
        self.width, self.tallest = width, tallest
        self.size = 16 if sketch.roomy else 14
        self.gap = 7 if sketch.roomy else 6
        self.blocks: list[Block] = []

    def block(self, height: float, leads: bool = False) -> tuple[Sketch, Box]:
        sketch = Sketch(self._sketch.window, self._sketch.ruler, self._sketch.attention)
        self.blocks.append(Block(sketch.nodes, height, leads))
        return sketch, Box(0, 0, self.width, height)

    def heading(self, text: str) -> None:
        sketch, box = self.block(self.size * 1.5, leads=True)
        sketch.text(self._id(), box, text, self.size + 2, theme.GOLD, bold=True, align=0, role=Role.HEADING)

    def paragraph(self, text: str, colour: Colour = theme.CREAM) -> None:
        lines = self._sketch.ruler.wrap(text, self.size, False, self.width)
        sketch, box = self.block(min(self.tallest, len(lines) * self.size * LEADING))
        sketch.text(self._id(), box, text, self.size, colour, align=0, role=Role.TEXT)

    def button(self, button: Button) -> None:
        sketch, box = self.block(SMALLEST_TARGET)
        sketch.button(box, button, self.size)

    def choice(
        self,
        id: str,
        title: str,
        options: Sequence[tuple[T, str]],
        chosen: T,
        choose: Callable[[T], None],
        note: str = "",
    ) -> None:
        """A setting, with a button for each of its values."""
        rows = [options[at : at + 4] for at in range(0, len(options), 4)] if len(options) > 5 else [options]
        line = self.size * 1.45
        noted = 38 if note else 0  # the same for every note, so that choosing moves nothing
        sketch, box = self.block(line + len(rows) * (SMALLEST_TARGET + 4) - 4 + noted)
        heading, box = box.cut_top(line)
        below, box = box.cut_bottom(noted)
        sketch.text(f"{id}.title", heading, title, self.size, theme.MUTED, align=0, role=Role.TEXT)
        for row, line_box in zip(rows, box.rows(len(rows), 4), strict=True):
            for (value, name), place in zip(row, line_box.columns([1] * len(row), 4), strict=True):
                label, selected = f"{name} ({title})", value == chosen
                option = Button(
                    f"{id}={value}", label, partial(choose, value), caption=name, selected=selected
                )
                sketch.button(place, option, self.size - 1)
        if note:
            sketch.text(f"{id}.note", below.inset(0, 2), note, self.size - 1, align=0, role=Role.TEXT)

    def _id(self) -> str:
        return f"block{len(self.blocks)}"


def into_columns(
    blocks: list[Block], tallest: float, across: int, gap: float
) -> tuple[list[list[Block]], float]:
    """The columns, and their height. Columns that fit on one page are evened out."""
    columns = _filled(blocks, tallest, gap)
    if len(columns) > across:
        return columns, tallest
    height = max(_height(column, gap) for column in columns)
    while across > 1 and len(shorter := _filled(blocks, height - 1, gap)) <= across:
        lower = max(_height(column, gap) for column in shorter)
        if lower >= height:
            break
        columns, height = shorter, lower
    return columns, height


def _filled(blocks: list[Block], tallest: float, gap: float) -> list[list[Block]]:
    columns: list[list[Block]] = [[]]
    for at, block in enumerate(blocks):
        together = blocks[at : at + 1 + block.leads]
        if columns[-1] and _height(columns[-1] + together, gap) > tallest:
            columns.append([])
        columns[-1].append(block)
    return columns


def _height(column: list[Block], gap: float) -> float:
    return sum(block.height + gap for block in column) - gap
