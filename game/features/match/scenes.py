"""Draws a match's set-up, the offer to resume it, and the dealer's choice."""

from collections.abc import Callable
from functools import partial
from math import cos, pi, sin
from typing import NamedTuple

from game.engine.variations import STANDARD, Variation
from game.text.hands import variation_name, variation_rule
from game.text.language import N_, _
from game.ui import theme
from game.ui.art import CardBack, Panel, Portrait
from game.ui.box import Box, Fixed, around
from game.ui.flow import Flow
from game.ui.measures import CARD_SHAPE, SMALL_GAP, TARGET, Measure
from game.ui.screen import Intent, Offer
from game.ui.sheet import Sheet
from game.ui.sheets.seat_rows import Person, draw_bot, draw_person, draw_rules_line
from game.ui.sketch import Button, offered


class SeatRow(NamedTuple):
    face: str
    who: Person | Offer  # a bot is the offer to change it, with its style for a short label
    switch: Offer  # between person and bot; its short label says which it is
    remove: Offer


class SetupScreen(NamedTuple):
    rows: tuple[SeatRow, ...]  # clockwise
    namesakes: str
    arrivals: tuple[Offer, ...]  # a person, a bot, then each person just removed; none at a full table
    rules: Offer  # its short label sums them up
    start: Intent
    resume: Intent | None  # if a match is saved
    saved: str  # which match that is
    cautions: tuple[str, ...]


class ResumeScreen(NamedTuple):
    words: str
    resume: Intent
    decline: Intent


_TABLE, _FACE, _CARD = Measure(132, 150, 270), Measure(42, 44, 68), Measure(30, 30, 50)
_FAN = (-14, 0, 14)  # degrees
_RIM, _WOOD = 5, (92, 48, 28)
_KIND_WIDTH, _KIND_TEXT = Measure(58, 54, 76), Measure(13, 13, 15)


class ChoiceScreen(NamedTuple):
    dealer: str
    variations: tuple[Variation, ...]
    deal: Callable[[Variation], None]


class ResumeSheet(Sheet[ResumeScreen]):
    heading = N_("Resume your match?")
    wide = False

    def body(self, flow: Flow) -> None:
        flow.paragraph(self.screen.words)
        flow.paragraph(_("It stays saved until you start another."), theme.MUTED)

    def footer(self) -> list[Button]:
        resume = Button("resume", _("Resume match"), self.screen.resume, "primary")
        return [Button("close", _("Not now"), self.screen.decline), resume]


class SetupSheet(Sheet[SetupScreen]):
    heading = N_("Classic table")
    _listed = 0  # how many seats, at the last build

    def refocus(self, focus: str | None) -> str | None:
        """A newcomer's name can be typed at once. Where a button has gone, focus stays among the seats."""
        seats, listed, self._listed = len(self.screen.rows), self._listed, len(self.screen.rows)
        gone = focus not in {node.id for node in self.nodes}
        if seats > listed and focus == "add-person":
            focus = f"player{seats - 1}.field"
        elif listed and seats != listed and gone:
            focus = f"player{seats - 1}.kind"
        return super().refocus(focus)

    def footer(self) -> list[Button]:
        close, start = (
            Button("close", _("Close"), self.close),
            Button("start", _("Start match"), self.screen.start),
        )
        if resume := self.screen.resume:
            return [close, start, Button("resume", _("Resume match"), resume, "primary")]
        return [close, start._replace(kind="primary")]

    def body(self, flow: Flow) -> None:
        screen = self.screen
        if screen.saved:
            flow.paragraph(screen.saved, theme.MUTED, keep_with_next=True)
        self._table(flow)
        draw_rules_line(flow, screen.rules)
        for caution in screen.cautions:
            flow.paragraph(caution, theme.MARIGOLD)
        for seat, row in enumerate(screen.rows):
            self._row(flow, f"player{seat}", row)
        if screen.namesakes:
            flow.paragraph(screen.namesakes, theme.MARIGOLD, keep_with_next=True)
        if screen.arrivals:
            sketch, box = flow.block(TARGET, keep_with_next=True)
            sketch.buttons(
                box, [offered(offer)._replace(icon="more") for offer in screen.arrivals[:2]], flow.size
            )
        for offer in screen.arrivals[2:]:
            sketch, box = flow.block(TARGET, keep_with_next=True)
            sketch.button(box, offered(offer, "tool"), flow.size)

    def _table(self, flow: Flow) -> None:
        """Everyone round the cloth, as they will sit."""
        sketch, box = flow.block(_TABLE, keep_with_next=True)
        face, card, rows = sketch[_FACE], sketch[_CARD], self.screen.rows
        cloth = box.inset(face / 2 + SMALL_GAP)
        sketch.decor("rim", cloth, Panel(_WOOD, theme.BRASS, cloth.h / 2))
        sketch.decor("cloth", cloth.inset(_RIM), Panel(theme.FELT, theme.BRASS, cloth.h / 2 - _RIM))
        for at, tilt in enumerate(_FAN):
            place = cloth.centred(card, card * CARD_SHAPE).moved((at - 1) * card / 2, 0)
            sketch.decor(f"deck{at}", place, CardBack(tilt))
        for seat, row in enumerate(rows):
            x, y = _round_the_rim(cloth, seat / len(rows))
            sketch.decor(f"sitter{seat}", around(x, y, face, face), Portrait(row.face))

    def _row(self, flow: Flow, id: str, row: SeatRow) -> None:
        sketch, box = flow.block(TARGET, keep_with_next=True)
        who, kind, remove = box.columns((1, Fixed(sketch[_KIND_WIDTH]), Fixed(TARGET)), SMALL_GAP)
        if isinstance(row.who, Person):
            draw_person(sketch, who, id, row.who)
        else:
            draw_bot(sketch, who, row.who, row.face)
        sketch.button(kind, offered(row.switch)._replace(caption=row.switch.short), _KIND_TEXT)
        sketch.button(remove, offered(row.remove, "tool")._replace(icon="close", caption=""))


class ChoiceSheet(Sheet[ChoiceScreen]):
    heading = N_("Dealer’s choice")
    wide = False
    _chosen = STANDARD

    def body(self, flow: Flow) -> None:
        options = [(variation, variation_name(variation)) for variation in self.screen.variations]
        title = _("Dealer: {name}", name=self.screen.dealer)
        flow.choice("variation", title, options, self._chosen, self._choose, variation_rule(self._chosen))

    def footer(self) -> list[Button]:
        deal = Button("deal", _("Deal"), partial(self.screen.deal, self._chosen), "primary")
        return [Button("close", _("Back"), self.close), deal]

    def _choose(self, variation: Variation) -> None:
        self._chosen = variation


def _round_the_rim(cloth: Box, share: float) -> tuple[float, float]:
    """The point so far clockwise from the middle of the near side."""
    radius, side = cloth.h / 2, cloth.w - cloth.h
    half = side + pi * radius
    turned, along = divmod(share * 2 * half, half)  # the far half mirrors the near one
    angle = min(max((along - side / 2) / radius, 0), pi)
    x = min(along, half - along, side / 2) + radius * sin(angle)
    sign = -1 if turned else 1
    return cloth.cx - sign * x, cloth.cy + sign * radius * cos(angle)
