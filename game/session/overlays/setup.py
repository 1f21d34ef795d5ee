"""Setting up a Classic match, or taking up the saved one."""

from functools import partial
from typing import TYPE_CHECKING

from game.session.activities.match import deal_next, resume
from game.session.match import new_match
from game.session.overlays import Overlay
from game.session.screens.setup import ResumeScreen, SetupScreen
from game.session.setup import Setup

if TYPE_CHECKING:
    from game.session.game import Game


class Resume(Overlay):
    pauses = True

    def screen(self) -> ResumeScreen:
        assert self.game.saved.match
        match = self.game.saved.match.match
        return ResumeScreen(
            match.setup.players, len(match.history) + 1, partial(resume, self.game), self._decline
        )

    def _decline(self) -> None:
        self.close()
        if self.game.launch.table == "classic":
            self.game.open(MatchSetup(self.game))


class MatchSetup(Overlay):
    pauses = True

    def __init__(self, game: "Game") -> None:
        super().__init__(game)
        self._setup = game.saved.setup

    def screen(self) -> SetupScreen:
        saved = partial(resume, self.game) if self.game.saved.match else None
        return SetupScreen(self._setup, self._change, self._start, saved)

    def _change(self, setup: Setup) -> None:
        self._setup = setup

    def _start(self) -> None:
        self.game.saved.setup = self._setup
        deal_next(self.game, new_match(self._setup, self.game.launch.seed))
