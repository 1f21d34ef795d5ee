"""The daily match: twelve deals that follow from the date, scored beside the Master's play of the same cards."""

from typing import NamedTuple

from game.features.match import Needs as MatchNeeds
from game.features.progress.model import ProgressFile
from game.play import services


class Needs(NamedTuple):
    stack: services.Stack
    storage: services.Storage
    settings: services.Settings
    jobs: services.Jobs
    host: services.Host
    notices: services.Notices
    features: services.Features
    match: MatchNeeds  # each day is a match

    @property
    def progress(self) -> ProgressFile:
        return ProgressFile(self.storage)
