"""Table rules and hand rankings, for the rules in force."""

from game.engine.cards import cards
from game.engine.ranking import category_of, plain_strength
from game.engine.rules import Rules
from game.session.screens.rules import RulesScreen
from game.text.hands import card_name, category_name
from game.text.language import _
from game.text.rulebook import rulebook, sequence_order
from game.ui import theme
from game.ui.art import CardFace
from game.ui.box import Box
from game.ui.flow import Flow
from game.ui.sheet import Sheet
from game.ui.sketch import Button, offered
from game.ui.table.seating import CARD_SHAPE


class RulesSheet(Sheet[RulesScreen]):
    @property
    def title(self) -> str:
        return _("Table rules & hand rankings")

    def body(self, flow: Flow) -> None:
        rules = self.screen.rules
        if rules.variation.order.examples:
            self._rankings(flow, rules)
        flow.heading(_("How to play"))
        for paragraph in rulebook(rules):
            flow.paragraph(paragraph)

    def footer(self) -> list[Button]:
        return [*map(offered, self.screen.offers), *super().footer()]

    def _rankings(self, flow: Flow, rules: Rules) -> None:
        flow.heading(_("Hands, strongest first"))
        for place, (example, meaning) in enumerate(rules.variation.order.examples, 1):
            sketch, box = flow.block(flow.size * 3.6 - 4)
            hand, id = cards(example), f"ranking{place}"
            name = f"{place}. {category_name(category_of(plain_strength(hand)))}"
            sketch.speak(id, box, f"{name}: {_(meaning)}. {', '.join(map(card_name, hand))}.")
            w = box.h / CARD_SHAPE
            for at, card in enumerate(hand):
                art = CardFace(card, self.around.four_colour, jumbo=True)
                sketch.decor(f"{id}.{at}", Box(at * (w + 3), 0, w, box.h), art)
            above, below = box.inset(0, 3).cut_left(3 * w + 20)[1].rows(2)
            sketch.text(f"{id}.name", above, name, flow.size + 1, bold=True, align=0)
            sketch.text(f"{id}.meaning", below, _(meaning), flow.size, theme.MUTED, align=0)
        flow.paragraph(sequence_order(rules))
