"""The ways to pass a round on."""

from typing import NamedTuple

from game.session.screens import Offer


class ShareScreen(NamedTuple):
    offers: tuple[Offer, ...]
    how: str  # what the receiver does
