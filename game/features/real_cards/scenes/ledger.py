"""The ledger, the correction of a deal's winner, and the list of kept evenings."""

from typing import NamedTuple

from game.text.language import N_, _
from game.text.race import signed
from game.ui import theme
from game.ui.art import Panel, Portrait
from game.ui.box import Fixed
from game.ui.flow import Flow
from game.ui.measures import GAP, SMALL_GAP, SMALLEST_TEXT, TINY_GAP, WIDE_GAP, Measure
from game.ui.nodes import Role
from game.ui.screen import Intent, Offer
from game.ui.sheet import Sheet
from game.ui.sheets.entry import draw_entry
from game.ui.sketch import Button, offered


class LedgerLine(NamedTuple):
    name: str
    face: str
    net: int
    note: str  # such as "has left"
    dim: bool = False


class Entry(NamedTuple):
    """A deal or an evening in a list, under its winner's face."""

    face: str
    offer: Offer


class LedgerScreen(NamedTuple):
    title: str
    lines: tuple[LedgerLine, ...]
    note: str
    deals: tuple[Entry, ...]  # the latest first
    more: tuple[Offer, ...]
    offers: tuple[Offer, ...]  # the last is the main one


class EveningsScreen(NamedTuple):
    totals: tuple[LedgerLine, ...]
    evenings: tuple[Entry, ...]
    note: str


class SeatResult(NamedTuple):
    name: str
    face: str
    gain: int
    wins: bool
    pick: Intent


class CorrectionScreen(NamedTuple):
    title: str
    result: str
    seats: tuple[SeatResult, ...]
    split: Offer
    correct: Offer


_LINE, _NET_WIDTH, _NET_TEXT = Measure(38, 36, 46), 110, Measure(22, 22, 28)
_FACE, _SEAT, _SEAT_WIDTH, _RESULT = 40, Measure(84, 72, 104), 100, 44


class LedgerSheet(Sheet[LedgerScreen]):
    def footer(self) -> list[Button]:
        return self.buttons(_("Back"), *self.screen.offers)

    def default_focus(self) -> tuple[str, ...]:
        return ("close",)  # a second Enter must not end the evening

    def body(self, flow: Flow) -> None:
        screen = self.screen
        _lines(flow, screen.lines, screen.note)
        if screen.deals:
            flow.heading(_("Deals: press one to correct its winner"))
        _entries(flow, screen.deals)
        for offer in screen.more:
            flow.button(offered(offer))


class EveningsSheet(Sheet[EveningsScreen]):
    heading = N_("Kept evenings and totals")

    def footer(self) -> list[Button]:
        return [Button("close", _("Back"), self.close)]

    def body(self, flow: Flow) -> None:
        _lines(flow, self.screen.totals, self.screen.note)
        _entries(flow, self.screen.evenings)


def _entries(flow: Flow, entries: tuple[Entry, ...]) -> None:
    """They stay in one column."""
    for face, offer in entries:
        draw_entry(flow, offer, [Portrait(face)], _FACE, _FACE)
        flow.blocks[-1] = flow.blocks[-1]._replace(keep_with_next=offer is not entries[-1].offer)


def _lines(flow: Flow, lines: tuple[LedgerLine, ...], note: str) -> None:
    for at, line in enumerate(lines):
        id, leads = f"line{at}", 0 < line.net == lines[0].net
        sketch, box = flow.block(_LINE, keep_with_next=True)
        sketch.speak(id, box, f"{line.name}: {signed(line.net)} {line.note}".strip())
        sketch.decor(f"{id}.panel", box, Panel(theme.RAISED, theme.GOLD) if leads else Panel(theme.NIGHT))
        face, name, net = box.cut_right(WIDE_GAP)[1].columns((Fixed(box.h), 1, Fixed(_NET_WIDTH)), GAP)
        sketch.decor(f"{id}.face", face.inset(TINY_GAP), Portrait(line.face, line.dim))
        if line.note:
            name, below = name.rows((4, 3))
            sketch.text(f"{id}.note", below, line.note, SMALLEST_TEXT, theme.MUTED, align=0)
        sketch.text(f"{id}.name", name, line.name, flow.size + 3, bold=True, align=0)
        sketch.text(f"{id}.net", net, signed(line.net), _NET_TEXT, _colour(line.net), bold=True, align=1)
    flow.paragraph(note, theme.MUTED)


def _colour(net: int) -> theme.Colour:
    return theme.MINT if net > 0 else theme.ROSE if net else theme.CREAM


class CorrectionSheet(Sheet[CorrectionScreen]):
    wide = False
    columns = 1

    def footer(self) -> list[Button]:
        return self.buttons(_("Back"), self.screen.correct)

    def default_focus(self) -> tuple[str, ...]:
        return tuple(f"winner{at}" for at, seat in enumerate(self.screen.seats) if seat.wins)

    def body(self, flow: Flow) -> None:
        screen = self.screen
        sketch, box = flow.block(_RESULT)
        sketch.text("result", box, screen.result, flow.size + 3, theme.GOLD, bold=True, role=Role.ALERT)
        across = min(len(screen.seats), int(flow.width // _SEAT_WIDTH))
        for sketch, box, (at, seat) in flow.grid(list(enumerate(screen.seats)), _SEAT, across):
            id, gain = f"winner{at}", signed(seat.gain)
            button = Button(id, f"{seat.name}: {gain}", seat.pick, caption="", selected=seat.wins)
            sketch.button(box, button)
            face, name, below = box.inset(SMALL_GAP).rows((1, Fixed(17), Fixed(16)))
            sketch.decor(f"{id}.face", face.narrowed(face.h), Portrait(seat.face, mood="pleased" * seat.wins))
            sketch.text(f"{id}.name", name, seat.name, 14, theme.BUTTONS[button.face][1], bold=True)
            sketch.text(
                f"{id}.gain", below, gain, 14, theme.INK if seat.wins else _colour(seat.gain), bold=True
            )
        flow.button(offered(screen.split)._replace(icon="check" if screen.split.selected else ""))
        flow.paragraph(_("Only this pot moves. Every other deal stays as it was played."), theme.MUTED)
