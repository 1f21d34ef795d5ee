"""A question asked before something is destroyed."""

from typing import NamedTuple

from game.session.screens import Offer


class ConfirmScreen(NamedTuple):
    title: str
    words: str  # what will be lost
    destroy: Offer
    keep: str  # the label of the way out
