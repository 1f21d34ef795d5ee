"""The rounds played since the game opened, each with its review."""

from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from game.engine.cards import Hand
from game.engine.variations import STANDARD
from game.features.review.scenes import RoundsScreen, RoundsSheet
from game.play.rounds_played import PastRound
from game.play.stack import Overlay
from game.text.commentary import who_won
from game.text.hands import variation_name
from game.text.language import _, ngettext
from game.text.players import names_of, people
from game.text.reading import in_order, net
from game.text.verdicts import net_words
from game.ui.screen import Offer

if TYPE_CHECKING:
    from game.shell.game import Game

_AT_A_TIME = 20


class Rounds(Overlay):
    scene = RoundsSheet
    pauses = True

    def __init__(self, game: "Game") -> None:
        super().__init__(game)
        self._rows: list[tuple[Hand, Offer]] = []
        self._list_more()

    def screen(self) -> RoundsScreen:
        sitting = self.game.sitting
        older = (
            Offer("older", _("Older rounds"), self._list_more)
            if len(self._rows) < len(sitting.rounds)
            else None
        )
        if sitting.held:
            note = ngettext(
                "{count} round of the match will be here when it ends.",
                "{count} rounds of the match will be here when it ends.",
                len(sitting.held),
            )
        elif sitting.rounds:
            note = _("Press one for its review. This list lasts until the game closes.")
        else:
            note = _("Finish a round, and it will be here to review.")
        return RoundsScreen(tuple(self._rows), older, note)

    def _list_more(self) -> None:
        sitting, listed = self.game.sitting, len(self._rows)
        for back, past in enumerate(islice(reversed(sitting.rounds), listed, listed + _AT_A_TIME), listed):
            self._rows.append(self._row(sitting.finished - back, past))

    def _row(self, number: int, past: PastRound) -> tuple[Hand, Offer]:
        table, persons = past.record.final().table, people(past.players)
        assert table.outcome
        if len(persons) == 1:
            seat = persons[0]
            result = net_words(net(table, seat))
        else:
            seat, result = table.outcome.winners[0], who_won(table, table.outcome, names_of(past.players))
        about = _("Round {number} · {table}", number=number, table=_(past.title))
        if table.rules.variation is not STANDARD:
            about += f" · {variation_name(table.rules.variation)}"
        hand = in_order(past.record.deal.hands[seat], table.rules, table.joker)[0]
        return hand, Offer(f"round{number}", result, partial(self._review, past), about)

    def _review(self, past: PastRound) -> None:
        from game.features.review.sheets import open_review

        open_review(self.game, past)
