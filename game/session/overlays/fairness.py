"""Was that fair? For the round on the table."""

from game.session.overlays import Overlay
from game.session.screens.fairness import FairnessScreen
from game.text.language import _


class Fairness(Overlay):
    def screen(self) -> FairnessScreen:
        activity = self.game.activity
        round = activity.round
        if round.secret:
            why = _("The seed gives away every card, so it is kept until the match ends.")
        elif not round.record.deal.seed:
            why = _("These cards were not shuffled by the game, so they have no seed.")
        elif activity.seeds_count_up():
            why = _(
                "The seed is shown when the round is over. It is no secret, though: here each deal’s seed is"
                " the last one plus 1, so you could work out the cards. The bots never do."
            )
        else:
            why = _("The seed gives away every card, so it is shown when the round is over.")
        return FairnessScreen(activity.seed(), why, dict(self.game.sitting.dealt))
