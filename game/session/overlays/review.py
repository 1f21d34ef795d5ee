"""Review: stepping through a round with the cards face up, with the Expert's verdict on each decision."""

from functools import partial
from typing import TYPE_CHECKING

from game.engine.record import Record
from game.engine.rules import PRACTICE
from game.engine.view import View, view_of
from game.session.activities.exercise import Exercise
from game.session.overlays import Overlay, opener
from game.session.overlays.share import Share
from game.session.players import Players, people
from game.session.round import Round
from game.session.screens import Offer
from game.session.screens.review import ReviewScreen
from game.text.coaching import TRIFLE, cost_sentence, expert_plays
from game.text.commentary import why_won
from game.text.language import _

if TYPE_CHECKING:
    from game.coach.review import Verdict
    from game.session.game import Game


class Review(Overlay):
    pauses = True

    def __init__(self, game: "Game", record: Record, players: Players, nearest: int) -> None:
        super().__init__(game)
        self._record, self._players, self._nearest = record, players, nearest
        self._states = list(record.states())
        self._step = 0
        self._verdicts: dict[int, Verdict] | None = None  # by the step that shows the decision
        self._judged_here = record.rules == PRACTICE
        self._judging = False
        if self._judged_here:
            game.opponents.fetch_expert()

    def closed(self) -> None:
        self.game.jobs.cancel("review")

    def screen(self) -> ReviewScreen:
        self._judge()
        state, steps = self._states[self._step], len(self._states) - 1
        view = View(state.table, None, state.deal.hands)
        return ReviewScreen(
            view,
            self._players,
            self._nearest,
            self._step,
            steps,
            self._go,
            *self._comment(view),
            self._offers(),
        )

    def _comment(self, view: View) -> tuple[str, str]:
        table = view.table
        if verdict := (self._verdicts or {}).get(self._step):
            costliest = self._step == self._costliest()
            words = f"{expert_plays(verdict, table.moves[-1].seen)} {cost_sentence(verdict, costliest)}"
            return words, "costliest" if costliest else "costly" if verdict.cost >= TRIFLE else "good"
        if table.outcome:
            return why_won(view, table.outcome), "plain"
        if self._judged_here and self._verdicts is None:
            waiting = self._judging or self.game.opponents.progress is not None
            words = (
                _("The Expert is weighing your decisions…") if waiting else _("The Expert is not available.")
            )
        elif self._step:
            words = ""
        elif self._judged_here:
            words = _("Each of your decisions is judged on what you could know then.")
        else:
            words = _("Step through the round with every card face up.")
        return words, "plain"

    def _offers(self) -> tuple[Offer, ...]:
        offers = []
        if self._judged_here:
            worst = self._costliest()
            reason = "" if worst else _("The Expert has found no costly mistake.")
            if self._verdicts is None:
                reason = _("The Expert is not available.")
            offers.append(
                Offer("costliest", _("Costliest mistake"), partial(self._go, worst or 0), reason=reason)
            )
        reason = "" if people(self._players) else _("No person played in this round.")
        return (
            *offers,
            Offer("retry", _("Try again from here"), self._retry, reason=reason),
            Offer("share", _("Share"), opener(Share, self.game, self._record)),
            Offer("close", _("Close"), self.close),
        )

    def _go(self, step: int) -> None:
        self._step = min(max(step, 0), len(self._states) - 1)

    def _retry(self) -> None:
        """From before the action on show if it was a person's, or else from the last chance that one had."""
        persons, step = people(self._players), self._step
        if step and self._record.actions[step - 1].seat in persons:
            step -= 1
        while step and not (
            self._states[step].table.turn is not None and set(persons) & set(self._states[step].table.active)
        ):
            step -= 1
        record = self._record._replace(actions=self._record.actions[:step])
        Exercise(self.game, Round(record, self._players)).begin()

    def _costliest(self) -> int | None:
        costs = {step: verdict.cost for step, verdict in (self._verdicts or {}).items()}
        return max(
            (step for step in costs if costs[step] >= TRIFLE), key=lambda step: costs[step], default=None
        )

    def _judge(self) -> None:
        strategy = self.game.opponents.strategy
        if strategy and self._judged_here and not self._judging:
            from game.coach.review import review

            self._judging = True
            self.game.jobs.start("review", review(strategy, view_of(self._states[-1], 0)), self._judged)

    def _judged(self, verdicts: "list[Verdict]") -> None:
        self._verdicts = {verdict.move + 1: verdict for verdict in verdicts}
        self.game.changed()
