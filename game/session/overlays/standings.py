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
    pauses = True

    def __init__(
        self, game: "Game", match: Match, offers: Callable[[Offer], tuple[bool, tuple[Offer, ...]]]
    ) -> None:
        """Given the way to close, `offers` says whether the standings are final, and what can be done."""
        super().__init__(game)
        self._match, self._offers = match, offers

    def screen(self) -> StandingsScreen:
        match, rules = self._match, self._match.setup.rules
        history = ((rules.stack_chips,) * rules.seats, *match.history)
        final, offers = self._offers(Offer("close", _("Close"), self.close))
        return StandingsScreen(match.setup.players, history, match.loans, final, offers)
