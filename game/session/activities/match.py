"""One deal of a Classic match, saved after every action, and the ways into it and on from it."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.engine.variations import Variation
from game.session.activities import Activity
from game.session.match import Match
from game.session.overlays.standings import DealersChoice, Standings
from game.session.round import Round
from game.session.runner import Listener
from game.session.save import Save
from game.session.screens import Offer
from game.text.language import _

if TYPE_CHECKING:
    from game.session.game import Game


def deal_next(game: "Game", match: Match) -> None:
    def deal(variation: Variation | None = None) -> None:
        game.start(MatchDeal(game, match, Round(match.dealt(variation), match.setup.players)))

    if match.person_chooses:
        game.open(DealersChoice(game, match, deal))
    else:
        deal()


def resume(game: "Game") -> None:
    if saved := game.saved.match:
        game.start(
            MatchDeal(game, saved.match, Round(saved.record, saved.match.setup.players, saved.yet_to_see))
        )


class MatchDeal(Activity, Listener):
    def __init__(self, game: "Game", match: Match, round: Round) -> None:
        super().__init__(game)
        self.match, self.round = match, round

    def listeners(self) -> Sequence[Listener]:
        return self, self.game.tally

    def changed(self, round: Round) -> None:
        self.game.saved.keep(Save(self.match, round.record, round.yet_to_see))

    def occasion(self) -> str:
        deal, deals = len(self.match.history) + 1, self.match.setup.deals
        return _("Deal {deal} of {deals}", deal=deal, deals=deals) if deals else _("Deal {deal}", deal=deal)

    def what_next(self) -> Offer:
        return Offer("deal-again", _("Continue"), self._open_standings)

    def own_tools(self) -> tuple[Offer, Offer]:
        return (
            Offer("standings", _("Standings"), self._open_standings),
            Offer("practice", _("Practice table"), self.game.practice.deal, _("Practice")),
        )

    def _open_standings(self) -> None:
        table = self.round.table
        match = self.match.settled(table) if table.outcome else self.match
        go_on = partial(deal_next, self.game, match) if table.outcome else None
        self.game.open(Standings(self.game, match, go_on, self._finish))

    def _finish(self) -> None:
        self.game.saved.keep(None)
        self.game.practice.deal()
