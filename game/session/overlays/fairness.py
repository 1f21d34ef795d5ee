"""Was that fair? For the round on the table."""

from game.session.overlays import Overlay
from game.session.screens.fairness import FairnessScreen
from game.text.language import _


class Fairness(Overlay):
    def screen(self) -> FairnessScreen:
        round = self.game.activity.round
        seed, why = round.record.deal.seed, _("These hands were typed into a record, so they have no seed.")
        if seed and not round.table.outcome:
            seed, why = None, _("The seed gives away every card, so it is shown when the round is over.")
        return FairnessScreen(seed, why, dict(self.game.tally.dealt))
