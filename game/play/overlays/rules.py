"""The rules of the round on the table."""

from functools import partial

from game.engine.rules import Rules
from game.engine.variations import STANDARD
from game.play.needs import Features
from game.play.stack import Overlay, PlainOverlay, Stack
from game.text.hands import variation_name
from game.text.language import _
from game.ui.screen import Intent, Offer
from game.ui.sheets.rules import PartsScreen, PartsSheet, RulesScreen, RulesSheet


def table_rules(
    stack: Stack,
    rules: Rules,
    fairness: Intent | None,
    lessons: Features | None,
    real_cards: bool = False,
    own_game: str = "",
    guide: Intent | None = None,
) -> Overlay:
    """`lessons` leads to the variation's lesson, if one is to be offered. `guide` is for a table with no button for it."""
    offers = [Offer("fair", _("Was that fair?"), fairness)] if fairness else []
    offers += [Offer("guide", _("Full guide"), guide)] if guide else []
    if rules.variation is not STANDARD and lessons and lessons.has("lesson"):
        each = tuple(
            Offer(
                f"lesson={part}", variation_name(part), partial(lessons.open, "lesson", f"variation-{part}")
            )
            for part in rules.variation.parts
        )
        which = PlainOverlay(stack, PartsSheet, lambda: PartsScreen(rules, each))
        lesson = each[0].intent if len(each) == 1 else which.open
        offers.insert(0, Offer("lesson", _("Lesson"), lesson))
    return PlainOverlay(
        stack, RulesSheet, lambda: RulesScreen(rules, tuple(offers), real_cards, own_game), pauses=False
    )
