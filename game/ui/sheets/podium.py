"""The end of a match: the podium, the highlights and the chart."""

from typing import NamedTuple

from game.text.players import face_of, names_of
from game.text.race import place_of, signed
from game.ui import theme
from game.ui.art import Icon, Petal, Plinth, Portrait, Rays
from game.ui.box import Box, around
from game.ui.flow import Flow
from game.ui.measures import GAP, SMALL_GAP, WIDE_GAP, Measure
from game.ui.nodes import Entrance, Layer
from game.ui.screen import Offer
from game.ui.sheet import Sheet
from game.ui.sheets.chart import draw_chart
from game.ui.sheets.facts import BESIDE_FROM, Fact, draw_fact, draw_facts
from game.ui.sheets.standings import StandingsScreen, draw_standing, ranked, spoken_standing
from game.ui.sketch import Button, Sketch, offered


class PodiumScreen(NamedTuple):
    title: str
    standings: StandingsScreen
    highlights: tuple[Fact, ...]
    rounds: Offer  # the way to their reviews
    room: str = ""
    prizes: tuple[Fact, ...] = ()
    crowned: bool = True  # False where first place has won nothing
    note: str = ""  # about its buttons


_HEIGHT, _WIDEST_STEP = Measure(236, 250, 290), 150
_THREE_FACTS_FROM = 850
_STEPS, _FACES = (0.44, 0.34, 0.27), (0.33, 0.27, 0.27)  # by place, as shares of the height
_CROWN, _RAYS = 0.36, 3  # as shares of a face
_NAME_LINE, _NAME_TEXT = Measure(20, 20, 24), Measure(15, 15, 18)
_PLACE_TEXT, _GAIN_TEXT = 0.11, Measure(15, 15, 19)  # the first is a share of the height
_BETWEEN_PLACES, _PETALS, _PETAL = 14, 24, 16


class PodiumSheet(Sheet[PodiumScreen]):
    def build(self, sketch: Sketch) -> None:
        self.columns = 1 if self.screen.standings.lamps else 2  # the lamps stand beside the podium
        super().build(sketch)

    def footer(self) -> list[Button]:
        return self.buttons("", *self.screen.standings.offers)

    def body(self, flow: Flow) -> None:
        screen, standings, four_colour = self.screen, self.screen.standings, self.around.four_colour
        sketch, box = flow.block(min(flow.tallest, flow.sketch[_HEIGHT]))
        first = standings.lamps or screen.highlights
        beside = first if flow.width >= BESIDE_FROM else ()
        stand, side = box.columns(2, WIDE_GAP) if beside else (box, box)
        self._podium(sketch, stand)
        for at, (row, fact) in enumerate(zip(side.rows(3, GAP), beside, strict=False)):
            draw_fact(sketch, row, fact, four_colour, at)
        for seat in ranked(standings)[len(_STEPS) :]:
            draw_standing(flow, standings, seat)
        draw_facts(flow, () if beside else standings.lamps, four_colour)
        draw_facts(flow, screen.prizes, four_colour, len(screen.prizes) if beside and screen.prizes else 1)
        flow.buttons(list(map(offered, standings.others)))
        across = 3 if flow.width >= _THREE_FACTS_FROM else 1
        draw_facts(flow, () if beside is screen.highlights else screen.highlights, four_colour, across)
        if len(standings.history) > 1:
            draw_chart(flow, standings.history, names_of(standings.players).seats)
        flow.button(offered(screen.rounds))
        if screen.note:
            flow.paragraph(screen.note, theme.MUTED)

    def _podium(self, sketch: Sketch, box: Box) -> None:
        seats = ranked(self.screen.standings)[: len(_STEPS)]
        second, first, *third = box.narrowed(len(seats) * _WIDEST_STEP).columns(len(seats), SMALL_GAP)
        for seat, column in zip(seats, (first, second, *third), strict=True):
            self._step(sketch, column, seat)
        for at in range(_PETALS if self.screen.crowned else 0):
            x, fall = box.x + box.w * (at * 0.382 % 1), box.h * (0.45 + at * 0.618 % 0.5)
            delay = len(_STEPS) * _BETWEEN_PLACES + 2 * at
            flight = Entrance(around(first.cx, box.y + box.h / 4, _PETAL, _PETAL), delay, box.h / 4, True)
            sketch.decor(
                f"petal{at}", around(x, box.y + fall, _PETAL, _PETAL), Petal(at % 3), flight, Layer.FLYING
            )

    def _step(self, sketch: Sketch, column: Box, seat: int) -> None:
        """Draws one seat's step. Seats that are level stand equally high."""
        players, history = self.screen.standings.players, self.screen.standings.history
        id, worth, name = f"standing{seat}", history[-1], names_of(players).seats[seat]
        place, gain = place_of(worth, seat), signed(worth[seat] - history[0][seat])
        arrival = Entrance(delay=(len(_STEPS) - place) * _BETWEEN_PLACES)
        step, above = column.cut_bottom(column.h * _STEPS[place - 1])
        label, above = above.cut_bottom(sketch[_NAME_LINE])
        side = min(column.w - GAP, column.h * _FACES[place - 1])
        face = above.cut_bottom(side)[0].narrowed(side)
        sketch.speak(id, column, spoken_standing(self.screen.standings, seat))
        if place == 1 and self.screen.crowned:
            crown = around(face.cx, face.y - side * _CROWN * 0.33, side * _CROWN, side * _CROWN)
            sketch.decor(f"{id}.rays", face, Rays(_RAYS), arrival)
            sketch.decor(f"{id}.crown", crown, Icon("crown", theme.GOLD), arrival, Layer.TAGS)
        mood = "pleased" if place == 1 else ""
        with sketch.on(Layer.CARDS):
            sketch.decor(f"{id}.step", step, Plinth(place))
            sketch.decor(f"{id}.face", face, Portrait(face_of(players, seat), mood=mood), arrival)
            sketch.text(f"{id}.name", label, name, _NAME_TEXT, bold=True, entrance=arrival)
            below, number = step.inset(SMALL_GAP).cut_bottom(sketch[_NAME_LINE])
            number = number.cut_top(WIDE_GAP)[1]
            size = min(number.h * 0.8, column.h * _PLACE_TEXT * (1.5 if place == 1 else 1))
            sketch.text(f"{id}.place", number, str(place), size, theme.INK, bold=True)
            sketch.text(f"{id}.change", below, gain, _GAIN_TEXT, theme.INK, bold=True)
