"""The daily match: its calendar, its table and its result."""

from datetime import date
from unittest.mock import patch

from game.features.daily.days import iso
from game.features.progress.model import DayResult
from tests.tour import pages

SATURDAY = date(2026, 11, 7)


def on(day):
    """While this is entered, it is that date."""
    return patch("game.play.today.date", **{"today.return_value": day})


def play(driver, deals=12, choices=("continue", "refuse", "show", "fold")):
    for _deal in range(deals):
        driver.play_out(choices=choices)
        driver.click("deal-again")
    driver.settle()


def stops(driver):
    with on(SATURDAY):
        earlier = {
            iso(SATURDAY.toordinal() - ago): DayResult((own,) * deals, (-1,) * deals * (deals == 12))
            for ago, own, deals in ((1, 3, 12), (2, -30, 12), (4, -1, 12), (9, 2, 11), (13, 50, 12))
        }
        driver.progress.change(lambda old: old._replace(daily_matches=earlier))
        driver.click("daily")
        yield from pages(driver, "daily-calendar")
        driver.click("day=2026-10-25")
        yield from pages(driver, "daily-past-day")
        driver.click("day=2026-11-07", "play-day")
        yield "daily-table"
        play(driver, 2, ("continue", "accept", "show", "bet"))
        play(driver, 10)
        yield from pages(driver, "daily-result")
        driver.click("master3")
        driver.settle()
        yield "daily-masters-review"
