"""Carrying all that the game stores to another device, in one file."""

from typing import NamedTuple

from game.play import services


class Needs(NamedTuple):
    stack: services.Stack
    storage: services.Storage
    host: services.Host
    notices: services.Notices
    features: services.Features
