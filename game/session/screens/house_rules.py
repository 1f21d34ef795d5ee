"""The house rules, for a match or for an evening of real cards."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.rules import Rules
from game.engine.variations import Variation
from game.session.screens import Offer


class House(NamedTuple):
    rules: Rules
    choices: tuple[Variation, ...]  # what the dealer chooses among, if anything
    deals: int | None = None  # 0 is endless; an evening has no length to choose


class Number(NamedTuple):
    """A rule that is typed, or stepped through its usual values."""

    key: str
    title: str
    typed: str
    note: str  # what it comes to, or why what was typed is refused
    refused: bool
    edit: Callable[[str], None]
    less: Offer
    more: Offer


class HouseRulesScreen(NamedTuple):
    house: House
    change: Callable[[House], None]
    let_dealer_choose: Callable[[bool], None]
    numbers: tuple[Number, ...]
    reset: Offer
