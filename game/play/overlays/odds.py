"""The figures behind one piece of advice: each move's value, the plain odds, and what the Expert would do."""

from game.coach.chances import Chances, chances
from game.coach.habits import expert_habits
from game.coach.judge import Judgement
from game.engine.rules import PRACTICE
from game.engine.state import Action
from game.play.jobs import Jobs
from game.play.opponents import Opponents
from game.play.stack import Overlay, Stack
from game.text.chances import how_often
from game.text.coaching import chance_sentences, expert_plays
from game.text.language import _
from game.text.reasons import move_name
from game.text.verdicts import signed
from game.ui.sheets.odds import MoveValue, OddsScreen, OddsSheet


class OddsOverlay(Overlay):
    scene = OddsSheet

    def __init__(
        self,
        stack: Stack,
        jobs: Jobs,
        opponents: Opponents,
        judgement: Judgement,
        ask_expert: bool = False,
        tip: str = "",
    ) -> None:
        super().__init__(stack)
        self._jobs, self._opponents, self._tip = jobs, opponents, tip
        self._judgement, view = judgement, judgement.view
        self._asks_expert = ask_expert and view.table.rules == PRACTICE and view.table.turn == view.seat
        self._counted: Chances | None = None
        jobs.start("odds", chances(view), self._arrived)
        if self._asks_expert:
            opponents.fetch_expert()

    def closed(self) -> None:
        self._jobs.cancel("odds")

    def screen(self) -> OddsScreen:
        judgement, view = self._judgement, self._judgement.view
        ranked = sorted(judgement.values.items(), key=lambda pair: (pair[0] != judgement.best, -pair[1]))
        moves = tuple(
            MoveValue(
                move_name(view.table, Action(view.seat or 0, verb)),
                value,
                signed(value),
                verb is judgement.best,
            )
            for verb, value in ranked
            if judgement.best
        )
        return OddsScreen(
            moves,
            _("On the betting so far, your hand is best {often}.", often=how_often(judgement.share)),
            chance_sentences(view, self._counted) if self._counted else _("Counting the hands…"),
            self._expert() if self._asks_expert else "",
            self._tip,
        )

    def _arrived(self, counted: Chances) -> None:
        self._counted = counted
        self.stack.changed()

    def _expert(self) -> str:
        opponents, view = self._opponents, self._judgement.view
        if opponents.strategy:
            return expert_plays(expert_habits(opponents.strategy, view), seen=view.hand is not None)
        if opponents.progress is None:
            return _("The Expert could not be loaded. Open this again to retry.")
        return _("Loading the Expert: {percent}%", percent=opponents.progress)
