"""One step of a round that is being looked back on, with its cards face up."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.view import View
from game.session.players import Players
from game.session.screens import Offer


class ReviewScreen(NamedTuple):
    view: View
    players: Players
    nearest: int
    step: int  # how many actions have been played
    steps: int
    go: Callable[[int], None]
    comment: str
    tone: str  # "plain", "good", "costly" or "costliest"
    offers: tuple[Offer, ...]
