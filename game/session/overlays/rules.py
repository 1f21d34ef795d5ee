"""The rules of the round on the table."""

from game.session.overlays import Overlay, opener
from game.session.overlays.fairness import Fairness
from game.session.screens import Offer
from game.session.screens.rules import RulesScreen
from game.text.language import _


class TableRules(Overlay):
    def screen(self) -> RulesScreen:
        fair = Offer("fair", _("Was that fair?"), opener(Fairness, self.game))
        return RulesScreen(self.game.activity.round.table.rules, (fair,))
