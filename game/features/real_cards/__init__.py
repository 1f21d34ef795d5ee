"""Real cards: people play with their own deck, and the game keeps the table."""

from typing import NamedTuple

from game.play import services


class Needs(NamedTuple):
    stack: services.Stack
    runner: services.Runner
    storage: services.Storage
    settings: services.Settings
    launch: services.Launch
    host: services.Host
    notices: services.Notices
    sounds: services.Sounds
    played: services.RoundsPlayed
    features: services.Features
