"""The habits that the players of a round have shown in the rounds before it."""

from collections.abc import Iterator
from functools import lru_cache

from game.coach.watching import Sighting, habits_in, sightings
from game.engine.record import Habit, Record
from game.play.round import RoundInfo
from game.play.rounds_played import MOST_KEPT, RoundsPlayed


def habits_of(played: RoundsPlayed, info: RoundInfo, seat: int) -> list[Habit]:
    """The plainest first. They go back as far as a saved match keeps its deals, so a resumed one finds the same."""
    return habits_in(_seen_of(played, _who(info, seat)), seat)


def _seen_of(played: RoundsPlayed, who: object) -> Iterator[Sighting]:
    for record, info, _seat in (*played.rounds, *played.held)[-MOST_KEPT:]:
        for seat in range(len(info.players)):
            if _who(info, seat) == who:
                yield from (sighting for sighting in _sightings(record) if sighting.seat == seat)


def _who(info: RoundInfo, seat: int) -> object:
    """A bot is another player at another level. People who look alike are told apart by their seats."""
    player = info.players[seat]
    named = (player.bot or player.name.strip()) and info.players.count(player) == 1
    return player, info.level, None if named else seat


@lru_cache(MOST_KEPT + 1)
def _sightings(record: Record) -> tuple[Sighting, ...]:
    return tuple(sightings([state.table for state in record.states()]))
