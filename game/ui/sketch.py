"""What a scene draws with: a growing list of nodes."""

from collections.abc import Callable
from typing import NamedTuple

from game.session.screens import Offer
from game.ui import theme
from game.ui.art import Art, ButtonFace, Icon, Text
from game.ui.box import Box
from game.ui.nodes import Entrance, Node, Role
from game.ui.ruler import Ruler
from game.ui.theme import SMALLEST_TARGET, SMALLEST_TEXT, Colour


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


def offered(offer: Offer, kind: str = "plain") -> Button:
    return Button(offer.id, offer.label, offer.intent, kind, reason=offer.reason, selected=offer.selected)


class Sketch:
    def __init__(self, window: Box, ruler: Ruler, attention: str | None) -> None:
        self.window, self.ruler = window, ruler
        self.attention = attention  # the control under the pointer, or else in focus
        self.roomy = window.w >= 900 and window.h >= 560
        self.nodes: list[Node] = []
        self.layer = 0

    def decor(self, id: str, box: Box, art: Art, entrance: Entrance | None = None, lift: int = 0) -> None:
        self.nodes.append(Node(id, Role.DECOR, box, "", art, self.layer + lift, entrance=entrance))

    def speak(self, id: str, box: Box, label: str, role: Role = Role.TEXT) -> None:
        """Words for a screen reader, where the picture says it another way."""
        self.nodes.append(Node(id, role, box, label))

    def text(
        self,
        id: str,
        box: Box,
        text: str,
        size: float,
        colour: Colour = theme.CREAM,
        *,
        bold: bool = False,
        align: float = 0.5,
        role: Role = Role.DECOR,
        number: int | None = None,
        entrance: Entrance | None = None,
    ) -> None:
        lines, fitted, cut = self.ruler.fit(text, max(SMALLEST_TEXT, round(size)), bold, box.w, box.h)
        art = Text(lines, fitted, colour, bold, align, number, cut)
        self.nodes.append(Node(id, role, box, text, art, self.layer, entrance=entrance))

    def button(self, box: Box, button: Button, size: float = 16) -> None:
        id, kind = button.id, "disabled" if button.reason else "primary" if button.selected else button.kind
        label = f"{button.label} {button.price}".strip()
        behaviour = (button.reason, button.intent, button.selected, button.repeats)
        self.nodes.append(Node(id, Role.BUTTON, box, label, ButtonFace(kind), self.layer, *behaviour))
        ink = theme.BUTTONS[kind][1]
        caption = button.label if button.caption is None else button.caption
        inner = box.inset(3, 2)
        if button.icon:
            inner = self._icon(button, inner, caption, round(size), ink)
        if button.price:
            inner, below = box.inset(3, 4).rows(2)
            self.text(f"{id}.price", below, button.price, size + 2, ink, bold=True)
            size -= 1
        if caption:
            self.text(f"{id}.caption", inner, caption, size, ink, bold=button.kind != "tool")

    def _icon(self, button: Button, inner: Box, caption: str, size: int, ink: Colour) -> Box:
        """Beside the caption where there is room, and else above it. Returns the caption's box."""
        width = self.ruler.width(caption, size, button.kind != "tool") + 1
        if not caption:
            place = inner
        elif width + 30 <= inner.w and size > SMALLEST_TEXT:
            place, inner = inner.narrowed(width + 26).cut_left(20, 5)
        else:
            place, inner = inner.inset(-2, 1).cut_top(inner.h - 18)
        tint = theme.GOLD if button.kind == "tool" and ink == theme.CREAM else ink
        self.decor(f"{button.id}.icon", place.centred(20, 20), Icon(button.icon, tint))
        return inner

    def buttons(self, box: Box, buttons: list[Button], size: float = 16, gap: float = 6) -> None:
        """One row that fills the box."""
        widths = [self.natural_width(button, size) for button in buttons]
        spare = box.w - self.row_width(buttons, size, gap)
        # Spare room is shared evenly; a shortfall comes out of the wide ones.
        shares = [1.0 if spare >= 0 else width - SMALLEST_TARGET for width in widths]
        widths = [
            width + spare * share / (sum(shares) or 1) for width, share in zip(widths, shares, strict=True)
        ]
        for place, button in zip(box.columns(widths, gap), buttons, strict=True):
            self.button(place, button, size)

    def natural_width(self, button: Button, size: float) -> float:
        caption = button.label if button.caption is None else button.caption
        if not caption:
            return SMALLEST_TARGET
        beside = 26 if button.icon and size > SMALLEST_TEXT else 0
        padding = 28 if size > SMALLEST_TEXT else 6
        width = self.ruler.width(caption, round(size), button.kind != "tool") + beside + padding
        return max(SMALLEST_TARGET, width)

    def row_width(self, buttons: list[Button], size: float, gap: float = 6) -> float:
        return sum(self.natural_width(button, size) + gap for button in buttons) - gap
