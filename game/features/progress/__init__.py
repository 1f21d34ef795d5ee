"""What the player has learned and won: the progress file, and the mistakes kept in it."""

from typing import NamedTuple

from game.play import services


class Needs(NamedTuple):
    stack: services.Stack
    storage: services.Storage
    jobs: services.Jobs
    host: services.Host
