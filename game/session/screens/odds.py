"""The figures behind one piece of advice."""

from typing import NamedTuple


class MoveValue(NamedTuple):
    name: str
    chips: float
    figure: str
    advised: bool


class OddsScreen(NamedTuple):
    moves: tuple[MoveValue, ...]  # best first
    chance: str  # given the betting
    plain_odds: str  # against random hands
    expert: str  # empty where it is not asked
