"""Table rules and hand rankings, for the rules in force."""

from typing import NamedTuple

from game.engine.cards import cards
from game.engine.rules import Rules
from game.text.hands import example_name
from game.text.language import N_, _
from game.text.rulebook import rulebook, sequence_order
from game.ui.flow import Flow
from game.ui.screen import Offer
from game.ui.sheet import Sheet
from game.ui.sheets.variations import draw_tiles
from game.ui.sketch import Button, offered


class RulesScreen(NamedTuple):
    rules: Rules
    offers: tuple[Offer, ...]
    real_cards: bool
    own_game: str = ""  # the name of a family's own game, whose hands the game cannot rank


class PartsScreen(NamedTuple):
    """A lesson for each of the variations that are being played together."""

    rules: Rules
    lessons: tuple[Offer, ...]  # one a part


class PartsSheet(Sheet[PartsScreen]):
    heading = N_("Which lesson?")
    wide = False
    columns = 1

    def body(self, flow: Flow) -> None:
        rules, four_colour = self.screen.rules, self.around.four_colour
        tiles = list(zip(rules.variation.parts, map(offered, self.screen.lessons), strict=True))
        draw_tiles(flow, tiles, rules, four_colour, across=len(tiles))

    def footer(self) -> list[Button]:
        return [Button("close", _("Back"), self.close)]


class RulesSheet(Sheet[RulesScreen]):
    heading = N_("Table rules & hand rankings")

    def body(self, flow: Flow) -> None:
        rules = self.screen.rules
        if not self.screen.own_game:
            self._rankings(flow, rules)
        flow.heading(_("How to play"))
        for paragraph in rulebook(rules, self.screen.real_cards, self.screen.own_game):
            flow.paragraph(paragraph)

    def footer(self) -> list[Button]:
        return [*map(offered, self.screen.offers), *super().footer()]

    def _rankings(self, flow: Flow, rules: Rules) -> None:
        flow.heading(_("Hands, strongest first"))
        order = rules.variation.order
        for place, example in enumerate(order.examples, 1):
            name = f"{place}. {example_name(order, example)}"
            flow.cards(f"ranking{place}", cards(example.cards), name, _(example.meaning))
        if runs := sequence_order(rules):
            flow.paragraph(runs)
