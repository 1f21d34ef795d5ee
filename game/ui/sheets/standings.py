"""Between deals: the standings with their chart, and the dealer's choice of variation."""

from typing import NamedTuple

from game.text.language import _
from game.text.players import Players, face_of, names_of
from game.text.race import place_of, signed
from game.ui import theme
from game.ui.art import Panel, Portrait
from game.ui.flow import Flow
from game.ui.measures import GAP, SMALLEST_TEXT, TINY_GAP, Measure
from game.ui.screen import Offer
from game.ui.sheet import Sheet
from game.ui.sheets.chart import draw_chart
from game.ui.sheets.facts import BESIDE_FROM, Fact, draw_facts
from game.ui.sketch import Button, offered


class StandingsScreen(NamedTuple):
    players: Players
    history: tuple[tuple[int, ...], ...]  # each seat's chips less loans: at the start, then after each deal
    loans: tuple[int, ...]
    offers: tuple[Offer, ...]  # the last is the main one
    lamps: tuple[Fact, ...] = ()  # on a night of the circuit
    others: tuple[Offer, ...] = ()  # buttons in the body, under the standings
    deals: int = 0  # how many were played, where the history has not a row for each
    notes: tuple[str, ...] = ()  # under each name, if there are any


_ROW, _LINE = Measure(31, 31, 42), 16
_PLACE_WIDTH, _ROW_PADDING, _ROW_COLUMNS = 24, 8, (5, 2.3, 2.3)


class StandingsSheet(Sheet[StandingsScreen]):
    @property
    def title(self) -> str:
        deals = self.screen.deals or len(self.screen.history) - 1
        return _("Standings after deal {deal}", deal=deals) if deals else _("Standings")

    def footer(self) -> list[Button]:
        return self.buttons("", *self.screen.offers)

    def body(self, flow: Flow) -> None:
        draw_facts(flow, self.screen.lamps, self.around.four_colour, 3 if flow.width >= BESIDE_FROM else 1)
        for seat in ranked(self.screen):
            draw_standing(flow, self.screen, seat)
        flow.buttons(list(map(offered, self.screen.others)))
        if len(self.screen.history) > 1:
            draw_chart(flow, self.screen.history, names_of(self.screen.players).seats)


def ranked(screen: StandingsScreen) -> list[int]:
    return sorted(range(len(screen.players)), key=lambda seat: -screen.history[-1][seat])


def spoken_standing(screen: StandingsScreen, seat: int) -> str:
    """An evening of real cards starts from nothing, and so has only what was won or lost."""
    start, worth, name = (
        screen.history[0][seat],
        screen.history[-1][seat],
        names_of(screen.players).seats[seat],
    )
    chips = f"{worth} ({signed(worth - start)})" if start else signed(worth)
    return f"{place_of(screen.history[-1], seat)}. {name}: {chips}"


def draw_standing(flow: Flow, screen: StandingsScreen, seat: int) -> None:
    id, name = f"standing{seat}", names_of(screen.players).seats[seat]
    sketch, box = flow.block(_ROW, keep_with_next=seat != ranked(screen)[-1])
    worth, place, loans = screen.history[-1][seat], place_of(screen.history[-1], seat), screen.loans[seat]
    gain, owes = worth - screen.history[0][seat], _("owes {loans}", loans=loans) if loans else ""
    note = " · ".join(filter(None, (*screen.notes[seat : seat + 1], owes)))
    sketch.speak(id, box, f"{spoken_standing(screen, seat)} {note}".strip())
    leads = place == 1 and len(screen.history) > 1
    sketch.decor(f"{id}.panel", box, Panel(theme.RAISED, theme.GOLD) if leads else Panel(theme.NIGHT))
    rank, box = box.cut_left(_PLACE_WIDTH)
    portrait, box = box.cut_left(box.h, GAP)
    label, held, moved = box.cut_right(_ROW_PADDING)[1].columns(_ROW_COLUMNS, TINY_GAP)
    sketch.text(f"{id}.place", rank, str(place), flow.size, theme.MUTED, bold=True)
    sketch.decor(f"{id}.face", portrait.inset(1), Portrait(face_of(screen.players, seat)))
    if note:
        label, below = label.rows(2)
        sketch.text(f"{id}.note", below, note, SMALLEST_TEXT, theme.MUTED, align=0)
    colour = theme.seat_colour(seat)
    sketch.text(f"{id}.name", label.centred(label.w, _LINE), name, flow.size, colour, bold=True, align=0)
    if screen.history[0][seat]:
        sketch.text(f"{id}.worth", held, str(worth).replace("-", "−"), flow.size, bold=True, align=1)
    sketch.text(
        f"{id}.change", moved, signed(gain), flow.size, theme.ROSE if gain < 0 else theme.MINT, align=1
    )
