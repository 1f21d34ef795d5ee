"""A day's result: the Master plays the same cards, and each deal is set beside the player's."""

from functools import partial

from game.engine.job import Job
from game.engine.record import Record
from game.features.daily import Needs, days, words
from game.features.daily.days import YOU
from game.features.daily.save import DaySave
from game.features.daily.scenes import DealRow, ResultScreen, ResultSheet
from game.features.progress.model import DayResult, with_daily_match
from game.play.round import PastRound, RoundInfo
from game.play.stack import FeatureOverlay
from game.text.dates import date_name
from game.text.language import N_, _
from game.text.players import MASTER, Player, face_of, names_of
from game.text.race import signed
from game.text.reading import in_order
from game.ui.screen import Offer


class Result(FeatureOverlay[Needs]):
    scene = ResultSheet

    def __init__(self, needs: Needs, day: int) -> None:
        super().__init__(needs)
        self._day, self._players = day, days.match_of(day).setup.players
        self._dealt = [days.dealt(day, at) for at in range(len(self._result.own))]
        self._own: list[Record] = []  # those that are still kept
        self._masters: list[Record] = []
        needs.jobs.start("daily", self._replay(), self._replayed)

    @property
    def _result(self) -> DayResult:
        return days.result_of(self.needs.progress.value, self._day)

    def _replay(self) -> Job[DayResult]:
        own = self._result.own
        if save := DaySave(self.needs.storage, self._day).value:
            self._own = [*(kept.record for kept in save.kept), save.record]
        for record in self._dealt:
            yield
            self._masters.append(
                (yield from days.played_by_master(record, days.weekday_of(self._day).rivals))
            )
        return DayResult(own, tuple(map(days.won_in, self._masters)))

    def _replayed(self, result: DayResult) -> None:
        if not self._result.masters:
            self.needs.progress.change(partial(with_daily_match, day=days.iso(self._day), result=result))
            self.needs.match.sounds.play("fanfare" if result.score >= 0 else "chips")
        self.stack.changed()

    def screen(self) -> ResultScreen:
        result, waiting = self._result, _("The Master is playing your cards…")
        done = bool(result.masters)
        return ResultScreen(
            words.verdict(result) if done else waiting,
            f"{date_name(self._day)} · {words.table_words(self._day)}",
            words.tally(result) if done else "",
            (face_of(self._players, YOU), MASTER),
            (_("You"), names_of((Player(MASTER),)).seats[0]),
            (sum(result.own), sum(result.masters) if done else None),
            tuple(self._row(at, result) for at in range(min(len(self._dealt), len(result.own)))),
            (
                Offer("days", _("All days"), partial(self.needs.features.open, "daily", self._day)),
                Offer("copy", _("Copy for the chat"), self._copy, reason="" if done else waiting),
            ),
            days.weekday_of(self._day).room,
        )

    def _row(self, at: int, result: DayResult) -> DealRow:
        record, own = self._dealt[at], result.own[at]
        hand, counted = in_order(record.deal.hands[YOU], record.rules, record.deal.joker)
        wild = tuple(card for card, is_wild in zip(hand, counted.wild, strict=True) if is_wild)
        label = _("Deal {deal}, you: {chips}. Review", deal=at + 1, chips=signed(own))
        yours = self._review(f"own{at + 1}", label, at, own, self._own, Player())
        if not result.masters:
            return DealRow(at + 1, hand, wild, yours, None, 0)
        chips = result.masters[at]
        label = _("Deal {deal}, the Master: {chips}. Review", deal=at + 1, chips=signed(chips))
        masters = self._review(f"master{at + 1}", label, at, chips, self._masters, Player(MASTER))
        return DealRow(at + 1, hand, wild, yours, masters, own - chips)

    def _review(
        self, id: str, label: str, at: int, chips: int, records: list[Record], player: Player
    ) -> Offer:
        """The offer to review a deal, if its moves are known and are those that were scored."""
        offer = Offer(id, label, self.stack.changed, signed(chips))
        if "daily" in self.needs.jobs:
            return offer._replace(reason=_("The Master is playing your cards…"))
        table = records[at].final().table if at < len(records) else None
        if not (table and table.outcome and days.won_in(records[at]) == chips):
            return offer._replace(reason=_("This deal’s moves are no longer kept."))
        players, room = (player, *self._players[1:]), days.weekday_of(self._day).room
        info = RoundInfo(players, title=N_("Daily match"), room=room, deal=at + 1)
        return offer._replace(
            intent=partial(self.needs.features.open, "review", PastRound(records[at], info, YOU))
        )

    def _copy(self) -> None:
        def done(copied: bool) -> None:
            self.needs.notices.outcome(copied, _("Copied."), _("It could not be copied."))

        self.needs.host.copy_text(words.chat_line(self._day, self._result), done)
