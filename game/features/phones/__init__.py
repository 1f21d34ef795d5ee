"""Play on phones: the desktop shows the open table, and serves each person's hand to their own phone.

`room.py` is the place to start reading. docs/phones-server.md has the messages and the limits.
"""

from typing import NamedTuple

from game.features.match import Needs as MatchNeeds
from game.play import services


class Needs(NamedTuple):
    stack: services.Stack
    storage: services.Storage
    settings: services.Settings
    launch: services.Launch
    host: services.Host
    jobs: services.Jobs
    notices: services.Notices
    runner: services.Runner
    showdown: services.Showdown
    features: services.Features
    match: MatchNeeds  # what is played is an ordinary match
