"""Looking back: a round's review, trying a decision again, and the list of rounds played."""

from typing import NamedTuple

from game.play import services


class Needs(NamedTuple):
    stack: services.Stack
    table: services.TableNeeds
    jobs: services.Jobs
    opponents: services.Opponents
    played: services.RoundsPlayed
    host: services.Host
    notices: services.Notices
