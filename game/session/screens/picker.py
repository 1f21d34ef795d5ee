"""Entering hands card by card, to learn which wins."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.cards import Card
from game.engine.rules import Rules
from game.engine.strength import Played
from game.session.screens import Offer


class HandRow(NamedTuple):
    name: str
    cards: tuple[Card | None, ...]  # None where one is still wanted
    fixed: bool = False  # the game knew them already
    played: Played | None = None  # once every card is in
    wins: bool = False


class PickerScreen(NamedTuple):
    title: str
    rows: tuple[HandRow, ...]  # the turned-up card first, if there is one
    wanted: tuple[int, int] | None  # the row and the place that the next card goes to
    put: Callable[[Card], None]
    take_back: Callable[[int, int], None]
    refusal: str
    verdict: str
    why: str
    offers: tuple[Offer, ...]
    main: Offer | None


class RankingScreen(NamedTuple):
    """The rules that decide which hand wins."""

    rules: Rules
    change: Callable[[Rules], None]
