"""The Practice table: one deal after another, with nothing carried over."""

import time
from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.engine.record import Record
from game.engine.rules import PRACTICE
from game.engine.shuffle import LARGEST_SEED, deal, next_seed
from game.session.activities import Activity
from game.session.players import PRACTICE_PLAYERS
from game.session.round import Round
from game.session.runner import Listener
from game.session.screens import Offer
from game.text.language import _

if TYPE_CHECKING:
    from game.session.game import Game


class Practice(Activity):
    def __init__(self, game: "Game") -> None:
        super().__init__(game)
        self._seed = game.launch.seed or time.time_ns() // 1000 % LARGEST_SEED + 1
        self.round = self._dealt()

    def come_to_table(self) -> None:
        self.game.opponents.fetch_if_wanted()
        super().come_to_table()

    def occasion(self) -> str:
        return self.game.opponents.stand_in

    def seeds_count_up(self) -> bool:
        return True

    def listeners(self) -> Sequence[Listener]:
        return (self.game.sitting,)

    def what_next(self) -> Offer:
        return Offer("deal-again", _("Deal again"), self.deal)

    def deal(self) -> None:
        """From wherever the player is. A match stays saved."""
        if not self.round.table.outcome:
            self.game.sitting.count(
                self.round.record
            )  # or the tally would hold only the deals that people liked
        self._seed = next_seed(self._seed)
        self.round = self._dealt()
        self.game.start(self)

    def _dealt(self) -> Round:
        dealer = PRACTICE.seats - 1
        return Round(Record(PRACTICE, deal(PRACTICE, self._seed, dealer), dealer), PRACTICE_PLAYERS)
