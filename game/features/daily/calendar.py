"""The daily match's own sheet: a calendar of the past year, and the table of the day that is chosen."""

from datetime import date
from functools import partial

from game.features.daily import Needs, days, words
from game.features.daily.activity import matches_of, play_day
from game.features.daily.days import DEALS
from game.features.daily.save import saved_days
from game.features.daily.scenes import CalendarScreen, CalendarSheet, DayCell
from game.play.stack import FeatureOverlay
from game.play.today import today
from game.text.dates import date_name
from game.text.hands import variation_rule
from game.text.language import _
from game.text.race import signed
from game.ui.screen import Offer, Resumable

PAGE, PAGES = 28, 13  # days; and so a year, which is less than progress keeps


def open_daily(needs: Needs, day: int | None = None) -> None:
    needs.stack.close_all()
    Calendar(needs, day).open()


def _begun(needs: Needs) -> list[int]:
    """The days that wait to be finished, the latest played first."""
    progress = needs.progress.value
    return [day for day in saved_days(needs.storage) if len(days.result_of(progress, day).own) < DEALS]


def offer_day(needs: Needs) -> None:
    """As the game starts, offers today's match if it was played last. Any other waits in the Menu."""
    if today() in _begun(needs):
        matches_of(needs, today()).list_deals()
        if needs.settings.stored.last_played == "daily":
            open_daily(needs)


def unfinished(needs: Needs) -> Resumable | None:
    for day in _begun(needs)[:1]:
        id, resume = f"resume-{days.iso(day)}", partial(play_day, needs, day)
        offer = Offer(id, _("Resume daily match"), resume, date_name(day))
        return Resumable(offer, days.weekday_of(day).rivals)
    return None


class Calendar(FeatureOverlay[Needs]):
    scene = CalendarSheet
    dated = True

    def __init__(self, needs: Needs, day: int | None = None) -> None:
        super().__init__(needs)
        needs.storage.refresh()
        self._picked = None if day == today() else day  # until one is, the sheet follows the date
        self._page = min(max((self._sunday - self._day) // PAGE, 0), PAGES - 1)

    @property
    def _day(self) -> int:
        return self._picked or today()

    @property
    def _sunday(self) -> int:
        return today() + 6 - date.fromordinal(today()).weekday()

    def screen(self) -> CalendarScreen:
        day, last = self._day, self._sunday - PAGE * self._page
        weekday, shown, begun = days.weekday_of(day), range(last - PAGE + 1, last + 1), _begun(self.needs)
        result = days.result_of(self.needs.progress.value, day)
        if day in begun:
            state, go = words.stopped(len(result.own)), _("Play on")
        elif result.own:
            state = words.verdict(result) if result.masters else words.stopped(len(result.own))
            go = _("See the result")
        else:
            state = _("Twelve deals, one try, no coach. Then the Master plays your cards.")
            go = _("Play today’s match") if day == today() else _("Play this day")
        oldest = _("The calendar goes back one year.") if self._page == PAGES - 1 else ""
        newest = "" if self._page else _("These are the latest weeks.")
        since = date_name(shown[0]).removesuffix(f" {date.fromordinal(last).year}")
        return CalendarScreen(
            f"{words.weekday_name(day)}, {date_name(day)}",
            weekday.rivals,
            words.table_words(day),
            variation_rule(weekday.variation),
            state,
            f"{since} – {date_name(last)}",
            tuple(_("Mon Tue Wed Thu Fri Sat Sun").split()),
            tuple(self._cell(one, one in begun) for one in shown),
            Offer("earlier", _("Earlier weeks"), partial(self._turn, 1), reason=oldest),
            Offer("later", _("Later weeks"), partial(self._turn, -1), reason=newest),
            Offer("play-day", go, partial(play_day, self.needs, day)),
            weekday.room,
        )

    def _cell(self, day: int, begun: bool) -> DayCell:
        number, result = date.fromordinal(day).day, days.result_of(self.needs.progress.value, day)
        if day > today():
            return DayCell(number, None)
        label, mark, score = f"{words.weekday_name(day)}, {date_name(day)}", "", None
        if result.masters:
            label, mark, score = f"{label}: {words.verdict(result)}", signed(result.score), result.score
        elif begun or result.own:
            label, mark = f"{label}: {words.stopped(len(result.own))}", f"{len(result.own)}/{DEALS}"
        elif day == today():
            mark = _("Today")
        offer = Offer(
            f"day={days.iso(day)}", label, partial(self._pick, day), mark, selected=day == self._day
        )
        return DayCell(number, offer, score)

    def _pick(self, day: int) -> None:
        self._picked = day

    def _turn(self, pages: int) -> None:
        self._page += pages
