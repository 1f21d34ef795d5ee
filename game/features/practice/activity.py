"""The Practice table: one deal after another, with nothing carried over."""

import time
from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.engine.record import Record
from game.engine.rules import PRACTICE
from game.engine.shuffle import LARGEST_SEED, deal, next_seed
from game.play.my_part import MistakeWatch
from game.play.round import Round
from game.play.runner import Listener
from game.play.table import Activity
from game.shell.features import open_lesson
from game.text.language import _
from game.text.players import PRACTICE_PLAYERS
from game.ui.screen import Offer
from game.ui.table.screen import Band

if TYPE_CHECKING:
    from game.shell.game import Game


class Practice(Activity):
    def __init__(self, game: "Game") -> None:
        super().__init__(game)
        self._seed = game.launch.seed or time.time_ns() // 1000 % LARGEST_SEED + 1
        self.round = self._dealt()

    def come_to_table(self) -> None:
        self.game.opponents.follow_setting()
        super().come_to_table()

    def occasion(self) -> str:
        return self.game.opponents.stand_in(self.round)

    def seeds_count_up(self) -> bool:
        return True

    def listeners(self) -> Sequence[Listener]:
        return self.game.sitting, MistakeWatch(self.game)

    def band(self) -> Band | None:
        if (coach := super().band()) or self.game.settings.stored.lessons_offered:
            return coach
        offers = (
            Offer("first-lesson", _("Learn"), self._take_offer),
            Offer("no-lessons", _("No thanks"), self._withdraw_offer),
        )
        return Band(_("New to Teen Patti? Six short lessons teach you to play."), tone="quiet", offers=offers)

    def _take_offer(self) -> None:
        self._withdraw_offer()
        open_lesson(self.game, "basics")

    def _withdraw_offer(self) -> None:
        """It is made for the first deal of a first visit."""
        if not self.game.settings.stored.lessons_offered:
            self.game.settings.choose("lessons_offered", True)

    def what_next(self) -> Offer:
        return Offer("deal-again", _("Deal again"), self.deal)

    def deal(self) -> None:
        """From wherever the player is. A match stays saved."""
        if not self.round.table.outcome:  # or the tally would hold only the deals that people liked
            self.game.sitting.count(self.round.record)
        self._withdraw_offer()
        self._seed = next_seed(self._seed)
        self.round = self._dealt()
        self.game.start(self)

    def _dealt(self) -> Round:
        dealer = PRACTICE.seats - 1
        return Round(Record(PRACTICE, deal(PRACTICE, self._seed, dealer), dealer), PRACTICE_PLAYERS)
