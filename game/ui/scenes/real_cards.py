"""The real-cards table. It lies among the players, so the turn, the pot and the prices are as large as they can be."""

from game.engine.state import Finish, Verb
from game.session.screens.real_cards import RealCardsScreen
from game.text.commentary import as_sentence, status_name, who_won, whose_turn
from game.text.hands import variation_reminder
from game.text.language import _
from game.ui import theme
from game.ui.art import Backdrop, Panel, Portrait
from game.ui.box import Box, Fixed
from game.ui.measures import DETAIL_TEXT, GAP, PANEL_RADIUS, SMALL_GAP, TARGET, TINY_GAP, Measure, Shape
from game.ui.nodes import Layer, Role
from game.ui.notice import draw_notice, draw_reason
from game.ui.real_cards.controls import Controls
from game.ui.real_cards.seats import draw_seats
from game.ui.scene import Scene
from game.ui.sketch import Sketch
from game.ui.table.pot import pile_of
from game.ui.table.tools import draw_tools

_TOOLS_WIDTH = Measure(0, 340, 720)
_STRIP = 34
_DOCK_SHARE, _LEAST_DOCK_WIDTH, _LEAST_DOCK_HEIGHT = 0.37, 262, 236
_TALLEST_DOCK = 560
_TOLD, _TOLD_WITH_REASON = Measure(38, 50, 84), Measure(100, 140, 200)
_TOLD_TEXT = Measure(16, 16, 24)
_SEAT_SHARE, _TALLEST_SEAT = 0.26, 170
_AROUND_MIDDLE = Measure(8, 7, 14)
_MIDDLE_SHAPE, _TALLEST_MIDDLE = 2.9, 340
_FELT_INSET = Measure(8, 8, 14)
_PLATE = Panel(theme.PLATE, theme.mix(theme.BRASS, theme.PLATE, 0.3), PANEL_RADIUS, 3)


class RealCardsScene(Scene[RealCardsScreen]):
    covers = True

    def __init__(self) -> None:
        super().__init__()
        self._controls = Controls()

    def default_focus(self) -> tuple[str, ...]:
        return "next-deal", "chaal", "accept", "enter"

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
        felt = area.inset(sketch[_FELT_INSET], seat / 3)
        sketch.decor("backdrop", sketch.window, Backdrop(felt), layer=Layer.BACKDROP)
        self._strip(sketch, strip)
        self._middle(sketch, middle)
        told, controls = dock.cut_top(sketch[_TOLD_WITH_REASON if screen.why else _TOLD], SMALL_GAP)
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
        variation = (
            _("Dealer’s choice") if screen.variations else variation_reminder(rules, screen.table.joker)
        )
        above, below = box.rows(2)
        sketch.text("strip0", above, stakes, DETAIL_TEXT, bold=True, role=Role.TEXT)
        sketch.text("strip1", below, variation, DETAIL_TEXT, theme.GOLD, bold=True, role=Role.TEXT)

    def _middle(self, sketch: Sketch, box: Box) -> None:
        """Whom the table waits for, over the pot."""
        screen, table = self.screen, self.screen.table
        box = box.centred(box.w, min(box.h, _TALLEST_MIDDLE))
        turn, pot = box.narrowed(box.h * _MIDDLE_SHAPE).rows((1.15, 1), SMALL_GAP)
        seats, name, about = self._headline()
        sketch.decor("turn.plate", turn, _PLATE)
        words = turn.inset(GAP, TINY_GAP)
        if len(seats) == 1:
            face, words = words.cut_left(min(words.h, words.w / 3), SMALL_GAP)
            sketch.decor("turn.face", face.centred(face.w, face.w), Portrait(screen.faces[seats[0]]))
        above, below = words.rows((2.4, 1))
        sketch.text("turn.name", above, name, above.h * 0.9, theme.GOLD, bold=True)
        sketch.text("turn.about", below, about, below.h * 0.8, bold=True)

        pile, plate = pot.columns((1, 2), GAP)
        sketch.speak("pot", pot, _("Pot: {pot}.", pot=table.pot))
        sketch.decor("pot.pile", pile.narrowed(pile.h * 1.6), pile_of(table.pot))
        sketch.decor("pot.plate", plate, _PLATE)
        label, number = plate.inset(GAP, TINY_GAP).columns((1, 2.4))
        sketch.text("pot.label", label, _("POT"), label.h * 0.32, theme.MUTED, bold=True)
        sketch.text("pot.number", number, str(table.pot), number.h * 0.95, theme.WHITE, bold=True)

    def _headline(self) -> tuple[tuple[int, ...], str, str]:
        """The seats that it is about, its large words, and its small ones."""
        table, names = self.screen.table, self.screen.names.seats
        if self.screen.variations:
            return (table.dealer,), names[table.dealer], _("chooses the variation")
        if table.outcome:
            winners = table.outcome.winners
            about = _("takes the pot") if len(winners) == 1 else _("split the pot")
            return winners, ", ".join(names[seat] for seat in winners), about
        if table.turn is None:
            finishes = {Finish.SHOW: _("Show"), Finish.CAP: _("Pot limit"), Finish.AGREED: _("Showdown")}
            finish = table.comparison and table.comparison.finish
            return (), _("Who won?"), finishes[finish] if finish else _("Sideshow")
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
        elif table.comparison:
            spoken = _("Name the winner, or enter the cards.")
            if table.comparison.asker is not None:
                shown = _(
                    "On a tie {name} loses, having asked.", name=screen.names.seats[table.comparison.asker]
                )
                spoken += f" {shown}"
                shown = screen.told if screen.undone else shown
        sketch.text("status.line", box, shown, _TOLD_TEXT)
        sketch.speak("status", box, f"{screen.told} {spoken}".strip(), Role.STATUS)
