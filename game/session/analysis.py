"""The coach's job: advice for the view on the table, worked out between frames."""

from collections.abc import Callable

from game.coach.advice import Advice, advise
from game.engine.view import View
from game.session.jobs import Jobs


class Analysis:
    def __init__(self, jobs: Jobs, changed: Callable[[], None]) -> None:
        self._jobs, self._changed = jobs, changed
        self._asked: View | None = None
        self._advice: Advice | None = None

    def advice(self, view: View) -> Advice | None:
        """None until it is ready, and for a seat that is out of the round."""
        if view.seat not in view.table.active or view.table.outcome:
            return None
        if view != self._asked:
            self._asked, self._advice = view, None
            self._jobs.start("coach", advise(view), self._arrived)
            self._jobs.step()  # most advice is ready at once, and should not flicker
        return self._advice

    def _arrived(self, advice: Advice) -> None:
        self._advice = advice
        self._changed()
