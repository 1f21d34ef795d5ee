"""What the player has learned and won: the progress file, the mistakes kept in it, and its export."""

from typing import NamedTuple

from game.play import services


class Needs(NamedTuple):
    stack: services.Stack
    storage: services.Storage
    jobs: services.Jobs
    host: services.Host
    notices: services.Notices
