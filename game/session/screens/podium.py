"""The end of a match."""

from typing import NamedTuple

from game.session.screens.standings import Fact, StandingsScreen


class PodiumScreen(NamedTuple):
    title: str
    standings: StandingsScreen
    highlights: tuple[Fact, ...]
    room: str = ""
    prizes: tuple[Fact, ...] = ()
