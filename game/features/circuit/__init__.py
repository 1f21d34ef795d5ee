"""The Diwali circuit: five nights, each a match with lamps to light."""

from typing import NamedTuple

from game.features.match import Needs as MatchNeeds
from game.features.progress.model import ProgressFile
from game.play import services


class Needs(NamedTuple):
    stack: services.Stack
    storage: services.Storage
    settings: services.Settings
    launch: services.Launch
    features: services.Features
    match: MatchNeeds  # a night is a match

    @property
    def progress(self) -> ProgressFile:
        return ProgressFile(self.storage)
