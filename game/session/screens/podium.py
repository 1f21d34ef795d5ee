"""The end of a match."""

from typing import NamedTuple

from game.session.screens import Offer
from game.session.screens.standings import Fact, StandingsScreen


class PodiumScreen(NamedTuple):
    title: str
    standings: StandingsScreen
    highlights: tuple[Fact, ...]
    rounds: Offer  # the way to their reviews
    room: str = ""
    prizes: tuple[Fact, ...] = ()
