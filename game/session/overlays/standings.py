"""Between deals: the standings, and the dealer's choice of variation."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.engine.variations import Variation
from game.session.match import Match
from game.session.overlays import Overlay
from game.session.players import names_of
from game.session.screens import Offer
from game.session.screens.standings import ChoiceScreen, StandingsScreen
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
        return ChoiceScreen(dealer, self._match.setup.choices, self._deal)


class Standings(Overlay):
    """Those of a match in play, or its podium."""

    pauses = True

    def __init__(self, game: "Game", screen: Callable[[Offer], object]) -> None:
        """`screen` is given the way to close."""
        super().__init__(game)
        self._screen = screen

    def screen(self) -> object:
        return self._screen(Offer("close", _("Close"), self.close))


def standings_of(match: Match, offers: tuple[Offer, ...]) -> StandingsScreen:
    rules = match.setup.rules
    history = ((rules.stack_chips,) * rules.seats, *match.history)
    return StandingsScreen(match.setup.players, history, match.loans, offers)
