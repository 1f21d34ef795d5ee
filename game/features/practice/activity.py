"""The Practice table: one deal after another, with nothing carried over."""

import time
from functools import partial

from game.engine import shuffle
from game.engine.record import Record
from game.engine.rules import PRACTICE
from game.engine.shuffle import LARGEST_SEED, next_seed
from game.features import PLACES, WAYS_IN
from game.features.practice import Needs
from game.play.round import Round, RoundInfo
from game.play.table import TableActivity
from game.text.language import _
from game.text.players import PRACTICE_PLAYERS
from game.ui.screen import Offer
from game.ui.table.screen import Band


def deal(needs: Needs) -> None:
    """Deals at the Practice table, from wherever the player is. A match stays saved."""
    practice = next(iter(needs.stack.activities), None)
    if isinstance(practice, Practice):
        practice.deal_again()
    else:
        needs.stack.start(Practice(needs))


class Practice(TableActivity):
    way_in = "practice"
    seeds_count_up = True

    def __init__(self, needs: Needs) -> None:
        super().__init__(needs.table)
        self.needs, last = needs, needs.settings.stored.last_played
        self._last_played = last if last in PLACES else ""  # offered in the first deal
        self._deal(needs.launch.seed or time.time_ns() // 1000 % LARGEST_SEED + 1)
        needs.opponents.watchers.append(self._seat_rivals)

    def _deal(self, seed: int) -> None:
        self._seed, dealer = seed, PRACTICE.seats - 1
        record = Record(PRACTICE, shuffle.deal(PRACTICE, seed, dealer), dealer)
        self.put_on_table(Round(record, self._info()))

    def _info(self) -> RoundInfo:
        return RoundInfo(PRACTICE_PLAYERS, self.needs.opponents.level, counts=True)

    def _seat_rivals(self) -> None:
        """Changes the rivals, until the first move. Then they stay, so that the advice and the review agree."""
        if not self.round.table.moves and self.round.info != self._info():
            self.put_on_table(Round(self.record, self._info(), serial=self.round.serial))

    def deal_again(self) -> None:
        if not self.round.table.outcome:  # or the tally would hold only the deals that people liked
            self.needs.played.count(self.record)
        self._withdraw_offer()
        self._last_played = ""
        self._deal(next_seed(self._seed))
        self.needs.stack.start(self)

    def come_to_table(self) -> None:
        self.needs.opponents.follow_setting()
        super().come_to_table()

    def occasion(self) -> str:
        return self.needs.opponents.stand_in(self.round.info.level)

    def what_next(self) -> Offer:
        return Offer("deal-again", _("Deal again"), self.deal_again)

    def band(self) -> Band | None:
        offered = self.needs.settings.stored.lessons_offered or not self.needs.features.has("lesson")
        if (coach := super().band()) and (self.round.table.moves or not self._last_played):
            return coach
        if self._last_played:
            name, back = (
                _(WAYS_IN[self._last_played][1].title),
                partial(self.needs.features.open, self._last_played),
            )
            go = Offer("last-played", _("Go to {place}", place=name), back, _("Go there"))
            return Band(
                _("Welcome back! Last time you played: {place}.", place=name), tone="quiet", offers=(go,)
            )
        if offered:
            return None
        offers = (
            Offer("first-lesson", _("Learn"), self._take_offer),
            Offer("no-lessons", _("No thanks"), self._withdraw_offer),
        )
        return Band(_("New to Teen Patti? Six short lessons teach you to play."), tone="quiet", offers=offers)

    def _take_offer(self) -> None:
        self._withdraw_offer()
        self.needs.features.open("lesson", "basics")

    def _withdraw_offer(self) -> None:
        """Stops offering lessons, which are offered only in the first deal of a first visit."""
        if not self.needs.settings.stored.lessons_offered:
            self.needs.settings.choose("lessons_offered", True)
