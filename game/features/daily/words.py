"""What is said about a day and its score."""

from datetime import date

from game.features.daily.days import DEALS, weekday_of
from game.features.progress.model import DayResult
from game.text.dates import date_name
from game.text.hands import variation_name
from game.text.language import _, ngettext


def weekday_name(day: int) -> str:
    names = _("Monday Tuesday Wednesday Thursday Friday Saturday Sunday")
    return names.split()[date.fromordinal(day).weekday()]


def table_words(day: int) -> str:
    weekday = weekday_of(day)
    return _(
        "{variation}, {seats} players",
        variation=variation_name(weekday.variation),
        seats=len(weekday.rivals) + 1,
    )


def verdict(result: DayResult) -> str:
    score = result.score
    if score > 0:
        return ngettext("{count} chip ahead of the Master!", "{count} chips ahead of the Master!", score)
    if score < 0:
        return ngettext("{count} chip behind the Master", "{count} chips behind the Master", -score)
    return _("Level with the Master!")


def tally(result: DayResult) -> str:
    gaps = result.gaps
    better, worse = sum(gap > 0 for gap in gaps), sum(gap < 0 for gap in gaps)
    words = _(
        "Deals: {better} better, {same} the same, {worse} worse.",
        better=better,
        same=len(gaps) - better - worse,
        worse=worse,
    )
    return words if len(gaps) == DEALS else f"{stopped(len(gaps))}. {words}"


def stopped(played: int) -> str:
    return _("Deals played: {count} of {all}", count=played, all=DEALS)


def chat_line(day: int, result: DayResult) -> str:
    """It says only how each deal went beside the Master, and not whether it was won, so it gives no card away."""
    marks = "".join("🟢" if gap > 0 else "🔻" if gap < 0 else "⚪" for gap in result.gaps)
    return _(
        "Teen Patti daily match, {date}: {verdict} {marks}",
        date=date_name(day),
        verdict=verdict(result),
        marks=marks,
    )
