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
    game: str  # the name of the family's own game, if that is being played
    names: Names
    faces: tuple[str, ...]
    nets: tuple[int, ...]  # each seat's, over the evening's finished deals
    away: tuple[int, ...]  # the seats whose players have walked off
    told: str  # what has just happened
    insists: bool  # that is to be shown before any hint, as after an Undo
    why: str  # what decided the result, if the game knows the cards
    play: Callable[[tuple[Action, ...]], None]  # one press, which one Undo takes back
    blind_lap: tuple[Action, ...]  # a blind bet from everyone up to the dealer, or as far as they are blind
    walk_off: Callable[[int], None]  # marks that seat as away, or as back
    enter_cards: Intent
    variations: tuple[Offer, ...]  # while the dealer has to choose
    list_variations: Intent  # for when they do not fit
    afterwards: tuple[Offer, ...]  # once the deal is over; the first is what comes next
    tools: tuple[Offer, ...]
