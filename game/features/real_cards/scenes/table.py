"""The real-cards table. It lies among the players, so the turn, the pot and the prices are as large as they can be."""

from game.engine.state import Finish, Verb
from game.features.real_cards.scenes import RealCardsScreen
from game.features.real_cards.scenes.controls import Controls
from game.features.real_cards.scenes.seats import draw_seats
from game.text.commentary import as_sentence, status_name, who_won, whose_turn
from game.text.hands import table_reminders
from game.text.language import _
from game.ui import theme
from game.ui.art import Backdrop, Panel, Portrait
from game.ui.box import Box, Fixed
from game.ui.measures import DETAIL_TEXT, GAP, PANEL_RADIUS, SMALL_GAP, TARGET, TINY_GAP, Measure, Shape
from game.ui.nodes import Layer, Role
from game.ui.notice import draw_notice, draw_reason
from game.ui.scene import Scene
from game.ui.sketch import Sketch
from game.ui.slips import QUICK_MOMENT
from game.ui.table.frame import draw_tools
from game.ui.table.picture import first_fitting
from game.ui.table.pot import pile_of

_TOOLS_WIDTH = Measure(0, 340, 720)
_STRIP = 34
_DOCK_SHARE, _LEAST_DOCK_WIDTH, _LEAST_DOCK_HEIGHT = 0.37, 262, 236
_TALLEST_DOCK, _LEAST_CONTROLS = 560, 136
_TOLD, _TOLD_WITH_REASON = Measure(38, 50, 84), Measure(100, 140, 200)
_TOLD_TEXT = Measure(16, 16, 24)
_SEAT_SHARE, _TALLEST_SEAT = 0.26, 170
_AROUND_MIDDLE = Measure(8, 7, 14)
_MIDDLE_SHARE, _MIDDLE_SHAPE, _TALLEST_MIDDLE = 0.88, 2.9, 300
_FELT_INSET = Measure(6, 6, 16)
_PLATE = Panel(theme.PLATE, theme.mix(theme.BRASS, theme.PLATE, 0.3), PANEL_RADIUS, 3)


class RealCardsScene(Scene[RealCardsScreen]):
    covers = True

    def __init__(self) -> None:
        super().__init__()
        self._controls = Controls()

    @property
    def slip_ticks(self) -> int:
        return QUICK_MOMENT  # one player presses Blind hard upon another

    def default_focus(self) -> tuple[str, ...]:
        return "next-deal", "chaal", "accept", "enter", "results"

    def build(self, sketch: Sketch) -> None:
        screen = self.screen
        upright = sketch.window.h > sketch.window.w * 0.9
        tools, rest = sketch.page.cut_top(TARGET, TINY_GAP)
        if sketch.shape is Shape.NARROW:
            strip, rest = rest.cut_top(_STRIP, SMALL_GAP)
        else:
            tools, strip = tools.cut_right(min(sketch[_TOOLS_WIDTH], tools.w * 0.6), GAP)
            rest = rest.cut_top(SMALL_GAP)[1]
        if upright:
            dock, area = rest.cut_bottom(max(_LEAST_DOCK_HEIGHT, rest.h * _DOCK_SHARE), GAP)
        else:
            dock, area = rest.cut_right(max(_LEAST_DOCK_WIDTH, rest.w * _DOCK_SHARE), 2 * GAP)
            dock = dock.centred(dock.w, min(dock.h, _TALLEST_DOCK))
        area = area.inset(TINY_GAP)
        seat = Fixed(min(_TALLEST_SEAT, area.h * _SEAT_SHARE))
        far, middle, near = area.rows((seat, 1, seat), sketch[_AROUND_MIDDLE])

        sketch.speak("title", sketch.window.centred(1, 1), _("Real cards"), Role.HEADING)
        felt = area.inset(sketch[_FELT_INSET], seat / 4)
        sketch.decor("backdrop", sketch.window, Backdrop(felt), layer=Layer.BACKDROP)
        self._strip(sketch, strip)
        self._middle(sketch, middle)
        height = min(sketch[_TOLD_WITH_REASON if screen.why else _TOLD], dock.h - _LEAST_CONTROLS)
        told, controls = dock.cut_top(height, SMALL_GAP)
        self._status(sketch, told)
        self._controls.draw(sketch, controls, screen)
        draw_seats(sketch, far, near, screen)
        draw_tools(sketch, tools, screen.tools)
        draw_notice(sketch, self.around, area)
        draw_reason(sketch)

    def _strip(self, sketch: Sketch, box: Box) -> None:
        screen, rules = self.screen, self.screen.table.rules
        stakes = _(
            "Deal {deal} · Boot {boot} · Limit {cap}", deal=screen.number, boot=rules.boot, cap=rules.cap
        )
        reminder = first_fitting(sketch, table_reminders(rules, screen.table.joker), box.w)
        variation = _("Dealer’s choice") if screen.variations else screen.game or reminder
        above, below = box.rows(2)
        sketch.text("strip0", above, stakes, DETAIL_TEXT, bold=True, role=Role.TEXT)
        sketch.text("strip1", below, variation, DETAIL_TEXT, theme.GOLD, bold=True, role=Role.TEXT)

    def _middle(self, sketch: Sketch, box: Box) -> None:
        """Whom the table waits for, over the pot."""
        screen, table = self.screen, self.screen.table
        box = box.centred(box.w, min(box.h, _TALLEST_MIDDLE))
        turn, pot = box.narrowed(min(box.w * _MIDDLE_SHARE, box.h * _MIDDLE_SHAPE)).rows((1.25, 1), SMALL_GAP)
        seats, name, about = self._headline()
        above, below = turn.rows((2.3, 1))
        size, small = above.h * 0.9, below.h * 0.8
        width = max(sketch.text_width(name, size, True), sketch.text_width(about, small, True)) + GAP
        if len(seats) == 1:
            side = min(turn.h, turn.w / 3.5)
            face, turn = turn.narrowed(side + GAP + width).cut_left(side, GAP)
            sketch.decor("turn.face", face.centred(side, side), Portrait(screen.faces[seats[0]]))
            above, below = turn.rows((2.3, 1))
        sketch.text("turn.name", above, name, size, theme.GOLD, bold=True)
        sketch.text("turn.about", below, about, small, theme.WHITE, bold=True)

        sketch.speak("pot", pot, _("Pot: {pot}.", pot=table.pot))
        digits = sketch.text_width(str(table.pot).zfill(3), pot.h * 0.85, True) + 2 * GAP
        parts = (pot.h * 1.2, pot.h * 0.8, digits)
        pile, label, number = pot.narrowed(sum(parts)).columns(parts)
        sketch.decor("pot.pile", pile, pile_of(table.pot))
        sketch.decor("pot.plate", label._replace(w=label.w + number.w), _PLATE)
        sketch.text("pot.label", label.cut_left(GAP)[1], _("POT"), label.h * 0.28, theme.MUTED, bold=True)
        sketch.text(
            "pot.number", number.inset(SMALL_GAP, 0), str(table.pot), pot.h * 0.85, theme.WHITE, bold=True
        )

    def _headline(self) -> tuple[tuple[int, ...], str, str]:
        """The seats that it is about, its large words, and its small ones."""
        table, names = self.screen.table, self.screen.names.seats
        if self.screen.variations:
            return (table.dealer,), names[table.dealer], _("chooses the variation")
        if table.outcome:
            winners = table.outcome.winners
            about = _("takes the pot") if len(winners) == 1 else _("share the pot")
            return winners, ", ".join(names[seat] for seat in winners), about
        asked = self._controls.question(self.screen)
        if table.turn is None:
            finishes = {Finish.SHOW: _("Show"), Finish.CAP: _("Pot limit"), Finish.AGREED: _("Showdown")}
            finish = table.comparison and table.comparison.finish
            return (), asked or _("Who won?"), finishes[finish] if finish else _("Sideshow")
        if asked:
            return (), asked, _("They fold at their turn")
        about = status_name(table.status[table.turn])
        if table.question:
            about = _("Sideshow?") if table.question.verb is Verb.SIDESHOW else _("Showdown?")
        return (table.turn,), names[table.turn], about

    def _status(self, sketch: Sketch, box: Box) -> None:
        screen, table = self.screen, self.screen.table
        shown, spoken = screen.why or screen.told, whose_turn(table, screen.names)
        if screen.variations:
            spoken = _("The dealer chooses the variation.")
        elif table.outcome:
            spoken = f"{as_sentence(who_won(table, table.outcome, screen.names))} {screen.why}"
            if not screen.why and not screen.insists:
                shown = _("Each seat shows what it has won or lost this evening.")
        elif table.comparison:
            spoken = (
                _("Name the winner.")
                if screen.game or set(screen.away) & set(table.awaiting)
                else _("Name the winner, or enter the cards.")
            )
            if table.comparison.asker is not None:
                shown = _(
                    "On a tie {name} loses, having asked.", name=screen.names.seats[table.comparison.asker]
                )
                spoken += f" {shown}"
                shown = screen.told if screen.insists else shown
        sketch.text("status.line", box, shown, _TOLD_TEXT)
        sketch.speak("status", box, f"{screen.told} {spoken}".strip(), Role.STATUS)
