"""Review: stepping through a round with the cards face up, with the Expert's verdict on each decision."""

from functools import partial
from typing import TYPE_CHECKING

from game.engine.record import Record
from game.engine.rules import PRACTICE
from game.engine.view import View, view_of
from game.session.players import Players, people
from game.text.coaching import TRIFLE, cost_sentence, expert_plays
from game.text.commentary import as_sentence, latest, who_won, why_won
from game.text.language import _
from game.ui import theme
from game.ui.art import Panel
from game.ui.box import Box
from game.ui.nodes import Role
from game.ui.notice import draw_notice, draw_reason
from game.ui.scene import Scene
from game.ui.scenes.share import ShareSheet
from game.ui.sketch import Button, Sketch
from game.ui.table.picture import draw_strip, draw_table
from game.ui.table.seats import REVIEW, Picture

if TYPE_CHECKING:
    from game.coach.review import Verdict
    from game.ui.stage import Stage


class Review(Scene):
    covers = True
    pauses = True

    def __init__(self, stage: "Stage", record: Record, players: Players, nearest: int) -> None:
        super().__init__(stage)
        self._record, self._players, self._nearest = record, players, nearest
        self._states = record.states()
        self.step = 0  # how many actions have been played
        self.verdicts: dict[int, Verdict] | None = None  # by the step that shows the decision
        self._judging = False
        if record.rules == PRACTICE:
            self.game.opponents.fetch_expert()

    @property
    def title(self) -> str:
        return _("Review")

    def homes(self) -> tuple[str, ...]:
        return ("step-on",)

    def turn_page(self, step: int) -> None:
        self._go(self.step + step)

    def close(self) -> None:
        self.game.chores.cancel("review")
        super().close()

    def build(self, sketch: Sketch) -> None:
        self._judge()
        narrow, roomy = sketch.window.w < 620, sketch.roomy
        state = self._states[self.step]
        rest = sketch.window.inset(14, 8) if roomy else sketch.window.inset(4, 3)
        strip, rest = rest.cut_top(36 if narrow else 28 if roomy else 18, 4)
        dock, area = rest.cut_bottom(212 if narrow else 150 if roomy else 108, 4)
        sketch.speak("title", strip, self.title, Role.HEADING)
        occasion = _("Review: step {step} of {steps}", step=self.step, steps=len(self._states) - 1)
        draw_strip(sketch, strip, state.table, occasion)
        view = View(state.table, None, state.deal.hands)
        four_colour = self.game.preferences.four_colour
        picture = draw_table(sketch, area, view, self._players, self._nearest, REVIEW, four_colour)

        dock = dock.narrowed(1000)
        sketch.decor("review.panel", dock, Panel(theme.PANEL, theme.BRASS, 14))
        inner = dock.inset(16, 10) if roomy else dock.inset(6, 5)
        buttons, words = inner.cut_bottom(94 if narrow else 44, 3)
        self._words(sketch, words, picture)
        steps, others = self._buttons()
        if narrow:
            for row, line in zip((steps, others), buttons.rows(2, 6), strict=True):
                sketch.buttons(line, row, 14)
        else:
            sketch.buttons(buttons, steps + others, 16 if roomy else 13, 8 if roomy else 4)
        if self is self.stage.scenes[-1]:
            draw_notice(sketch, self.game, area)
            draw_reason(sketch)

    def _words(self, sketch: Sketch, box: Box, picture: Picture) -> None:
        table = picture.view.table
        told = latest(table, picture.names)
        if table.outcome:
            told += " " + as_sentence(who_won(table, table.outcome, picture.names))
        comment, colour = self._comment(picture.view)
        above, below = box.cut_top(box.h * 0.34)
        sketch.text("review.move", above, told, 20 if sketch.roomy else 14, bold=True)
        sketch.text("review.comment", below, comment, 16 if sketch.roomy else 13, colour)
        step = _("Step {step}.", step=self.step)
        sketch.speak("status", box, f"{step} {told} {comment}".strip(), Role.STATUS)

    def _comment(self, view: View) -> tuple[str, theme.Colour]:
        table = view.table
        if verdict := (self.verdicts or {}).get(self.step):
            costliest = self.step == self._costliest()
            words = f"{expert_plays(verdict, table.moves[-1].seen)} {cost_sentence(verdict, costliest)}"
            return words, theme.ROSE if costliest else theme.GOLD if verdict.cost >= TRIFLE else theme.MINT
        if table.outcome:
            return why_won(view, table.outcome), theme.MUTED
        if table.rules != PRACTICE:
            return "" if self.step else _("Step through the round with every card face up."), theme.MUTED
        if self.verdicts is None:
            waiting = self._judging or self.game.opponents.fetching
            words = (
                _("The Expert is weighing your decisions…") if waiting else _("The Expert is not available.")
            )
            return words, theme.MUTED
        return "" if self.step else _(
            "Each of your decisions is judged on what you could know then."
        ), theme.MUTED

    def _buttons(self) -> tuple[list[Button], list[Button]]:
        last = len(self._states) - 1

        def stepper(id: str, label: str, icon: str, to: int, caption: str | None = "") -> Button:
            reason = _("There is no step that way.") if to == self.step or not 0 <= to <= last else ""
            return Button(
                id, label, partial(self._go, to), reason=reason, icon=icon, caption=caption, repeats=True
            )

        steps = [
            stepper("step-first", _("First step"), "first", 0),
            stepper("step-back", _("Step back"), "back", self.step - 1, _("Back")),
            stepper("step-on", _("Next step"), "next", self.step + 1, _("Next"))._replace(kind="primary"),
            stepper("step-last", _("Last step"), "last", last),
        ]
        others = []
        if self._record.rules == PRACTICE:
            worst = self._costliest()
            reason = "" if worst else _("The Expert has found no costly mistake.")
            others.append(
                Button("costliest", _("Costliest mistake"), partial(self._go, worst or 0), reason=reason)
            )
        reason = "" if people(self._players) else _("No person played in this round.")
        return steps, [
            *others,
            Button("retry", _("Try again from here"), self._retry, "bet", reason=reason),
            Button("share", _("Share"), lambda: self.stage.open(ShareSheet(self.stage, self._record))),
            Button("close", _("Close"), self.close),
        ]

    def _go(self, step: int) -> None:
        self.step = min(max(step, 0), len(self._states) - 1)
        self.game.changed()

    def _retry(self) -> None:
        """From before the action on show if it was a person's, or else from the last chance that one had."""
        persons, step = people(self._players), self.step
        if step and self._record.actions[step - 1].seat in persons:
            step -= 1
        while step and not (
            self._states[step].table.turn is not None and set(persons) & set(self._states[step].table.active)
        ):
            step -= 1
        self.stage.back_to_table()
        self.game.start_exercise(self._record._replace(actions=self._record.actions[:step]), self._players)

    def _costliest(self) -> int | None:
        costs = {step: verdict.cost for step, verdict in (self.verdicts or {}).items()}
        return max(
            (step for step in costs if costs[step] >= TRIFLE), key=lambda step: costs[step], default=None
        )

    def _judge(self) -> None:
        strategy = self.game.opponents.strategy
        if strategy and not self._judging and self._record.rules == PRACTICE:
            from game.coach.review import review

            self._judging = True
            self.game.chores.start("review", review(strategy, view_of(self._states[-1], 0)), self._judged)

    def _judged(self, verdicts: "list[Verdict]") -> None:
        self.verdicts = {verdict.move + 1: verdict for verdict in verdicts}
        self.game.changed()
