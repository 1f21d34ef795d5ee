"""The coach at the table: the judge's advice for the round, as a band."""

from typing import TYPE_CHECKING

from game.engine.state import Status
from game.play.host import Host
from game.play.jobs import Jobs
from game.play.networks import LateNetwork
from game.play.opponents import Opponents
from game.play.stack import Stack, opener
from game.play.unworn import Unworn
from game.play.viewer import Viewer
from game.text.language import _
from game.text.players import names_of
from game.ui.screen import Offer
from game.ui.table.screen import Band

if TYPE_CHECKING:
    from game.coach.advice import Advice

# In the order that they need each other, so that no one frame imports them all.
_JUDGE = ("coach.outputs", "coach.judge", "coach.reasons", "coach.advice", "text.reasons")


class Coach:
    def __init__(self, host: Host, stack: Stack, jobs: Jobs, opponents: Opponents) -> None:
        self._stack, self._jobs, self._opponents = stack, jobs, opponents
        self._network = LateNetwork(host, jobs, _JUDGE, _read_weights)
        self._latest: tuple[object, Advice] | None = None
        self._unworn = Unworn()

    def band(self, viewer: Viewer) -> Band:
        view = viewer.view
        table, seat, _hands = view
        if seat is None or table.outcome or table.status[seat] is Status.FOLDED:
            if viewer.round.secret:  # the review waits for the end of the match
                return Band(_("The coach speaks while you are playing."), tone="quiet")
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
        from game.coach.advice import advice_for
        from game.play.overlays.odds import OddsOverlay
        from game.text.reasons import advised_move, asides, reason_wordings, tip_words

        round, view = viewer.round, viewer.view
        asked = view, round.record.habits
        if not self._latest or self._latest[0] != asked:
            self._latest = asked, advice_for(*asked)
        (judgement, tip, landmark), names = self._latest[1], names_of(round.players)
        # While the others play the words stay put, so that they can be read.
        moment = view.seat, len(view.table.moves) if judgement.best else None
        reason = self._unworn.choose(reason_wordings(judgement, names, tip), round.serial, moment)
        more = {} if tip else {words: words for words in asides(judgement, landmark)}
        aside = self._unworn.choose(more, round.serial, moment, or_none=True)
        told = tip_words(judgement, tip, names) if tip else ""
        odds = opener(OddsOverlay, self._stack, self._jobs, self._opponents, judgement, tip=told)
        return Band(
            f"{reason} {aside}".strip(),
            advised_move(judgement),
            marks=(judgement.best.value,)
            if judgement.best and not (viewer.asking or round.yet_to_see)
            else (),
            offers=(Offer("odds", _("Odds"), odds),),
            tip=told,
        )


def _read_weights() -> None:
    from game.coach.judge import judge_network

    judge_network()
