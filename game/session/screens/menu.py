"""Everything that a round does not need."""

from typing import NamedTuple

from game.session.screens import Offer


class MenuScreen(NamedTuple):
    places: tuple[Offer, ...]  # where to play; each one's `short` says what it is
    others: tuple[Offer, ...]
