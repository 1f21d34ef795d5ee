"""The coach at the table: the judge's advice for the round, as a band."""

from importlib import import_module
from typing import TYPE_CHECKING

from game.engine.job import Job
from game.engine.state import Status
from game.play.jobs import Jobs
from game.play.opponents import Opponents
from game.play.stack import Stack, opener
from game.play.viewer import Viewer
from game.text.language import _
from game.text.players import names_of
from game.ui.screen import Offer
from game.ui.table.screen import Band

if TYPE_CHECKING:
    from game.coach.judge import Judgement

# In the order that they need each other, so that no one frame imports them all.
_JUDGE = ("coach.inputs", "coach.outputs", "coach.network", "coach.judge", "coach.reasons", "text.reasons")


class Coach:
    def __init__(self, stack: Stack, jobs: Jobs, opponents: Opponents) -> None:
        self._stack, self._jobs, self._opponents = stack, jobs, opponents
        self._ready: set[str] = set()  # the tables whose weights are loaded
        self._latest: tuple[object, Judgement] | None = None

    def band(self, viewer: Viewer) -> Band:
        view = viewer.view
        table, seat, _hands = view
        if seat is None or table.outcome or table.status[seat] is Status.FOLDED:
            return Band(_("The coach speaks while you are playing. Review shows how you did."), tone="quiet")
        if table.status[seat] is Status.SEEN and not view.hand:
            return Band(_("The coach speaks while your cards are showing."), tone="quiet")
        if table.rules.table not in self._ready:
            if "coach" not in self._jobs:
                self._jobs.start("coach", _load(table.rules.table), self._loaded)
            return Band(_("The coach is thinking…"), tone="quiet")
        return self._advice(viewer)

    def _loaded(self, table: str) -> None:
        self._ready.add(table)
        self._stack.changed()

    def _advice(self, viewer: Viewer) -> Band:
        from game.coach.judge import judge
        from game.play.overlays.odds import OddsOverlay
        from game.text.reasons import advised_move, coach_sentence

        round = viewer.round
        asked = (viewer.view, round.info.rivals)
        if not self._latest or self._latest[0] != asked:
            self._latest = asked, judge(*asked)
        judgement = self._latest[1]
        lead = advised_move(judgement)
        return Band(
            coach_sentence(judgement, names_of(round.players)).removeprefix(lead).strip(),
            lead,
            marks=(judgement.best.value,)
            if judgement.best and not (viewer.asking or round.yet_to_see)
            else (),
            offers=(
                Offer(
                    "odds",
                    _("Odds"),
                    opener(OddsOverlay, self._stack, self._jobs, self._opponents, judgement),
                ),
            ),
        )


def _load(table: str) -> Job[str]:
    for module in _JUDGE:
        import_module(f"game.{module}")
        yield
    from game.coach.network import network_for

    network_for(table)
    yield
    return table
