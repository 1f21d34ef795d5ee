"""Setting up a Classic match, or taking up the saved one."""

from functools import partial
from typing import TYPE_CHECKING

from game.session.activities.match import begin, resume
from game.session.match import new_match
from game.session.overlays import Overlay
from game.session.overlays.confirm import Confirm
from game.session.players import names_of, people
from game.session.save import Save
from game.session.screens import Offer
from game.session.screens.setup import ResumeScreen, SetupScreen
from game.text.language import _

if TYPE_CHECKING:
    from game.session.game import Game


def _described(saved: Save) -> str:
    names, deal = ", ".join(names_of(saved.match.setup.players).seats), len(saved.match.history) + 1
    return _("A Classic match stopped in deal {deal}, between: {names}.", deal=deal, names=names)


class Resume(Overlay):
    pauses = True

    def screen(self) -> ResumeScreen:
        saved = self.game.saved.match.value
        words = _described(saved) if saved else _("That match was finished in another window.")
        return ResumeScreen(words, partial(resume, self.game), self._decline)

    def _decline(self) -> None:
        self.close()
        if self.game.launch.table == "classic":
            self.game.open(MatchSetup(self.game))


class MatchSetup(Overlay):
    pauses = True

    def __init__(self, game: "Game") -> None:
        super().__init__(game)
        game.storage.refresh()

    def screen(self) -> SetupScreen:
        game, saved = self.game, self.game.saved
        go_on = partial(resume, game) if saved.match.value else None
        return SetupScreen(saved.setup, saved.remember, self._start, go_on, self._cautions())

    def _cautions(self) -> tuple[str, ...]:
        game, cautions = self.game, []
        if game.launch.seed and len(people(game.saved.setup.players)) > 1:
            cautions.append(
                _("The game was opened with a seed. Anyone who knows it can work out every hand.")
            )
        return tuple(cautions)

    def _start(self) -> None:
        game, setup = self.game, self.game.saved.setup
        game.saved.remember(setup)
        game.saved.match.refresh()
        saved = game.saved.match.value
        start = partial(begin, game, new_match(setup, game.launch.seed), saved)
        if saved is None:
            start()
        else:
            words = _described(saved) + " " + _("Starting a new match erases it.")
            replace = Offer("replace", _("Erase it and start"), start)
            game.open(Confirm(game, _("Replace the saved match?"), words, replace, _("Keep it")))
