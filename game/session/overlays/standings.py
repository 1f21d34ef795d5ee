"""Between deals: the standings, and the dealer's choice of variation."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.engine.variations import Variation
from game.session.match import Match
from game.session.overlays import Overlay
from game.session.players import names_of
from game.session.screens import Intent, Offer
from game.session.screens.standings import ChoiceScreen, StandingsScreen
from game.session.setup import DEALERS_CHOICES
from game.text.language import _

if TYPE_CHECKING:
    from game.session.game import Game


class DealersChoice(Overlay):
    pauses = True

    def __init__(self, game: "Game", match: Match, deal: Callable[[Variation], None]) -> None:
        super().__init__(game)
        self._match, self._deal = match, deal

    def screen(self) -> ChoiceScreen:
        dealer = names_of(self._match.setup.players).seats[self._match.dealer]
        return ChoiceScreen(dealer, DEALERS_CHOICES, self._deal)


class Standings(Overlay):
    pauses = True

    def __init__(self, game: "Game", match: Match, go_on: Intent | None, finish: Intent) -> None:
        """`go_on` is given between deals."""
        super().__init__(game)
        self._match, self._go_on, self._finish = match, go_on, finish
        self._final = match.over

    def screen(self) -> StandingsScreen:
        match, rules = self._match, self._match.setup.rules
        history = ((rules.stack_chips,) * rules.seats, *match.history)
        return StandingsScreen(match.setup.players, history, match.loans, self._final, self._offers())

    def _offers(self) -> tuple[Offer, ...]:
        if self._final:
            finish = Offer("finish", _("Finish"), self._finish)
            play_on = Offer("play-on", _("Play on"), partial(self._set_final, False))
            return (finish,) if self._match.over else (play_on, finish)
        end = Offer("end", _("End match"), partial(self._set_final, True))
        close = Offer("close", _("Close"), self.close)
        return (end, close, Offer("next-deal", _("Next deal"), self._go_on)) if self._go_on else (end, close)

    def _set_final(self, final: bool) -> None:
        self._final = final
