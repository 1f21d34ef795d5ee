"""What a scene draws with: a growing list of nodes."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from game.ui import theme
from game.ui.art import Art, ButtonFace, CardBack, CardFace, Icon, Panel, Text
from game.ui.box import Box
from game.ui.measures import (
    BUTTON_TEXT,
    CARD_SHAPE,
    GAP,
    MARGIN_X,
    MARGIN_Y,
    SMALLEST_TEXT,
    TARGET,
    TINY_GAP,
    Length,
    Measure,
    shape_of,
)
from game.ui.nodes import Entrance, Layer, Node, Role
from game.ui.ruler import LEADING, Ruler
from game.ui.screen import Offer
from game.ui.theme import Colour

_CAPTION_INSET, _PRICE_INSET, _FIELD_INSET = (3, 2), (3, 4), (10, 11)
_PADDING, _TIGHT_PADDING = 28, 6  # a button's width beyond its caption's
_ICON, _ICON_GAP = 20, 5
_ICON_ROOM = _ICON + _ICON_GAP + 1
_CAPTION_UNDER_ICON = 18
_CARET_WIDTH = 2


class Button(NamedTuple):
    id: str
    label: str
    intent: Callable[[], None]
    kind: str = "plain"
    price: str = ""  # a second line
    reason: str = ""
    icon: str = ""
    caption: str | None = None  # what is painted, where that is shorter than the label
    selected: bool | None = None
    repeats: bool = False
    note: str = ""  # a small second line, which says what it does. The price then joins the first

    @property
    def painted(self) -> str:
        return self.label if self.caption is None else self.caption

    @property
    def face(self) -> str:
        """Its key in `theme.BUTTONS`."""
        return "primary" if self.selected else "disabled" if self.reason else self.kind


class Tile(NamedTuple):
    """A button with a row of pictures over its caption. Cards keep their shape, and the rest are square."""

    button: Button
    pictures: Sequence[Art]


class Field(NamedTuple):
    id: str
    label: str
    value: str
    edit: Callable[[str], None]  # takes the whole new text
    placeholder: str = ""


def offered(offer: Offer, kind: str = "plain") -> Button:
    return Button(offer.id, offer.label, offer.intent, kind, reason=offer.reason, selected=offer.selected)


class Sketch:
    def __init__(
        self, window: Box, ruler: Ruler, attention: str | None = None, focus: str | None = None
    ) -> None:
        self.window, self.ruler, self.focus = window, ruler, focus
        self.attention = attention  # the control under the pointer, or else in focus
        self.composing = ""  # not yet confirmed, at the end of the field in focus
        self.shape = shape_of(window)
        self.nodes: list[Node] = []
        self._layer = Layer.BASE

    def __getitem__(self, length: Length) -> float:
        return length[self.shape] if isinstance(length, Measure) else length

    @property
    def page(self) -> Box:
        """The window, less its margins."""
        return self.window.inset(self[MARGIN_X], self[MARGIN_Y])

    def blank(self) -> "Sketch":
        """Another for the same window, with nothing on it."""
        blank = Sketch(self.window, self.ruler, self.attention, self.focus)
        blank.composing = self.composing
        return blank

    @contextmanager
    def on(self, layer: Layer) -> Iterator[None]:
        before, self._layer = self._layer, layer
        yield
        self._layer = before

    def decor(
        self, id: str, box: Box, art: Art, entrance: Entrance | None = None, layer: Layer | None = None
    ) -> None:
        layer = self._layer if layer is None else layer
        self.nodes.append(Node(id, Role.DECOR, box, "", art, layer, entrance=entrance))

    def speak(self, id: str, box: Box, label: str, role: Role = Role.TEXT) -> None:
        """Words for a screen reader, where the picture says it another way."""
        self.nodes.append(Node(id, role, box, label))

    def text(
        self,
        id: str,
        box: Box,
        text: str,
        size: Length,
        colour: Colour = theme.CREAM,
        *,
        bold: bool = False,
        align: float = 0.5,
        role: Role = Role.DECOR,
        number: int | None = None,
        entrance: Entrance | None = None,
    ) -> None:
        lines, fitted, cut = self.ruler.fit(text, self._size(text, size, bold, box), bold, box.w, box.h)
        art = Text(lines, fitted, colour, bold, align, number, cut)
        self.nodes.append(Node(id, role, box, text, art, self._layer, entrance=entrance))

    def _size(self, text: str, wanted: Length, bold: bool, box: Box) -> int:
        """The size to try first. With large text it grows to fill its box, but one line never becomes two."""
        size = max(SMALLEST_TEXT, round(self[wanted]))
        if size >= self.ruler.least_text:
            return size
        width = self.ruler.width(text, size, bold)
        widest = size * box.w / (width + 2) if width <= box.w else self.ruler.least_text
        return max(size, int(min(self.ruler.least_text, box.h / LEADING, widest)))

    def text_width(self, text: str, size: Length, bold: bool = False) -> float:
        return self.ruler.width(text, round(self[size]), bold)

    def button(self, box: Box, button: Button, size: Length = BUTTON_TEXT) -> None:
        looks = button._replace(intent=nothing)
        face, *parts = _button_nodes(self.window, self.ruler, self._layer, box, looks, self[size])
        self.nodes += (face._replace(intent=button.intent), *parts)

    def _button(self, box: Box, button: Button, size: float) -> None:
        id, label = button.id, f"{button.label} {button.price}".strip()
        label += f" ({button.note})" if button.note else ""
        behaviour = (button.reason, button.intent, button.selected, button.repeats)
        self.nodes.append(Node(id, Role.BUTTON, box, label, ButtonFace(button.face), self._layer, *behaviour))
        ink, inner = theme.BUTTONS[button.face][1], box.inset(*_CAPTION_INSET)
        if button.icon:
            inner = self._icon(button, inner, size, ink)
        if button.note:
            inner, below = box.inset(*_PRICE_INSET).rows((4, 3))
            self.text(f"{id}.note", below, button.note, size - 4, ink)
            button = button._replace(caption=f"{button.painted} {button.price}".strip())
        elif button.price:
            inner, below = box.inset(*_PRICE_INSET).rows(2)
            self.text(f"{id}.price", below, button.price, size + 2, ink, bold=True)
            size -= 1
        if button.painted:
            self.text(f"{id}.caption", inner, button.painted, size, ink, bold=button.kind != "tool")

    def _icon(self, button: Button, inner: Box, size: float, ink: Colour) -> Box:
        """Beside the caption where there is room, and else above it. Returns the caption's box."""
        width = self.text_width(button.painted, size, button.kind != "tool") + 1 + _ICON_ROOM
        if not button.painted:
            place = inner
        elif width <= inner.inset(TINY_GAP).w and round(size) > SMALLEST_TEXT:
            place, inner = inner.narrowed(width).cut_left(_ICON, _ICON_GAP)
        else:
            place, inner = inner.inset(-TINY_GAP, 1).cut_top(inner.h - _CAPTION_UNDER_ICON)
        tint = theme.GOLD if button.kind == "tool" and ink == theme.CREAM else ink
        self.decor(f"{button.id}.icon", place.centred(_ICON, _ICON), Icon(button.icon, tint))
        return inner

    def tile(self, box: Box, tile: Tile, size: Length = BUTTON_TEXT) -> None:
        button, pictures = tile
        self.button(box, button._replace(caption=""))
        inner, ink = box.inset(*_PRICE_INSET), theme.BUTTONS[button.face][1]
        lines = self.ruler.wrap(button.painted, round(self[size]), True, inner.w)
        below, above = inner.cut_bottom(min(2, len(lines)) * self[size] * LEADING + TINY_GAP)
        self.text(f"{button.id}.caption", below, button.painted, size, ink, bold=True)
        if pictures:
            self.pictures(button.id, above.inset(TINY_GAP), pictures)

    def pictures(self, id: str, box: Box, pictures: Sequence[Art]) -> None:
        """A centred row, as tall as the box. Where it is too long, the pictures overlap."""
        w = min(box.w, box.h / CARD_SHAPE if isinstance(pictures[0], CardFace | CardBack) else box.h)
        row = box.narrowed(len(pictures) * (w + TINY_GAP) - TINY_GAP)
        for at, picture in enumerate(pictures):
            x = row.x + at * (row.w - w) / max(1, len(pictures) - 1)
            self.decor(f"{id}.{at}", Box(x, row.y, w, row.h), picture)

    def field(self, box: Box, field: Field) -> None:
        id, label, typed, edit, placeholder = field
        face, words = ButtonFace("field"), box.inset(*_FIELD_INSET)
        self.nodes.append(Node(id, Role.FIELD, box, label, face, self._layer, value=typed, edit=edit))
        typed += self.composing if self.focus == id else ""
        shown = self.ruler.tail(typed, BUTTON_TEXT, words.w) if self.focus == id else typed
        colour = theme.CREAM if typed else theme.MUTED
        self.text(f"{id}.typed", words, shown or placeholder, BUTTON_TEXT, colour, align=0)
        if self.focus == id:
            x = words.x + (self.text_width(shown, BUTTON_TEXT) if typed else -_CARET_WIDTH - 1)
            self.decor(f"{id}.caret", Box(x, words.y, _CARET_WIDTH, words.h), Panel(theme.GOLD, None, 0))
            if self.composing:
                w = min(x - words.x, self.text_width(self.composing, BUTTON_TEXT))
                self.decor(
                    f"{id}.composing", Box(x - w, words.bottom, w, _CARET_WIDTH), Panel(theme.GOLD, None, 0)
                )

    def buttons(self, box: Box, buttons: list[Button], size: Length = BUTTON_TEXT, gap: Length = GAP) -> None:
        """One row that fills the box."""
        widths = [self.natural_width(button, size) for button in buttons]
        spare = box.w - self.row_width(buttons, size, gap)
        # Spare room is shared evenly; a shortfall comes out of the wide ones.
        shares = [1.0 if spare >= 0 else width - TARGET for width in widths]
        widths = [
            width + spare * share / (sum(shares) or 1) for width, share in zip(widths, shares, strict=True)
        ]
        for place, button in zip(box.columns(widths, self[gap]), buttons, strict=True):
            self.button(place, button, size)

    def natural_width(self, button: Button, size: Length = BUTTON_TEXT) -> float:
        if not button.painted:
            return TARGET
        tight = self[size] <= SMALLEST_TEXT
        beside = _ICON_ROOM if button.icon and not tight else 0
        caption = self.text_width(button.painted, size, button.kind != "tool")
        return max(TARGET, caption + beside + (_TIGHT_PADDING if tight else _PADDING))

    def row_width(self, buttons: list[Button], size: Length = BUTTON_TEXT, gap: Length = GAP) -> float:
        return sum(self.natural_width(button, size) + self[gap] for button in buttons) - self[gap]


def nothing() -> None:
    """Stands in a cache for a button's intent, which is a new function at every build."""


@lru_cache(maxsize=256)
def _button_nodes(
    window: Box, ruler: Ruler, layer: Layer, box: Box, button: Button, size: float
) -> tuple[Node, ...]:
    """Most buttons are the same from one build to the next."""
    sketch = Sketch(window, ruler)
    with sketch.on(layer):
        sketch._button(box, button, size)
    return tuple(sketch.nodes)
