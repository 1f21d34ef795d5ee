"""The sheets of an evening of real cards: who is playing, the ledger, and the offer to resume."""

from functools import partial
from typing import NamedTuple

from game.text.language import N_, _
from game.text.race import signed
from game.ui import theme
from game.ui.art import Panel, Portrait
from game.ui.box import Fixed
from game.ui.flow import Flow
from game.ui.measures import GAP, SMALL_GAP, SMALLEST_TEXT, TARGET, TINY_GAP, WIDE_GAP, Measure
from game.ui.screen import Offer
from game.ui.sheet import Sheet
from game.ui.sheets.seat_rows import Person, draw_person, draw_rules_line
from game.ui.sketch import Button, offered


class PersonRow(NamedTuple):
    person: int
    who: Person
    part: str  # such as "Dealer" or "Sits out"
    resting: bool
    offers: tuple[Offer, ...]


class LineupScreen(NamedTuple):
    note: str
    rows: tuple[PersonRow, ...]  # clockwise
    arrivals: tuple[Offer, ...]  # somebody new, then each who has left
    rules: Offer  # its short label sums them up
    start: Offer | None  # until the evening starts
    cautions: tuple[str, ...]


class LedgerLine(NamedTuple):
    name: str
    face: str
    net: int
    note: str  # such as "left"


class LedgerScreen(NamedTuple):
    title: str
    lines: tuple[LedgerLine, ...]
    note: str
    offers: tuple[Offer, ...]


class ResumeEveningScreen(NamedTuple):
    words: str
    faces: tuple[str, ...]
    offers: tuple[Offer, ...]  # the last is the main one


_PART_WIDTH, _PART_TEXT = Measure(84, 84, 104), 14
_LINE, _NET_WIDTH, _NET_TEXT = Measure(40, 36, 52), 110, Measure(22, 22, 28)
_FACES = 56


class LineupSheet(Sheet[LineupScreen]):
    heading = N_("Who is playing?")
    wide = False
    _open: int | None = None  # the person whose buttons show
    _listed = 0  # how many people, at the last build

    def refocus(self, focus: str | None) -> str | None:
        """A newcomer's name can be typed at once."""
        rows = self.screen.rows
        added, self._listed = focus == "add" and len(rows) > self._listed, len(rows)
        return super().refocus(f"person{rows[-1].person}.field" if added else focus)

    def footer(self) -> list[Button]:
        return self.buttons(_("Close") if self.screen.start else _("Done"), self.screen.start)

    def body(self, flow: Flow) -> None:
        screen = self.screen
        flow.paragraph(screen.note, theme.MUTED)
        for row in screen.rows:
            self._row(flow, row)
        add, *returns = screen.arrivals
        flow.button(offered(add)._replace(icon="more"))
        for offer in returns:
            flow.button(offered(offer, "tool"))
        draw_rules_line(flow, screen.rules)
        for caution in screen.cautions:
            flow.paragraph(caution, theme.MARIGOLD)

    def _row(self, flow: Flow, row: PersonRow) -> None:
        id, opened = f"person{row.person}", self._open == row.person
        sketch, box = flow.block(TARGET, keep_with_next=opened)
        part, who = box.cut_right(sketch[_PART_WIDTH], SMALL_GAP)
        draw_person(sketch, who, id, row.who, row.resting)
        more = _("{part}: {name}. Move, sit out or leave", part=row.part, name=row.who.name)
        toggle = partial(setattr, self, "_open", None if opened else row.person)
        sketch.button(
            part,
            Button(f"{id}.more", more, toggle, icon="menu", caption=row.part, selected=opened),
            _PART_TEXT,
        )
        if opened:
            sketch, box = flow.block(TARGET)
            for place, offer in zip(box.columns(len(row.offers), SMALL_GAP), row.offers, strict=True):
                button = offered(offer)._replace(label=f"{offer.label}: {row.who.name}", caption=offer.label)
                sketch.button(place, button, _PART_TEXT)


class LedgerSheet(Sheet[LedgerScreen]):
    wide = False

    def footer(self) -> list[Button]:
        return [*map(offered, self.screen.offers), Button("close", _("Close"), self.close, "primary")]

    def body(self, flow: Flow) -> None:
        for at, line in enumerate(self.screen.lines):
            self._line(flow, f"line{at}", line, line.net > 0 and line.net == self.screen.lines[0].net)
        flow.paragraph(self.screen.note, theme.MUTED)

    def _line(self, flow: Flow, id: str, line: LedgerLine, leads: bool) -> None:
        sketch, box = flow.block(_LINE)
        sketch.speak(id, box, f"{line.name}: {signed(line.net)} {line.note}".strip())
        sketch.decor(
            f"{id}.panel", box, Panel(theme.RAISED if leads else theme.NIGHT, theme.GOLD if leads else None)
        )
        face, name, net = box.cut_right(WIDE_GAP)[1].columns((Fixed(box.h), 1, Fixed(_NET_WIDTH)), GAP)
        sketch.decor(f"{id}.face", face.inset(TINY_GAP), Portrait(line.face, bool(line.note)))
        if line.note:
            name, below = name.rows((4, 3))
            sketch.text(f"{id}.note", below, line.note, SMALLEST_TEXT, theme.MUTED, align=0)
        sketch.text(f"{id}.name", name, line.name, flow.size + 3, bold=True, align=0)
        colour = theme.MINT if line.net > 0 else theme.ROSE if line.net else theme.CREAM
        sketch.text(f"{id}.net", net, signed(line.net), _NET_TEXT, colour, bold=True, align=1)


class ResumeEveningSheet(Sheet[ResumeEveningScreen]):
    heading = N_("Resume your evening?")
    wide = False

    def body(self, flow: Flow) -> None:
        sketch, box = flow.block(_FACES)
        sketch.pictures("faces", box, [Portrait(face) for face in self.screen.faces])
        flow.paragraph(self.screen.words)

    def footer(self) -> list[Button]:
        return self.buttons(_("Not now"), *self.screen.offers)
