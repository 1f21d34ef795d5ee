"""A day's match on the table. It has no coach and no second try, and its score is noted after every deal."""

from functools import partial
from itertools import pairwise

from game.features.daily import Needs, days
from game.features.daily.result import Result
from game.features.daily.save import DaySave
from game.features.match.activity import MatchDeal, Matches
from game.features.match.goal import Goal
from game.features.match.save import Save
from game.features.progress.model import DayResult, with_daily_match
from game.play.round import Round
from game.text.language import N_, _
from game.ui.screen import Offer
from game.ui.sheets.standings import StandingsScreen


class DayGoal(Goal):
    family_match = False

    def __init__(self, day: int, save: Save) -> None:
        super().__init__(save, N_("Daily match"), days.weekday_of(day).room)
        self.way_in = f"resume-{days.iso(day)}"

    def opening_words(self) -> str:
        return "" if self.deal.match.played else _("The Master will play these same cards after you.")


def matches_of(needs: Needs, day: int) -> Matches:
    file = DaySave(needs.storage, day)
    return Matches(needs.match, file, partial(DayGoal, day), table=partial(DayDeal, needs, day))


def play_day(needs: Needs, day: int) -> None:
    """Begins the day's match, goes on with it, or shows its result."""
    needs.storage.refresh()
    matches, played = matches_of(needs, day), len(days.result_of(needs.progress.value, day).own)
    saved = matches.file.value
    if saved and played < days.DEALS and played <= saved.number:
        matches.resume()
    elif played:
        Result(needs, day).open()
    else:
        matches.begin(days.match_of(day), None)


class DayDeal(MatchDeal):
    def __init__(
        self, needs: Needs, day: int, matches: Matches, save: Save, follows: Save | None, watching: bool
    ) -> None:
        super().__init__(matches, save, follows, watching)
        self._daily, self._day = needs, day

    def arrived(self, round: Round) -> None:
        super().arrived(round)
        self._note_score()  # the game may have been stopped before it was

    def ended(self, round: Round) -> None:
        super().ended(round)
        self._note_score()

    def _note_score(self) -> None:
        progress, after = self._daily.progress, self.deal.after
        if after.played > len(days.result_of(progress.value, self._day).own):
            worth = [after.setup.rules.stack_chips, *(row[days.YOU] for row in after.history)]
            own = tuple(now - before for before, now in pairwise(worth))
            progress.change(partial(with_daily_match, day=days.iso(self._day), result=DayResult(own)))

    def what_next(self) -> Offer:
        offer = super().what_next()
        if not self.deal.finished:
            return offer
        scored = days.result_of(self._daily.progress.value, self._day).masters
        return offer._replace(label=_("See the result") if scored else _("The Master’s turn"))

    @property
    def coach_is_on(self) -> bool:
        return False

    def tools(self) -> tuple[Offer, ...]:
        return tuple(tool for tool in super().tools() if tool.id != "coach")

    def standings(self) -> StandingsScreen:
        """It cannot be ended early: a day that is left waits to be finished."""
        usual = super().standings()
        return usual._replace(offers=tuple(offer for offer in usual.offers if offer.id != "end"))

    def open_podium(self) -> None:
        self.needs.stack.close_all()
        Result(self._daily, self._day).open()
