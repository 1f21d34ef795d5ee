"""The coach's job: advice for the view on the table, worked out between frames."""

from collections.abc import Callable

from game.coach.advice import Advice, advise
from game.engine.state import Status
from game.engine.view import View
from game.session.jobs import Jobs
from game.session.round import Round
from game.session.screens.table import Band
from game.text.coaching import advice_sentences
from game.text.language import _


class Analysis:
    def __init__(self, jobs: Jobs, changed: Callable[[], None]) -> None:
        self._jobs, self._changed = jobs, changed
        self._asked: View | None = None
        self._advice: Advice | None = None

    def band(self, round: Round) -> Band:
        view = round.view
        table, seat, _hands = view
        if seat is None or table.outcome or table.status[seat] is Status.FOLDED:
            return Band(_("The coach speaks while you are in a round."), tone="quiet")
        if table.status[seat] is Status.SEEN and not view.hand:
            return Band(_("The coach speaks while your cards are showing."), tone="quiet")
        advice = self._advice_for(view)
        return (
            Band(advice_sentences(view, advice)) if advice else Band(_("Counting the hands…"), tone="quiet")
        )

    def _advice_for(self, view: View) -> Advice | None:
        if view != self._asked:
            self._asked, self._advice = view, None
            self._jobs.start("coach", advise(view), self._arrived)
            self._jobs.step()  # most advice is ready at once, and should not flicker
        return self._advice

    def _arrived(self, advice: Advice) -> None:
        self._advice = advice
        self._changed()
