"""How much anyone may ask of the table. docs/phones-server.md states the same numbers."""

from time import monotonic
from typing import NamedTuple

MOST_CONNECTIONS = 200  # a browser opens several to fetch the page
MOST_STRANGERS = 24  # open pages that have not joined
MOST_PAGES_EACH = 2  # for one phone that has
MOST_SEATS = 10
MOST_GUESTS = 15  # seated, or waiting for a seat
LARGEST_MESSAGE = 1024  # bytes
HEARTBEAT = 20  # seconds of silence before a phone is asked if it is there; it has half as long to answer


class Rate(NamedTuple):
    at_once: int
    a_second: float


MESSAGES = Rate(40, 10)  # from one page
REQUESTS = Rate(200, 20)  # from one address, which behind a proxy is everybody's
WRONG_CODES = Rate(10, 0.1)  # from everybody together


class Allowance:
    """What is left of a rate. It fills up again with time."""

    def __init__(self, rate: Rate) -> None:
        self._rate, self._left, self._then = rate, float(rate.at_once), monotonic()

    @property
    def used_up(self) -> bool:
        now = monotonic()
        self._left = min(self._rate.at_once, self._left + (now - self._then) * self._rate.a_second)
        self._then = now
        return self._left < 1

    def spend(self) -> bool:
        """False if there is nothing to spend."""
        if self.used_up:
            return False
        self._left -= 1
        return True
