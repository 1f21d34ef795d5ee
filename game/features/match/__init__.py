"""A Classic match: its set-up, its deals, its save and its podium."""

from typing import NamedTuple

from game.features.progress.model import ProgressFile
from game.play import services


class Needs(NamedTuple):
    stack: services.Stack
    table: services.TableNeeds
    runner: services.Runner
    storage: services.Storage
    launch: services.Launch
    host: services.Host
    notices: services.Notices
    sounds: services.Sounds
    played: services.RoundsPlayed
    features: services.Features

    @property
    def progress(self) -> ProgressFile:
        return ProgressFile(self.storage)
