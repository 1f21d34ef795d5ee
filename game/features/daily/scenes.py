"""Draws the daily match's calendar, and a day's result beside the Master's."""

from typing import NamedTuple

from game.engine.cards import Hand
from game.text.hands import card_name
from game.text.language import N_, _
from game.text.race import signed
from game.ui import theme
from game.ui.art import CardFace, Icon, Panel, Portrait, Rays, Swatch
from game.ui.box import Box, Fixed, around
from game.ui.flow import Flow
from game.ui.measures import DETAIL_TEXT, GAP, NOTE_TEXT, SMALL_GAP, TARGET, TINY_GAP, WIDE_GAP, Measure
from game.ui.nodes import Entrance, Layer, Role
from game.ui.screen import Offer
from game.ui.sheet import Sheet
from game.ui.sheets.facts import BESIDE_FROM
from game.ui.sketch import Button, Sketch, offered
from game.ui.theme import Colour


class DayCell(NamedTuple):
    number: int
    offer: Offer | None  # its `short` is the mark under the number; none for a day still to come
    score: int | None = None


class CalendarScreen(NamedTuple):
    day: str  # the chosen one, which the next four describe
    faces: tuple[str, ...]
    table: str
    rule: str
    state: str
    weeks: str
    weekdays: tuple[str, ...]
    cells: tuple[DayCell, ...]  # four weeks
    earlier: Offer
    later: Offer
    go: Offer
    room: str


class DealRow(NamedTuple):
    number: int
    hand: Hand
    wild: Hand
    own: Offer  # each is its review, with the chips for a short label
    masters: Offer | None
    gap: int


class ResultScreen(NamedTuple):
    title: str
    about: str
    tally: str
    faces: tuple[str, str]  # the player's, then the Master's
    names: tuple[str, str]
    totals: tuple[int, int | None]
    rows: tuple[DealRow, ...]
    offers: tuple[Offer, ...]
    room: str


_CELL, _WEEKDAYS, _WEEK_WIDTH = Measure(TARGET, TARGET, 62), Measure(16, 16, 24), Measure(0, 322, 450)
_TABLE, _NUMBER_TEXT = Measure(212, 0, 0), Measure(15, 15, 19)
_TABLE_LINES = Measure(22, 22, 30), Measure(18, 18, 26), Measure(32, 34, 44), Measure(38, 40, 50)
_DUEL, _TOTAL_TEXT, _HEADS = Measure(92, 68, 112), Measure(26, 24, 38), Measure(18, 18, 22)
_ROW = Measure(TARGET, TARGET, 48)
_ROW_COLUMNS = Fixed(22), 1.25, 1, 1, 0.95  # its number, the hand, the two results, and their gap
_THREE_ACROSS_FROM, _BETWEEN_DEALS = 860, 6


def _tone(amount: int | None) -> Colour:
    return theme.MUTED if not amount else theme.MINT if amount > 0 else theme.ROSE


class CalendarSheet(Sheet[CalendarScreen]):
    heading = N_("Daily match")
    columns = 1

    def footer(self) -> list[Button]:
        return self.buttons(_("Close"), self.screen.go)

    def body(self, flow: Flow) -> None:
        height = TARGET + flow.sketch[_WEEKDAYS] + 4 * (flow.sketch[_CELL] + TINY_GAP) + TINY_GAP
        if flow.width >= BESIDE_FROM:
            sketch, box = flow.block(height)
            weeks, table = box.cut_right(sketch[_WEEK_WIDTH], WIDE_GAP)
            self._table(sketch, table.cut_top(min(table.h, flow.tallest))[0], flow.size)
            self._weeks(sketch, weeks)
        else:
            self._table(*flow.block(max(flow.sketch[_TABLE], _TABLE.narrow)), flow.size)
            self._weeks(*flow.block(height))

    def _table(self, sketch: Sketch, box: Box, size: int) -> None:
        screen = self.screen
        sketch.decor("table.panel", box, Panel(theme.NIGHT))
        lines = (Fixed(sketch[line]) for line in _TABLE_LINES)
        room, day, table, rule, state = box.inset(GAP).rows((1, *lines), TINY_GAP)
        sketch.decor("room", room, Swatch(screen.room, screen.room))
        side = min(room.h * 0.72, room.w * 0.9 / max(2.5, len(screen.faces) * 0.9))
        sketch.pictures("rival", room.centred(room.w * 0.92, side), [Portrait(face) for face in screen.faces])
        sketch.text("day", day, screen.day, size + 1, theme.GOLD, bold=True, role=Role.TEXT)
        sketch.text("table", table, screen.table, DETAIL_TEXT, bold=True, role=Role.TEXT)
        sketch.text("rule", rule, screen.rule, NOTE_TEXT, theme.MUTED, role=Role.TEXT)
        sketch.text("state", state, screen.state, DETAIL_TEXT, theme.CREAM, bold=True, role=Role.TEXT)

    def _weeks(self, sketch: Sketch, box: Box) -> None:
        screen = self.screen
        top, names, *weeks = box.rows((Fixed(TARGET), Fixed(sketch[_WEEKDAYS]), 1, 1, 1, 1), TINY_GAP)
        earlier, span, later = top.columns((Fixed(TARGET), 1, Fixed(TARGET)), SMALL_GAP)
        sketch.button(earlier, offered(screen.earlier, "tool")._replace(icon="back", caption=""))
        sketch.text("weeks", span, screen.weeks, DETAIL_TEXT, bold=True, role=Role.TEXT)
        sketch.button(later, offered(screen.later, "tool")._replace(icon="next", caption=""))
        for at, (place, name) in enumerate(zip(names.columns(7, TINY_GAP), screen.weekdays, strict=True)):
            sketch.text(f"weekday{at}", place, name, NOTE_TEXT, theme.MUTED)
        places = (place for week in weeks for place in week.columns(7, TINY_GAP))
        for at, (place, cell) in enumerate(zip(places, screen.cells, strict=True)):
            self._cell(sketch, place, cell, f"cell{at}")

    def _cell(self, sketch: Sketch, box: Box, cell: DayCell, id: str) -> None:
        offer = cell.offer
        if not offer:
            sketch.text(f"{id}.number", box, str(cell.number), NOTE_TEXT, theme.BUTTONS["disabled"][1])
            return
        button = offered(offer, "plain" if offer.short else "tool")._replace(caption="")
        ink, inner = theme.BUTTONS[button.face][1], box.inset(1, SMALL_GAP)
        sketch.button(box, button)
        if offer.short:
            inner, below = inner.rows(2)
            tone = ink if offer.selected else _tone(cell.score)
            sketch.text(f"{id}.mark", below, offer.short, NOTE_TEXT, tone, bold=cell.score is not None)
        sketch.text(f"{id}.number", inner, str(cell.number), _NUMBER_TEXT, ink, bold=True)


class ResultSheet(Sheet[ResultScreen]):
    columns = 1

    def footer(self) -> list[Button]:
        return self.buttons(_("Close"), *self.screen.offers)

    def body(self, flow: Flow) -> None:
        screen = self.screen
        self._duel(*flow.block(_DUEL))
        flow.paragraph(f"{screen.about}. {screen.tally}".strip(), theme.MUTED)
        press = _("Press your chips or the Master’s to see how that deal was played.")
        flow.paragraph(" ".join((_("One deal’s gap can be luck."), press)), theme.MUTED)
        across = 3 if flow.width >= _THREE_ACROSS_FROM else 2 if flow.width >= BESIDE_FROM else 1
        down = -(-len(screen.rows) // across)
        sketch, box = flow.block(flow.sketch[_HEADS] + down * (flow.sketch[_ROW] + SMALL_GAP))
        for at, column in enumerate(box.columns(across, WIDE_GAP)):
            heads, *places = column.rows((Fixed(sketch[_HEADS]), *[1] * down), SMALL_GAP)
            rows = screen.rows[at * down : (at + 1) * down]
            if rows:
                titles = zip(
                    heads.columns(_ROW_COLUMNS, TINY_GAP)[2:], (*screen.names, _("Gap")), strict=True
                )
                for order, (place, title) in enumerate(titles):
                    sketch.text(f"head{at}.{order}", place, title, 12, theme.MUTED)
            for place, row in zip(places, rows, strict=False):
                self._deal(sketch, place, row)

    def _duel(self, sketch: Sketch, box: Box) -> None:
        """The two faces, each with what it won from the table."""
        screen, (own, masters) = self.screen, self.screen.totals
        for side, half in enumerate(box.columns(2, GAP)):
            id, total = f"side{side}", screen.totals[side]
            lead = 0 if masters is None else (own - masters) * (-1 if side else 1)
            chips = "…" if total is None else signed(total)
            sketch.speak(id, half, f"{screen.names[side]}: {chips}")
            sketch.decor(
                f"{id}.panel", half, Panel(theme.RAISED, theme.GOLD) if lead > 0 else Panel(theme.NIGHT)
            )
            size = min(half.h - 2 * WIDE_GAP, half.w * 0.42)
            place, words = half.inset(GAP).narrowed(2.6 * half.h).cut_left(size, SMALL_GAP)
            face, (name, number) = (
                place.centred(size, size).moved(0, TINY_GAP),
                words.centred(words.w, size).rows((2, 3)),
            )
            if lead > 0:
                crown = around(face.cx, face.y - size * 0.04, size * 0.3, size * 0.3)
                sketch.decor(f"{id}.rays", face, Rays(1.7), Entrance())
                sketch.decor(f"{id}.crown", crown, Icon("crown", theme.GOLD), Entrance(), Layer.TAGS)
            with sketch.on(Layer.CARDS):
                mood = "pleased" if lead > 0 else "surprised" if lead < 0 and side else ""
                sketch.decor(f"{id}.face", face, Portrait(screen.faces[side], mood=mood))
                sketch.text(f"{id}.name", name, screen.names[side], DETAIL_TEXT, bold=True)
                sketch.text(f"{id}.total", number, chips, _TOTAL_TEXT, _tone(total), bold=True)

    def _deal(self, sketch: Sketch, box: Box, row: DealRow) -> None:
        id, (number, hand, own, masters, gap) = f"deal{row.number}", box.columns(_ROW_COLUMNS, TINY_GAP)
        cards = ", ".join(map(card_name, row.hand))
        sketch.speak(id, hand, _("Deal {deal}: {cards}", deal=row.number, cards=cards))
        sketch.decor(f"{id}.panel", box, Panel(theme.NIGHT))
        sketch.text(f"{id}.number", number, str(row.number), 12, theme.MUTED)
        faces = [
            CardFace(card, self.around.four_colour, True, card in row.wild, covered=True) for card in row.hand
        ]
        sketch.pictures(f"{id}.card", hand.inset(0, 1), faces)
        for place, offer in ((own, row.own), (masters, row.masters)):
            if offer:
                sketch.button(place, offered(offer)._replace(caption=offer.short), DETAIL_TEXT)
        if row.masters:
            arrival, words = Entrance(delay=row.number * _BETWEEN_DEALS), signed(row.gap) if row.gap else "="
            sketch.text(f"{id}.gap", gap, words, _NUMBER_TEXT, _tone(row.gap), bold=True, entrance=arrival)
