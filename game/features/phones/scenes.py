"""Draws the shared screen: the invitation, one player's choices, and the open table. All is to be read from a sofa."""

from typing import NamedTuple

from game.engine.state import Table
from game.text.commentary import Names, latest, move_sentence, whose_turn
from game.text.language import N_, _
from game.text.players import face_of
from game.ui import theme
from game.ui.art import Panel, Portrait, QrCode
from game.ui.box import Box
from game.ui.flow import Flow
from game.ui.measures import GAP, PANEL_RADIUS, SMALL_GAP, SMALLEST_TEXT, WIDE_GAP, Measure
from game.ui.nodes import Entrance, Role
from game.ui.screen import Offer
from game.ui.sheet import Sheet
from game.ui.sheets.seat_rows import Person, draw_person, draw_rules_line
from game.ui.sketch import Button, Sketch, offered
from game.ui.table.frame import Frame
from game.ui.table.scene import TableScene
from game.ui.table.seats import Picture


class Sitter(NamedTuple):
    offer: Offer  # its label is their name, and its short label says where they play
    face: str
    away: bool


class PhonesScreen(NamedTuple):
    qr_code: tuple[bytes, ...]
    address: str
    code: str
    how: str
    tools: tuple[Offer, ...]
    sitters: tuple[Sitter, ...]
    most_seats: int
    waiting: tuple[Offer, ...]
    arrivals: tuple[Offer, ...]
    rules: Offer | None  # these two, until the match begins
    start: Offer | None
    cautions: tuple[str, ...]
    room: str = ""


class SeatScreen(NamedTuple):
    title: str
    face: str
    words: str
    offers: tuple[Offer, ...]
    main: Offer | None = None
    person: Person | None = None  # to name


_HOW, _HOW_TEXT = Measure(24, 22, 34), Measure(16, 15, 24)
_QR_CODE = Measure(200, 140, 304)
_TYPED, _LABEL_TEXT, _TYPED_TEXT = Measure(54, 46, 72), Measure(12, 12, 15), Measure(20, 18, 32)
_SITTER, _SITTER_TEXT, _SITTER_LINE = Measure(88, 88, 118), Measure(13, 13, 19), Measure(17, 17, 24)
_ACROSS, _PORTRAIT = 5, Measure(84, 60, 110)
_TURN_TEXT, _LATEST_TEXT, _TURN_FACE = Measure(28, 28, 48), Measure(16, 15, 26), Measure(64, 64, 96)


class PhonesSheet(Sheet[PhonesScreen]):
    heading = N_("Play on phones")

    def footer(self) -> list[Button]:
        if self.screen.start:
            return self.buttons(_("Close"), self.screen.start)
        return self.buttons(_("Back to the table"))

    def body(self, flow: Flow) -> None:
        screen = self.screen
        self._invitation(flow)
        for caution in screen.cautions:
            flow.paragraph(caution, theme.MARIGOLD)
        flow.buttons([offered(offer, "tool") for offer in screen.tools])
        for offer in screen.waiting:
            sketch, box = flow.block(flow.sketch[_TYPED], keep_with_next=True)
            sketch.button(box, offered(offer, "primary"))
        seats: list[Sitter | None] = [*screen.sitters, *[None] * (screen.most_seats - len(screen.sitters))]
        for at, (sketch, box, sitter) in enumerate(flow.grid(seats, _SITTER, _ACROSS)):
            if sitter:
                self._sitter(sketch, box, sitter)
            else:
                side = box.w - 2 * GAP
                sketch.decor(f"free{at}", box.centred(side, side), Panel(theme.NIGHT, theme.RAISED, side / 2))
        flow.blocks[-1] = flow.blocks[-1]._replace(keep_with_next=True)
        flow.buttons([offered(offer) for offer in screen.arrivals])
        if screen.rules:
            draw_rules_line(flow, screen.rules)

    def _invitation(self, flow: Flow) -> None:
        screen = self.screen
        sketch, box = flow.block(_HOW, keep_with_next=True)
        sketch.text("how", box, screen.how, _HOW_TEXT, bold=True, role=Role.TEXT)
        sketch, box = flow.block(_QR_CODE, keep_with_next=True)
        sketch.decor("qr-code", box.centred(box.h, box.h), QrCode(screen.qr_code))
        sketch, box = flow.block(_TYPED)
        typed = ("address", _("or open"), screen.address), ("code", _("and type"), screen.code)
        for place, (id, label, words) in zip(box.columns((5, 2), WIDE_GAP), typed, strict=True):
            above, below = place.rows((1, 2))
            sketch.speak(f"typed-{id}", place, f"{label} {words}")
            sketch.text(f"typed-{id}.label", above, label, _LABEL_TEXT, theme.MUTED)
            sketch.text(f"typed-{id}.words", below, words, _TYPED_TEXT, theme.GOLD, bold=True)

    def _sitter(self, sketch: Sketch, box: Box, sitter: Sitter) -> None:
        offer, id, line = sitter.offer, sitter.offer.id, sketch[_SITTER_LINE]
        label = ": ".join(filter(None, (offer.label, offer.short)))
        sketch.button(box, offered(offer)._replace(label=label, caption=""))
        where, rest = box.inset(1, SMALL_GAP).cut_bottom(line * 0.9)
        name, face = rest.cut_bottom(line)
        side = min(face.w - GAP, face.h)
        sketch.decor(
            f"{id}.{sitter.face}", face.centred(side, side), Portrait(sitter.face, sitter.away), Entrance()
        )
        sketch.text(f"{id}.name", name, offer.label, _SITTER_TEXT, bold=True)
        colour = theme.MARIGOLD if sitter.away else theme.MUTED
        sketch.text(f"{id}.where", where, offer.short or "", max(SMALLEST_TEXT, line * 0.6), colour)


class SeatSheet(Sheet[SeatScreen]):
    wide = False

    def default_focus(self) -> tuple[str, ...]:
        return "person.field", *super().default_focus()

    def footer(self) -> list[Button]:
        return self.buttons(_("Back"), self.screen.main)

    def body(self, flow: Flow) -> None:
        screen = self.screen
        if screen.person:
            draw_person(*flow.block(44), "person", screen.person)
        else:
            sketch, box = flow.block(_PORTRAIT)
            sketch.decor("portrait", box.centred(box.h, box.h), Portrait(screen.face))
        if screen.words:
            flow.paragraph(screen.words, theme.MUTED)
        for offer in screen.offers:
            flow.button(offered(offer, "fold" if offer.id == "remove" else "plain"))


def _news(table: Table, names: Names) -> str:
    """A sideshow's result outlasts the next move, which a bot makes before anyone has read it."""
    before = [move_sentence(move, names) for move in table.moves[-2:-1] if move.compared]
    return " ".join((*before, latest(table, names)))


class OpenTableScene(TableScene):
    """While nobody plays on this screen, whose turn it is takes the controls' place."""

    def _dock(self, sketch: Sketch, parts: Frame, picture: Picture, remark: str, in_bubble: bool) -> None:
        screen, (table, seat, _hands) = self.screen, picture.view
        if seat is not None or table.turn is None or screen.prompt:
            super()._dock(sketch, parts, picture, remark, in_bubble)
            return
        turn = whose_turn(table, picture.names)
        told = f"{_news(table, picture.names)} {screen.announcement}".strip()
        sketch.speak("status", parts.dock, f"{told} {turn}", Role.STATUS)
        sketch.decor("turn.panel", parts.dock, Panel(theme.PANEL, theme.BRASS, PANEL_RADIUS))
        face, words = parts.dock.inset(WIDE_GAP, GAP).cut_left(sketch[_TURN_FACE], WIDE_GAP)
        above, below = words.rows((3, 2) if words.w > 4 * words.h else 2)
        sketch.decor(
            "turn.face", face.centred(face.w, face.w), Portrait(face_of(picture.players, table.turn))
        )
        sketch.text("turn.name", above, turn, _TURN_TEXT, theme.GOLD, bold=True, align=0)
        sketch.text("turn.latest", below, told, _LATEST_TEXT, align=0)
