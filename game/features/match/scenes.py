"""Draws a match's set-up, the offer to resume it, who joins and leaves, and the dealer's choice."""

from collections.abc import Callable
from functools import partial
from math import cos, pi, sin
from typing import NamedTuple

from game.engine.rules import Rules
from game.engine.variations import Variation
from game.text.hands import variation_name
from game.text.language import N_, _
from game.ui import theme
from game.ui.art import CardBack, Panel, Portrait
from game.ui.box import Box, Fixed, around
from game.ui.flow import Flow
from game.ui.measures import CARD_SHAPE, NOTE_TEXT, SMALL_GAP, TARGET, TINY_GAP, Measure
from game.ui.screen import Intent, Offer
from game.ui.sheet import Sheet
from game.ui.sheets.seat_rows import Person, draw_bot, draw_person, draw_rules_line
from game.ui.sheets.variations import draw_explained, draw_tiles
from game.ui.sketch import Button, Sketch, offered


class SeatRow(NamedTuple):
    face: str
    who: Person | Offer  # a bot is the offer to change it, with its style for a short label
    switch: Offer  # between person and bot; its short label says which it is
    remove: Offer


class SetupScreen(NamedTuple):
    rows: tuple[SeatRow, ...]  # clockwise
    about_names: tuple[str, ...]  # cautions
    arrivals: tuple[Offer, ...]  # a person and a bot; none at a full table
    returns: tuple[Offer, ...]  # each person who lost a seat
    rules: Offer  # its short label sums them up
    levels: tuple[Offer, ...]
    start: Intent
    resume: Offer | None  # if a match is saved
    saved: str  # which match that is
    cautions: tuple[str, ...]


class ResumeScreen(NamedTuple):
    title: str
    words: str
    resume: Offer
    decline: Intent


class MemberRow(NamedTuple):
    id: str
    face: str
    name: str
    note: str
    newcomer: Person | None  # whose name and face can still be chosen
    hand_over: Offer | None  # or take back
    leave: Offer  # or come back
    away: bool = False


class PlayersScreen(NamedTuple):
    words: str
    rows: tuple[MemberRow, ...]
    cautions: tuple[str, ...]
    arrivals: tuple[Offer, ...]


_TABLE, _FACE, _CARD = Measure(120, 112, 236), Measure(40, 38, 64), Measure(30, 30, 46)
_FAN = (-14, 0, 14)  # degrees
_RIM, _WOOD = 5, (92, 48, 28)
_CHANGE_WIDTH = Measure(76, 76, 100)
_KIND_WIDTH, _KIND_TEXT = Measure(58, 54, 76), Measure(13, 13, 15)


class ChoiceScreen(NamedTuple):
    dealer: str
    rules: Rules
    variations: tuple[Variation, ...]
    deal: Callable[[Variation], None]


class ResumeSheet(Sheet[ResumeScreen]):
    wide = False

    def body(self, flow: Flow) -> None:
        flow.paragraph(self.screen.words)
        flow.paragraph(_("It stays saved until you start another."), theme.MUTED)

    def footer(self) -> list[Button]:
        return [Button("close", _("Not now"), self.screen.decline), offered(self.screen.resume, "primary")]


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
            return [close, start, offered(resume, "primary")]
        return [close, start._replace(kind="primary")]

    def body(self, flow: Flow) -> None:
        screen = self.screen
        if screen.saved:
            flow.paragraph(screen.saved, theme.MUTED, keep_with_next=True)
        self._table(flow)
        sketch, box = flow.block(TARGET, keep_with_next=True)
        for place, offer in zip(box.columns(len(screen.levels), SMALL_GAP), screen.levels, strict=True):
            sketch.button(place, offered(offer), _KIND_TEXT)
        draw_rules_line(flow, screen.rules)
        for caution in screen.cautions:
            flow.paragraph(caution, theme.MARIGOLD)
        for seat, row in enumerate(screen.rows):
            self._row(flow, f"player{seat}", row)
        for caution in screen.about_names:
            flow.paragraph(caution, theme.MARIGOLD, keep_with_next=True)
        if screen.arrivals:
            sketch, box = flow.block(TARGET, keep_with_next=True)
            sketch.buttons(
                box, [offered(offer)._replace(icon="more") for offer in screen.arrivals], flow.size
            )
        for offer in screen.returns:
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


class PlayersSheet(Sheet[PlayersScreen]):
    heading = N_("Who is playing?")
    wide = False
    _listed = 0  # how many rows, at the last build

    def refocus(self, focus: str | None) -> str | None:
        """A newcomer's name can be typed at once."""
        rows, listed, self._listed = self.screen.rows, self._listed, len(self.screen.rows)
        if 0 < listed < len(rows) and rows[-1].newcomer:
            focus = f"{rows[-1].id}.field"
        return super().refocus(focus)

    def footer(self) -> list[Button]:
        return self.buttons(_("Done"))

    def body(self, flow: Flow) -> None:
        flow.paragraph(self.screen.words, theme.MUTED)
        for row in self.screen.rows:
            self._row(flow, row)
        for caution in self.screen.cautions:
            flow.paragraph(caution, theme.MARIGOLD)
        flow.buttons([offered(offer)._replace(icon="more") for offer in self.screen.arrivals], across=2)

    def _row(self, flow: Flow, row: MemberRow) -> None:
        (sketch, box), id = flow.block(TARGET), row.id
        offers = list(filter(None, (row.hand_over, row.leave)))
        who, *places = box.columns((1, *[Fixed(sketch[_CHANGE_WIDTH])] * len(offers)), SMALL_GAP)
        if row.newcomer:
            draw_person(sketch, who, id, row.newcomer)
        else:
            self._member(sketch, who, row, flow.size)
        for place, offer in zip(places, offers, strict=True):
            sketch.button(place, offered(offer)._replace(caption=offer.short), _KIND_TEXT)

    def _member(self, sketch: Sketch, box: Box, row: MemberRow, size: int) -> None:
        id = row.id
        sketch.speak(id, box, f"{row.name}: {row.note}")
        face, words = box.cut_left(box.h, SMALL_GAP)
        above, below = words.inset(0, TINY_GAP).rows((5, 4))
        sketch.decor(f"{id}.portrait", face.inset(TINY_GAP), Portrait(row.face, row.away))
        ink = theme.MUTED if row.away else theme.CREAM
        sketch.text(f"{id}.name", above, row.name, size, ink, bold=True, align=0)
        sketch.text(f"{id}.note", below, row.note, NOTE_TEXT, theme.MUTED, align=0)


class ChoiceSheet(Sheet[ChoiceScreen]):
    heading = N_("Dealer’s choice")
    columns = 1
    _picked: Variation | None = None

    @property
    def _chosen(self) -> Variation:
        return self._picked or self.screen.variations[0]

    def body(self, flow: Flow) -> None:
        def tile(one: Variation) -> Button:
            pick = partial(setattr, self, "_picked", one)
            return Button(f"variation={one}", variation_name(one), pick, selected=one is self._chosen)

        rules, four_colour = self.screen.rules, self.around.four_colour
        flow.paragraph(_("Dealer: {name}", name=self.screen.dealer), theme.MUTED)
        draw_tiles(flow, [(one, tile(one)) for one in self.screen.variations], rules, four_colour)
        draw_explained(
            flow, rules._replace(variation=self._chosen), four_colour, among=self.screen.variations
        )

    def footer(self) -> list[Button]:
        deal = Button("deal", _("Deal"), partial(self.screen.deal, self._chosen), "primary")
        return [Button("close", _("Back"), self.close), deal]


def _round_the_rim(cloth: Box, share: float) -> tuple[float, float]:
    """The point so far clockwise from the middle of the near side."""
    radius, side = cloth.h / 2, cloth.w - cloth.h
    half = side + pi * radius
    turned, along = divmod(share * 2 * half, half)  # the far half mirrors the near one
    angle = min(max((along - side / 2) / radius, 0), pi)
    x = min(along, half - along, side / 2) + radius * sin(angle)
    sign = -1 if turned else 1
    return cloth.cx - sign * x, cloth.cy + sign * radius * cos(angle)
