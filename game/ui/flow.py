"""A sheet's body: blocks that are each drawn at the origin, then stacked in one column or two."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from game.engine.cards import Card
from game.text.hands import card_name
from game.ui import theme
from game.ui.art import CardFace
from game.ui.box import Box
from game.ui.measures import BODY_TEXT, CARD_SHAPE, GAP, SMALL_GAP, TARGET, TINY_GAP, Length, Measure
from game.ui.nodes import Node, Role
from game.ui.ruler import LEADING
from game.ui.sketch import Button, Field, Sketch, Tile
from game.ui.theme import Colour

T = TypeVar("T")

_BLOCK_GAP = Measure(6, 6, 7)
_GUTTER = 24  # between columns
_HEADING_LINE, _LABEL_LINE = 1.5, 1.45  # in text sizes
_OPTIONS_IN_ONE_ROW, _OPTIONS_IN_EACH_ROW = 5, 4
_CHOICE_NOTE = 38  # the same for every note, so that choosing moves nothing
_TILE_WIDTH, _TILE_HEIGHT = 100, Measure(88, 88, 104)
_CARD_HEIGHT = Measure(46.4, 46.4, 53.6)
_CARD_GAP, _AFTER_CARDS = 3, 11


class Block(NamedTuple):
    nodes: list[Node]
    height: float
    keep_with_next: bool


class Flow:
    def __init__(self, sketch: Sketch, width: float, tallest: float, columns: int, four_colour: bool) -> None:
        self._sketch, self._columns, self._four_colour = sketch, columns, four_colour
        self.sketch = sketch  # to measure with
        self.width = (width - _GUTTER * (columns - 1)) / columns
        self.tallest = tallest  # the most that shows at once
        self.size = max(round(sketch[BODY_TEXT]), sketch.ruler.least_text)
        self.gap = sketch[_BLOCK_GAP]
        self.blocks: list[Block] = []

    def block(self, height: Length, keep_with_next: bool = False) -> tuple[Sketch, Box]:
        """A box of the column's width, and a sketch to draw anything in it."""
        sketch, height = self._sketch.blank(), self._sketch[height]
        self.blocks.append(Block(sketch.nodes, height, keep_with_next))
        return sketch, Box(0, 0, self.width, height)

    def heading(self, text: str) -> None:
        sketch, box = self.block(self.size * _HEADING_LINE, keep_with_next=True)
        sketch.text(self._id(), box, text, self.size + 2, theme.GOLD, bold=True, align=0, role=Role.HEADING)

    def paragraph(self, text: str, colour: Colour = theme.CREAM, keep_with_next: bool = False) -> None:
        lines = self._sketch.ruler.wrap(text, self.size, False, self.width)
        sketch, box = self.block(len(lines) * self.size * LEADING, keep_with_next)
        sketch.text(self._id(), box, text, self.size, colour, align=0, role=Role.TEXT)

    def button(self, button: Button) -> None:
        self.buttons([button])

    def buttons(self, buttons: Sequence[Button], across: int = 0) -> None:
        """A grid of equal buttons: so many `across`, or else as many as fit."""
        widest = max((self._sketch.natural_width(button, self.size) for button in buttons), default=TARGET)
        for sketch, box, button in self.grid(buttons, TARGET, across or self._fitting(widest, len(buttons))):
            sketch.button(box, button, self.size)

    def tiles(self, tiles: Sequence[Tile], across: int = 0) -> None:
        """A grid of buttons with pictures."""
        across = across or self._fitting(_TILE_WIDTH, len(tiles))
        for sketch, box, tile in self.grid(tiles, _TILE_HEIGHT, across):
            sketch.tile(box, tile, self.size - 1)

    def grid(self, items: Sequence[T], height: Length, across: int) -> Iterator[tuple[Sketch, Box, T]]:
        """A cell for each item. The rows stay together in one column."""
        for first in range(0, len(items), across):
            sketch, row = self.block(height, keep_with_next=first + across < len(items))
            for box, item in zip(row.columns(across, GAP), items[first : first + across], strict=False):
                yield sketch, box, item

    def cards(self, id: str, cards: Sequence[Card | CardFace], title: str = "", note: str = "") -> None:
        """A row of cards, with any words beside it."""
        sketch, box = self.block(_CARD_HEIGHT)
        faces = [
            card if isinstance(card, CardFace) else CardFace(card, self._four_colour, jumbo=True)
            for card in cards
        ]
        words, names = ": ".join(filter(None, (title, note))), ", ".join(card_name(f.card) for f in faces)
        sketch.speak(id, box, f"{words.rstrip('.।')}. {names}." if words else f"{names}.")
        w = box.h / CARD_SHAPE
        step = min(w + _CARD_GAP, (box.w - w) / max(1, len(faces) - 1))
        for at, face in enumerate(faces):
            sketch.decor(f"{id}.{at}", Box(at * step, 0, w, box.h), face)
        beside = box.inset(0, _CARD_GAP).cut_left(len(faces) * step + _AFTER_CARDS)[1]
        above, below = beside.rows(2) if title and note else (beside, beside)
        if title:
            sketch.text(f"{id}.name", above, title, self.size + 1, bold=True, align=0)
        if note:
            sketch.text(f"{id}.note", below, note, self.size, theme.MUTED, align=0)

    def field(self, field: Field) -> None:
        """One line to type in, under its label."""
        sketch, box = self.block(self.size * _LABEL_LINE + TARGET)
        label, box = box.cut_top(self.size * _LABEL_LINE)
        sketch.text(f"{field.id}.title", label, field.label, self.size, theme.MUTED, align=0)
        sketch.field(box, field)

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
        across = len(options) if len(options) <= _OPTIONS_IN_ONE_ROW else _OPTIONS_IN_EACH_ROW
        rows = [options[at : at + across] for at in range(0, len(options), across)]
        line, noted = self.size * _LABEL_LINE, _CHOICE_NOTE if note else 0
        sketch, box = self.block(line + len(rows) * (TARGET + SMALL_GAP) - SMALL_GAP + noted)
        heading, box = box.cut_top(line)
        below, box = box.cut_bottom(noted)
        sketch.text(f"{id}.title", heading, title, self.size, theme.MUTED, align=0, role=Role.TEXT)
        for row, line_box in zip(rows, box.rows(len(rows), SMALL_GAP), strict=True):
            for (value, name), place in zip(row, line_box.columns(len(row), SMALL_GAP), strict=True):
                label, selected = f"{name} ({title})", value == chosen
                option = Button(
                    f"{id}={value}", label, partial(choose, value), caption=name, selected=selected
                )
                sketch.button(place, option, self.size - 1)
        if note:
            sketch.text(f"{id}.note", below.inset(0, TINY_GAP), note, self.size - 1, align=0, role=Role.TEXT)

    def arranged(self) -> tuple[list[Node], float]:
        """Every node in its place, and the height of them all. Two columns are made as even as they can be."""
        blocks, columns = self.blocks, [self.blocks]
        if self._columns == 2:
            breaks = [at for at in range(len(blocks), 0, -1) if not blocks[at - 1].keep_with_next]
            splits = ([blocks[:at], blocks[at:]] for at in breaks)
            columns = min(splits, key=self._height, default=columns)
        nodes = []
        for across, column in enumerate(columns):
            y = 0.0
            for block in column:
                nodes += [node.moved(across * (self.width + _GUTTER), y) for node in block.nodes]
                y += block.height + self.gap
        return nodes, self._height(columns)

    def _height(self, columns: list[list[Block]]) -> float:
        return max(sum(block.height + self.gap for block in column) - self.gap for column in columns)

    def _fitting(self, width: float, count: int) -> int:
        return max(1, min(count, int((self.width + GAP) // (width + GAP))))

    def _id(self) -> str:
        return f"block{len(self.blocks)}"
