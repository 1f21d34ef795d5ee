"""Dates in words, in the game's language and not the system's."""

from datetime import date

from game.text.language import _


def date_name(day: int) -> str:
    """`day` is the date's ordinal."""
    when = date.fromordinal(day)
    months = _("January February March April May June July August September October November December")
    return f"{when.day} {months.split()[when.month - 1]} {when.year}"
