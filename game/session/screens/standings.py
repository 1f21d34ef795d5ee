"""Between deals: the standings, and the dealer's choice of variation."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.variations import Variation
from game.session.players import Players
from game.session.screens import Offer


class StandingsScreen(NamedTuple):
    players: Players
    history: tuple[tuple[int, ...], ...]  # each seat's chips less loans: at the start, then after each deal
    loans: tuple[int, ...]
    final: bool
    offers: tuple[Offer, ...]  # the last is the main one


class ChoiceScreen(NamedTuple):
    dealer: str
    variations: tuple[Variation, ...]
    deal: Callable[[Variation], None]
