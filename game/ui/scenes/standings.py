"""Between deals: the standings with their chart, and the dealer's choice of variation."""

from functools import partial

from game.engine.variations import (
    STANDARD,
    Variation,
)
from game.session.players import face_of, names_of
from game.session.screens.standings import ChoiceScreen, StandingsScreen
from game.text.hands import variation_name, variation_rule
from game.text.language import _
from game.ui import theme
from game.ui.art import Chart, Panel, Portrait
from game.ui.box import Box
from game.ui.flow import Flow
from game.ui.measures import (
    GAP,
    SMALL_GAP,
    SMALLEST_TEXT,
    TINY_GAP,
    Measure,
)
from game.ui.sheet import Sheet
from game.ui.sketch import Button, offered

_CHART_POINTS = 60

_ROW = Measure(31, 31, 46)
_PLACE_WIDTH, _ROW_PADDING, _ROW_COLUMNS = 24, 8, (5, 2.3, 2.3)
_CHART_SHAPE = 0.66  # height over width
_LINE, _CAPTION_TEXT = 16, 13
_NAMES_WIDTH, _NAME_LINE = 58, 14


class ChoiceSheet(Sheet[ChoiceScreen]):
    wide = False
    _chosen = STANDARD

    @property
    def title(self) -> str:
        return _("Dealer’s choice")

    def body(self, flow: Flow) -> None:
        options = [(variation, variation_name(variation)) for variation in self.screen.variations]
        title = _("Dealer: {name}", name=self.screen.dealer)
        flow.choice("variation", title, options, self._chosen, self._choose, variation_rule(self._chosen))

    def footer(self) -> list[Button]:
        deal = Button("deal", _("Deal"), partial(self.screen.deal, self._chosen), "primary")
        return [Button("close", _("Back"), self.close), deal]

    def _choose(self, variation: Variation) -> None:
        self._chosen = variation


class StandingsSheet(Sheet[StandingsScreen]):
    @property
    def title(self) -> str:
        if self.screen.final:
            return _("Final standings")
        deals = len(self.screen.history) - 1
        return _("Standings after deal {deal}", deal=deals) if deals else _("Standings")

    def footer(self) -> list[Button]:
        *others, main = self.screen.offers
        return [*map(offered, others), offered(main, "primary")]

    def body(self, flow: Flow) -> None:
        names, history = names_of(self.screen.players).seats, self.screen.history
        worth = history[-1]
        for seat in sorted(range(len(names)), key=lambda seat: -worth[seat]):
            self._row(flow, seat, names[seat], 1 + sum(other > worth[seat] for other in worth), worth[seat])
        if len(history) > 1:
            self._chart(flow, history, names)

    def _row(self, flow: Flow, seat: int, name: str, place: int, worth: int) -> None:
        screen, id = self.screen, f"standing{seat}"
        sketch, box = flow.block(_ROW)
        change, loans = f"{worth - screen.history[0][seat]:+}".replace("-", "−"), screen.loans[seat]
        owes = _("owes {loans}", loans=loans) if loans else ""
        sketch.speak(id, box, f"{place}. {name}: {worth} ({change}) {owes}".strip())
        leads = place == 1 and len(screen.history) > 1
        sketch.decor(
            f"{id}.panel", box, Panel(theme.RAISED if leads else theme.NIGHT, theme.GOLD if leads else None)
        )
        rank, box = box.cut_left(_PLACE_WIDTH)
        portrait, box = box.cut_left(box.h, GAP)
        label, held, moved = box.cut_right(_ROW_PADDING)[1].columns(_ROW_COLUMNS, TINY_GAP)
        sketch.text(f"{id}.place", rank, str(place), flow.size, theme.MUTED, bold=True)
        sketch.decor(f"{id}.face", portrait.inset(1), Portrait(face_of(screen.players, seat)))
        if owes:
            label, below = label.rows(2)
            sketch.text(f"{id}.owes", below, owes, SMALLEST_TEXT, theme.MUTED, align=0)
        colour = theme.SEAT_COLOURS[seat]
        sketch.text(f"{id}.name", label.centred(label.w, _LINE), name, flow.size, colour, bold=True, align=0)
        sketch.text(f"{id}.worth", held, str(worth).replace("-", "−"), flow.size, bold=True, align=1)
        sketch.text(
            f"{id}.change", moved, change, flow.size, theme.MINT if "+" in change else theme.ROSE, align=1
        )

    def _chart(self, flow: Flow, history: tuple[tuple[int, ...], ...], names: tuple[str, ...]) -> None:
        sketch, box = flow.block(min(flow.tallest, flow.width * _CHART_SHAPE))
        deals = len(history) - 1
        points = min(deals, _CHART_POINTS)
        sampled = [history[round(at * deals / points)] for at in range(points + 1)]
        low, high = min(map(min, sampled)) - 1, max(map(max, sampled)) + 1
        lines = tuple(
            tuple((worth - low) / (high - low) for worth in line) for line in zip(*sampled, strict=True)
        )
        spoken = (
            _("{name}: lowest {low}, highest {high}.", name=name, low=min(line), high=max(line))
            for name, line in zip(names, zip(*history, strict=True), strict=True)
        )
        caption = _("Chips less loans, deal by deal")
        sketch.speak("chart", box, f"{caption}. {' '.join(spoken)}")
        sketch.decor("chart.panel", box, Panel(theme.NIGHT))
        below, plot = box.inset(_ROW_PADDING, GAP).cut_bottom(_LINE, GAP)
        labels, plot = plot.inset(0, GAP).cut_right(_NAMES_WIDTH, GAP)
        axis, plot = plot.cut_left(
            sketch.text_width(max(str(high), str(low), key=len), SMALLEST_TEXT) + TINY_GAP, SMALL_GAP
        )
        sketch.text("chart.caption", below, caption, _CAPTION_TEXT, theme.MUTED)
        for id, value, y in (("high", high - 1, plot.y), ("low", low + 1, plot.bottom)):
            sketch.text(
                f"chart.{id}",
                Box(axis.x, y - _LINE / 2, axis.w, _LINE),
                str(value),
                SMALLEST_TEXT,
                theme.MUTED,
                align=1,
            )
        sketch.decor("chart.lines", plot, Chart(lines, lines[0][0]))
        # Each line is named at its end, so colour is not the only key. Names are pushed apart.
        y = plot.y - _NAME_LINE
        for left, seat in enumerate(
            sorted(range(len(names)), key=lambda seat: -lines[seat][-1]), 1 - len(names)
        ):
            y = min(
                max(y + _NAME_LINE, plot.bottom - lines[seat][-1] * plot.h), plot.bottom + _NAME_LINE * left
            )
            sketch.text(
                f"chart{seat}.name",
                Box(labels.x, y - _NAME_LINE / 2, labels.w, _NAME_LINE),
                names[seat],
                SMALLEST_TEXT,
                theme.SEAT_COLOURS[seat],
                align=0,
            )
