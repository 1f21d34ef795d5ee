"""Table rules and hand rankings, for the rules in force."""

from functools import partial

from game.engine.cards import cards
from game.engine.ranking import Category
from game.engine.rules import Rules, Variation
from game.text.hands import card_name, category_name
from game.text.language import N_, _
from game.text.rulebook import rulebook, sequence_order
from game.ui import theme
from game.ui.art import CardFace
from game.ui.box import Box
from game.ui.flow import Flow
from game.ui.scenes.fairness import FairnessSheet
from game.ui.sheet import Sheet
from game.ui.sketch import Button
from game.ui.table.seating import CARD_SHAPE

_RANKINGS = (
    (Category.TRAIL, "9s 9h 9c", N_("Three of one rank")),
    (Category.PURE_SEQUENCE, "Jd Td 9d", N_("A run in one suit")),
    (Category.SEQUENCE, "6c 5h 4s", N_("A run in mixed suits")),
    (Category.COLOUR, "Ks 8s 3s", N_("One suit, but no run")),
    (Category.PAIR, "Jh Jc 4d", N_("Two of one rank")),
    (Category.HIGH_CARD, "Ad 8c 5h", N_("Highest card first")),
)


class RulesSheet(Sheet):
    @property
    def title(self) -> str:
        return _("Table rules & hand rankings")

    def body(self, flow: Flow) -> None:
        rules = self.game.round.table.rules
        if rules.variation is not Variation.NINES:
            self._rankings(flow, rules)
        flow.heading(_("How to play"))
        for paragraph in rulebook(rules):
            flow.paragraph(paragraph)

    def footer(self) -> list[Button]:
        return [
            Button("fair", _("Was that fair?"), partial(self.stage.open_new, FairnessSheet)),
            *super().footer(),
        ]

    def _rankings(self, flow: Flow, rules: Rules) -> None:
        flow.heading(_("Hands, strongest first"))
        order = _RANKINGS[:: -1 if rules.variation is Variation.MUFLIS else 1]
        for place, (category, example, meaning) in enumerate(order, 1):
            sketch, box = flow.block(flow.size * 3.6 - 4)
            hand, name, id = cards(example), f"{place}. {category_name(category)}", f"ranking{place}"
            sketch.speak(id, box, f"{name}: {_(meaning)}. {', '.join(map(card_name, hand))}.")
            w = box.h / CARD_SHAPE
            for at, card in enumerate(hand):
                art = CardFace(card, self.game.preferences.four_colour, jumbo=True)
                sketch.decor(f"{id}.{at}", Box(at * (w + 3), 0, w, box.h), art)
            above, below = box.inset(0, 3).cut_left(3 * w + 20)[1].rows(2)
            sketch.text(f"{id}.name", above, name, flow.size + 1, bold=True, align=0)
            sketch.text(f"{id}.meaning", below, _(meaning), flow.size, theme.MUTED, align=0)
        flow.paragraph(sequence_order(rules))
