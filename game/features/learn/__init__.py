"""Learn: lessons, puzzles, the player's own mistakes, and the sheet that shows their progress."""

from typing import NamedTuple

from game.features.progress.model import ProgressFile
from game.play import services


class Needs(NamedTuple):
    stack: services.Stack
    table: services.TableNeeds
    storage: services.Storage
    jobs: services.Jobs
    opponents: services.Opponents
    launch: services.Launch
    host: services.Host
    notices: services.Notices
    sounds: services.Sounds
    features: services.Features

    @property
    def progress(self) -> ProgressFile:
        return ProgressFile(self.storage)
