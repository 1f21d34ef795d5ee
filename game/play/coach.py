"""The coach at the table: the judge's advice for the round, as a band."""

from typing import TYPE_CHECKING

from game.engine.state import Status
from game.play.host import Host
from game.play.jobs import Jobs
from game.play.networks import LateNetwork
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
_JUDGE = ("coach.outputs", "coach.judge", "coach.reasons", "text.reasons")


class Coach:
    def __init__(self, host: Host, stack: Stack, jobs: Jobs, opponents: Opponents) -> None:
        self._stack, self._jobs, self._opponents = stack, jobs, opponents
        self._network = LateNetwork(host, jobs, _JUDGE, _read_weights)
        self._latest: Judgement | None = None

    def band(self, viewer: Viewer) -> Band:
        view = viewer.view
        table, seat, _hands = view
        if seat is None or table.outcome or table.status[seat] is Status.FOLDED:
            return Band(_("The coach speaks while you are playing. Review shows how you did."), tone="quiet")
        if table.status[seat] is Status.SEEN and not view.hand:
            return Band(_("The coach speaks while your cards are showing."), tone="quiet")
        if self._network.failed and not self._network.coming:
            retry = Offer("retry-coach", _("Try again"), self._fetch)
            return Band(
                _("The coach could not be loaded. Check your connection."), tone="quiet", offers=(retry,)
            )
        if not self._network.ready:
            self._fetch()
            return Band(_("The coach is thinking…"), tone="quiet")
        return self._advice(viewer)

    def _fetch(self) -> None:
        self._network.fetch(self._stack.changed)

    def _advice(self, viewer: Viewer) -> Band:
        from game.coach.judge import judge
        from game.play.overlays.odds import OddsOverlay
        from game.text.reasons import advised_move, coach_sentence

        round = viewer.round
        if not self._latest or self._latest.view != viewer.view:
            self._latest = judge(viewer.view)
        judgement = self._latest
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


def _read_weights() -> None:
    from game.coach.judge import judge_network

    judge_network()
