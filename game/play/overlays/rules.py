"""The rules of the round on the table."""

from functools import partial

from game.engine.variations import STANDARD
from game.play.overlays.fairness import Fairness
from game.play.stack import Overlay, opener
from game.shell.features import open_lesson
from game.text.language import _
from game.ui.screen import Offer
from game.ui.sheets.rules import RulesScreen, RulesSheet


class TableRules(Overlay):
    scene = RulesSheet

    def screen(self) -> RulesScreen:
        game, rules = self.game, self.game.activity.round.table.rules
        offers = [Offer("fair", _("Was that fair?"), opener(Fairness, game))]
        if rules.variation is not STANDARD and not hasattr(game.activity, "lesson"):
            offers.insert(
                0, Offer("lesson", _("Lesson"), partial(open_lesson, game, f"variation-{rules.variation}"))
            )
        return RulesScreen(rules, tuple(offers), game.activity.real_cards)
