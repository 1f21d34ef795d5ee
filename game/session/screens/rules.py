"""The rules in force."""

from typing import NamedTuple

from game.engine.rules import Rules
from game.session.screens import Offer


class RulesScreen(NamedTuple):
    rules: Rules
    offers: tuple[Offer, ...]
    real_cards: bool
