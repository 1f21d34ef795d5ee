"""What both set-ups are made of: a person's face and name, a bot, and the line that opens the house rules."""

from collections.abc import Callable
from typing import NamedTuple

from game.text.language import _
from game.ui import theme
from game.ui.art import Icon, Portrait
from game.ui.box import Box, Fixed
from game.ui.flow import Flow
from game.ui.measures import GAP, NOTE_TEXT, SMALL_GAP, TINY_GAP, WIDE_GAP, Measure
from game.ui.screen import Intent, Offer
from game.ui.sketch import Button, Field, Sketch, offered

_NAME_TEXT, _STYLE_TEXT = Measure(15, 15, 17), Measure(12, 12, 13)
_RULES_LINE, _RULES_TITLE, _ICON = Measure(62, 62, 72), Measure(20, 20, 24), 22


class Person(NamedTuple):
    name: str  # as the table shows it
    typed: str
    face: str
    rename: Callable[[str], None]
    choose_face: Intent


def draw_person(sketch: Sketch, box: Box, id: str, person: Person, dim: bool = False) -> None:
    face, name = box.cut_left(box.h, SMALL_GAP)
    choose = _("Choose a face: {name}", name=person.name)
    sketch.button(face, Button(f"{id}.face", choose, person.choose_face, "tool", caption=""))
    sketch.decor(f"{id}.portrait", face.inset(TINY_GAP), Portrait(person.face, dim))
    label, placeholder = _("Name: {name}", name=person.name), _("{name} (type a name)", name=person.name)
    if sketch.text_width(placeholder, 16) > name.inset(WIDE_GAP).w:
        placeholder = _("Type a name")
    sketch.field(name, Field(f"{id}.field", label, person.typed, person.rename, placeholder))


def draw_bot(sketch: Sketch, box: Box, offer: Offer, face: str) -> None:
    """The offer has its name, and its style for a short label."""
    id, style = offer.id, offer.short or ""
    button = offered(offer, "tool")._replace(label=f"{offer.label}: {style}", caption="")
    sketch.button(box, button)
    portrait, words = box.cut_left(box.h, SMALL_GAP)
    above, below = words.inset(0, SMALL_GAP).cut_right(TINY_GAP)[1].rows((5, 4))
    ink = theme.BUTTONS[button.face][1]
    sketch.decor(f"{id}.portrait", portrait.inset(TINY_GAP), Portrait(face))
    sketch.text(f"{id}.name", above, offer.label, _NAME_TEXT, ink, bold=True, align=0)
    sketch.text(f"{id}.style", below, style, _STYLE_TEXT, ink if offer.selected else theme.MUTED, align=0)


def draw_rules_line(flow: Flow, offer: Offer) -> None:
    (sketch, box), id, summary = flow.block(_RULES_LINE), offer.id, offer.short or ""
    sketch.button(box, offered(offer)._replace(label=f"{offer.label}: {summary}", caption=""))
    icon, words, arrow = box.inset(WIDE_GAP, SMALL_GAP).columns(
        (Fixed(_ICON), 1, Fixed(_ICON)), GAP + SMALL_GAP
    )
    if sketch.text_width(summary, NOTE_TEXT) < words.w:
        words = words.inset(0, GAP)
    above, below = words.cut_top(sketch[_RULES_TITLE])
    sketch.decor(f"{id}.icon", icon.centred(_ICON, _ICON), Icon("rules", theme.GOLD))
    sketch.text(f"{id}.name", above, offer.label, _NAME_TEXT, bold=True, align=0)
    sketch.text(f"{id}.summary", below, summary, NOTE_TEXT, theme.MUTED, align=0)
    sketch.decor(f"{id}.arrow", arrow.centred(_ICON, _ICON), Icon("next", theme.MUTED))
