"""The table that the game keeps for people who play with their own deck."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.state import Action, Table
from game.text.commentary import Names
from game.ui.screen import Intent, Offer


class RealCardsScreen(NamedTuple):
    key: str  # differs after every press
    number: int  # of the deal
    table: Table
    names: Names
    faces: tuple[str, ...]
    nets: tuple[int, ...]  # each seat's, over the evening's finished deals
    told: str  # what has just happened
    undone: bool  # that was an Undo
    why: str  # what decided the result, if the game knows the cards
    play: Callable[[tuple[Action, ...]], None]  # one press, which one Undo takes back
    enter_cards: Intent
    variations: tuple[Offer, ...]  # while the dealer has to choose
    afterwards: tuple[Offer, ...]  # once the deal is over; the first is what comes next
    tools: tuple[Offer, ...]
