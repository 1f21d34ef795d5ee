"""The local date, which the daily puzzle and the return of a mistake follow."""

from datetime import date


def today() -> int:
    """The date's ordinal."""
    return date.today().toordinal()
