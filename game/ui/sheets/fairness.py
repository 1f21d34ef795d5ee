"""Was that fair? The seed, how to check it, what bots see, and the deals so far against their odds."""

from collections import Counter
from typing import NamedTuple

from game.engine.cards import Card
from game.engine.ranking import HANDS_IN, Category
from game.text.hands import category_name, percent
from game.text.language import N_, _
from game.ui import theme
from game.ui.flow import Flow
from game.ui.screen import Offer
from game.ui.sheet import Sheet
from game.ui.sketch import Button, offered


class Fingerprint(NamedTuple):
    card: Card
    text: str  # what is hashed
    code: str  # how its hash begins


class FairnessScreen(NamedTuple):
    seed: int | None
    why_no_seed: str
    first_dealt: tuple[Fingerprint, ...]
    copy: Offer | None  # the first card's text
    dealt: dict[Category, int]  # hands since the game opened
    some_held: bool  # a match's hands are not among them yet


_TALLY_LINE = 1.5  # in text sizes
_TALLY_COLUMNS = (1.5, 0.8, 1, 1.1)


class FairnessSheet(Sheet[FairnessScreen]):
    heading = N_("Was that fair?")
    wide = False
    _recipe = False

    def body(self, flow: Flow) -> None:
        flow.paragraph(
            _(
                "Every card is fixed before anyone bets, by one number called the seed. The deal takes no notice"
                " of who is winning, and you can check it yourself."
            )
        )
        flow.paragraph(
            _(
                "The bots see only what a player would: the bets, their own cards once they have looked, and a"
                " hand met in a sideshow. Their pauses do not depend on their cards."
            )
        )
        flow.heading(_("Check the shuffle"))
        if self.screen.seed:
            self._check(flow, self.screen.seed)
        else:
            flow.paragraph(self.screen.why_no_seed)
        flow.button(
            Button("recipe", _("The recipe, for programmers"), self._toggle_recipe, selected=self._recipe)
        )
        if self._recipe:
            flow.paragraph(
                _(
                    "Write each card as a rank (23456789TJQKA) and a suit (cdhs). Sort the 52 by the SHA-256 of"
                    " SEED:CARD, lowest first. Deal them one at a time, clockwise from the seat after the dealer."
                    " For the ace of spades:"
                )
            )
            flow.paragraph(f"printf {self.screen.seed or 'SEED'}:As | sha256sum", theme.MINT)
        self._tally(flow)

    def _toggle_recipe(self) -> None:
        self._recipe = not self._recipe

    def _check(self, flow: Flow, seed: int) -> None:
        flow.paragraph(
            _(
                "This deal’s seed is {seed}. It gives each card a code that nobody can choose, and the lowest codes"
                " are dealt first. Search the web for “SHA-256”, open any such page, and type in the text beside"
                " each of these, the first cards dealt round the table:",
                seed=seed,
            )
        )
        for at, (card, text, code) in enumerate(self.screen.first_dealt):
            flow.cards(f"fingerprint{at}", [card], text, _("Its code starts {code}", code=code))
        if self.screen.copy:
            flow.button(offered(self.screen.copy))
        flow.paragraph(
            _("Try any other card, and its code will be higher than these. Codes count 0 to 9, then a to f.")
        )

    def _tally(self, flow: Flow) -> None:
        dealt, every = Counter(self.screen.dealt), sum(HANDS_IN.values())
        total = dealt.total()
        flow.heading(_("Hands dealt since opening: {total}", total=total))
        if self.screen.some_held:
            flow.paragraph(_("The match’s hands are counted when it ends."))
        sketch, box = flow.block((len(Category) + 1) * flow.size * _TALLY_LINE)
        rows = [(_("Kind of hand"), _("Dealt"), _("Expected"), _("True odds"))]
        for category in reversed(Category):
            odds = HANDS_IN[category] / every
            rows.append(
                (category_name(category), str(dealt[category]), f"{odds * total:.1f}", percent(odds, 2))
            )
        for at, (row, line) in enumerate(zip(rows, box.rows(len(rows)), strict=True)):
            if at:
                spoken = ", ".join(
                    f"{title} {cell}" for title, cell in zip(rows[0][1:], row[1:], strict=True)
                )
                sketch.speak(f"tally{at}", line, f"{row[0]}: {spoken}.")
            for column, (cell, place) in enumerate(zip(row, line.columns(_TALLY_COLUMNS), strict=True)):
                colour = theme.CREAM if at else theme.MUTED
                sketch.text(f"tally{at}.{column}", place, cell, flow.size, colour, align=min(column, 1))
        words = _(
            "This counts everyone’s first three cards, with nothing wild. A few deals can be far from the odds."
        )
        flow.paragraph(words, theme.MUTED)
