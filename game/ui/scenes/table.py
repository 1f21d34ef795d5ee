"""The table: the scene that is always at the bottom of the stack."""

from typing import TYPE_CHECKING

from game.engine.rules import PRACTICE
from game.engine.state import Status, Verb
from game.engine.view import View
from game.session.players import strangers
from game.text.commentary import (
    Names,
    as_sentence,
    comparison,
    finish_name,
    latest,
    who_won,
    whose_turn,
    why_won,
)
from game.text.hands import spoken_hand
from game.text.language import _
from game.text.tables import TABLES
from game.ui import theme
from game.ui.art import Diya, Panel
from game.ui.box import Box
from game.ui.nodes import Role
from game.ui.notice import draw_notice
from game.ui.scene import Scene
from game.ui.scenes.result import draw_result
from game.ui.scenes.review import Review
from game.ui.scenes.setup import ResumeSheet, SetupSheet
from game.ui.sketch import Button, Sketch
from game.ui.table.advice import CoachBand
from game.ui.table.controls import Controls
from game.ui.table.frame import Frame, dock_rows, frame
from game.ui.table.picture import draw_strip, draw_table
from game.ui.table.seats import Picture
from game.ui.table.tools import draw_tools

if TYPE_CHECKING:
    from game.ui.stage import Stage


class TableScene(Scene):
    covers = True

    def __init__(self, stage: "Stage") -> None:
        super().__init__(stage)
        self._controls, self._coach = Controls(self.game), CoachBand(self.game)
        self._could_skip = False
        self._just_opened = True

    def before_build(self) -> None:
        game, stage = self.game, self.stage
        if record := game.opened:
            game.opened = None
            stage.back_to_table()
            stage.open(Review(stage, record, strangers(record.rules.seats, record.rules != PRACTICE), 0))
        elif self._just_opened and game.saved:
            stage.open_new(ResumeSheet)
        elif self._just_opened and game.launch.table == "classic":
            stage.open_new(SetupSheet)
        self._just_opened = False

    def homes(self) -> tuple[str, ...]:
        round = self.game.round
        blind = round.holder is not None and round.table.status[round.holder] is Status.BLIND
        return "continue", "take", "accept", "deal-again", "skip", "look" if blind else "bet"

    def refocus(self, focus: str | None) -> str | None:
        # After a fold, the one thing left to do should be under the keyboard.
        newly, self._could_skip = not self._could_skip, self.game.round.only_bots_left
        return super().refocus("skip" if newly and self._could_skip and focus == "fold" else focus)

    def build(self, sketch: Sketch) -> None:
        game, round = self.game, self.game.round
        view, occasion = round.view, self._occasion()
        parts = frame(sketch, bool(occasion), game.preferences.coach)
        self._title(sketch, parts.title)
        draw_strip(sketch, parts.strip, view.table, occasion)
        four_colour = game.preferences.four_colour
        picture = draw_table(
            sketch, parts.table, view, round.players, round.nearest, str(round.serial), four_colour
        )
        if parts.coach:
            self._coach.draw(sketch, parts.coach, view)
        self._dock(sketch, parts, picture)
        draw_tools(sketch, parts.tools, self.stage)
        if round.only_bots_left:
            self._skip(sketch, picture)
        if self is self.stage.scenes[-1]:
            draw_notice(sketch, game, parts.table)

    def _occasion(self) -> str:
        match = self.game.match
        if not match:
            return _("Exercise") if self.game.in_exercise else ""
        deal = len(match.history) + 1
        if match.setup.deals:
            return _("Deal {deal} of {deals}", deal=deal, deals=match.setup.deals)
        return _("Deal {deal}", deal=deal)

    def _title(self, sketch: Sketch, box: Box | None) -> None:
        table = _(TABLES[self.game.round.table.rules.table].title)
        sketch.speak("title", box or sketch.window.centred(1, 1), table, Role.HEADING)
        if box:
            lamp, words = box.cut_left(box.h, 2)
            sketch.decor("title.diya", lamp, Diya())
            sketch.text("title.name", words, _("Teen Patti"), 26, theme.GOLD, bold=True, align=0)

    def _dock(self, sketch: Sketch, parts: Frame, picture: Picture) -> None:
        game, round = self.game, self.game.round
        view, names, outcome = picture.view, picture.names, round.table.outcome
        told = latest(view.table, names)
        if outcome:
            result = as_sentence(f"{finish_name(view.table, outcome)}: {who_won(view.table, outcome, names)}")
            sketch.speak("status", parts.dock, f"{told} {result} {why_won(view, outcome)}", Role.STATUS)
            draw_result(sketch, parts, self, picture, outcome)
            return
        status, controls, note = dock_rows(sketch, parts)
        self._status(sketch, status, view, names, told)
        if round.wanted is not None and round.wanted != round.holder:
            name = names.seats[round.wanted]
            button = Button("take", _("I am {name}", name=name), game.take_device, "primary")
            words = _("Pass the device to {name}. Nobody else should look.", name=name)
            _prompt(sketch, controls, note, words, button)
        elif round.untold:
            move = view.table.moves[-1]
            rivals = [move.action.seat, move.answered.asker] if move.answered else []
            button = Button("continue", _("Continue"), game.close_sideshow, "primary")
            _prompt(sketch, controls, note, comparison(view, rivals), button)
        else:
            self._controls.draw(sketch, controls, note, parts.narrow, names)

    def _status(self, sketch: Sketch, box: Box, view: View, names: Names, told: str) -> None:
        table, turn = view.table, whose_turn(view.table, names)
        sketch.text("status.line", box, f"{told} {turn}", 19 if sketch.roomy else 14)
        if view.hand and table.moves[-1:] and table.moves[-1].action[:2] == (view.seat, Verb.LOOK):
            told += " " + as_sentence(spoken_hand(view.hand, table.rules, table.joker))
        elif self.game.match and not table.moves:
            told = f"{as_sentence(self._occasion())} {told}"
        sketch.speak("status", box, f"{told} {turn}", Role.STATUS)

    def _skip(self, sketch: Sketch, picture: Picture) -> None:
        round = self.game.round
        hand, plate = picture.seating.places[0].hand, picture.seating.places[0].plate
        box = hand.centred(min(max(hand.w, 204), 290), 84 if hand.h > 100 else 70)
        if box.overlaps(plate) and plate.right <= hand.x:
            box = box._replace(x=plate.right + 4)
        place, words = box.inset(4, (box.h - 62) / 2).cut_bottom(44)
        sketch.layer += 5
        sketch.decor("folded.panel", box, Panel(theme.PLATE, None, 14))
        told = _("YOU FOLDED · TABLE CONTINUES") if round.people else _("THE BOTS PLAY ON")
        sketch.text("folded", words.moved(0, -2).inset(0, -1), told, 15, bold=True, role=Role.TEXT)
        skip = Button("skip", _("Skip to result"), self.game.skip_to_result, "primary", icon="last")
        sketch.button(place.narrowed(200), skip)
        sketch.layer -= 5


def _prompt(sketch: Sketch, controls: Box, note: Box, words: str, button: Button) -> None:
    """In place of the betting controls: one thing to read, and one to press."""
    box = Box(controls.x, controls.y, controls.w, note.bottom - controls.y).narrowed(820)
    place, text = box.cut_bottom(52, 4) if box.w < 600 else box.cut_right(230, 12)
    sketch.text("prompt", text, words, 20 if sketch.roomy else 16, theme.GOLD, bold=True, role=Role.TEXT)
    sketch.button(place.centred(place.w, 52), button, 18)
