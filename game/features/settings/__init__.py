"""The Settings sheet."""

from typing import NamedTuple

from game.play import services


class Needs(NamedTuple):
    stack: services.Stack
    settings: services.Settings
    host: services.Host
    features: services.Features
