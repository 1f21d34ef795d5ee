"""A house rule as a card: a picture and a title, over a button for each of its values."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from game.engine.cards import cards
from game.engine.rules import RANGES, Rules
from game.text.language import _
from game.ui import theme
from game.ui.art import Art, CardFace, Panel
from game.ui.box import Box
from game.ui.flow import Flow
from game.ui.measures import GAP, SMALL_GAP, TARGET, WIDE_GAP, Measure
from game.ui.nodes import Role
from game.ui.sheets.variations import WIDE_FROM, Change, draw_cards
from game.ui.sketch import Button, Sketch

TITLE_TEXT, NOTE_TEXT = Measure(14, 14, 18), Measure(12, 12, 14)
_HEIGHT, _PICTURE, _INSET = Measure(104, 104, 146), Measure(68, 68, 104), Measure(GAP, GAP, WIDE_GAP)
_WORDS = 52  # the most height that a title and its note take


class Choice(NamedTuple):
    id: str
    title: str
    note: str
    pictures: Sequence[Art]
    options: Sequence[tuple[object, str]]  # each value, and its name
    chosen: object
    choose: Callable[[Any], None]
    reason: str = ""  # why it cannot be changed


def rule_choice(
    rules: Rules, change: Change, key: str, title: str, note: str, pictures: Sequence[Art], *names: str
) -> Choice:
    """`names` are those of its values in `RANGES`, or of False and True."""

    def choose(value: Any) -> None:
        change(rules._replace(**{key: value}))

    options = list(zip(RANGES.get(key, (False, True)), names, strict=True))
    return Choice(key, title, note, pictures, options, getattr(rules, key), choose)


def a23_choice(rules: Rules, change: Change, four_colour: bool) -> Choice:
    about = (_("The run A-2-3"), _("Where it ranks among the runs"), faces("As 2h 3c", four_colour))
    return rule_choice(rules, change, "a23", *about, _("Below A-K-Q"), _("Highest"), _("Below 4-3-2"))


def faces(notation: str, four_colour: bool) -> list[Art]:
    return [CardFace(card, four_colour, jumbo=True) for card in cards(notation)]


def draw_choices(flow: Flow, choices: Sequence[Choice]) -> None:
    across = min(len(choices), 2 if flow.width >= WIDE_FROM else 1)
    for sketch, box, choice in flow.grid(choices, _HEIGHT, across):
        sketch.decor(f"{choice.id}.panel", box, Panel(theme.NIGHT))
        row, above = box.inset(sketch[_INSET]).cut_bottom(TARGET, sketch[_INSET] - 2)
        picture, words = above.cut_left(sketch[_PICTURE], sketch[_INSET])
        draw_cards(
            sketch,
            f"{choice.id}.picture",
            picture.centred(picture.w, min(picture.h, _WORDS)),
            choice.pictures,
        )
        words, note = words.centred(words.w, min(words.h, _WORDS)).rows(2)
        sketch.text(f"{choice.id}.note", note, choice.note, NOTE_TEXT, theme.MUTED, align=0, role=Role.TEXT)
        sketch.text(f"{choice.id}.title", words, choice.title, TITLE_TEXT, bold=True, align=0, role=Role.TEXT)
        draw_options(sketch, row, choice, flow.size - 1)


def draw_options(sketch: Sketch, row: Box, choice: Choice, size: int) -> None:
    for (value, name), place in zip(choice.options, row.columns(len(choice.options), SMALL_GAP), strict=True):
        option = Button(
            f"{choice.id}={value}",
            f"{name} ({choice.title})",
            partial(choice.choose, value),
            reason=choice.reason,
            caption=name,
            selected=value == choice.chosen and not choice.reason,
        )
        sketch.button(place, option, size)
