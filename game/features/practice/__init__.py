"""The Practice table, where the game opens."""

from typing import NamedTuple

from game.play import services


class Needs(NamedTuple):
    stack: services.Stack
    table: services.TableNeeds
    launch: services.Launch
    settings: services.Settings
    opponents: services.Opponents
    played: services.RoundsPlayed
    features: services.Features
