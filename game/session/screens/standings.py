"""Between deals: the standings, and the dealer's choice of variation."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.cards import Hand
from game.engine.variations import Variation
from game.session.players import Players
from game.session.screens import Offer


class Fact(NamedTuple):
    """A picture beside a title and a line. The picture is a face, a card back, a cloth, a medal, or else a lamp."""

    id: str
    title: str
    words: str
    face: str = ""
    medal: str = ""  # the icon on it
    cards: Hand = ()
    wild: Hand = ()  # those of the cards that are
    back: str = ""
    cloth: str = ""
    earned: bool | None = None  # for what can be earned


class StandingsScreen(NamedTuple):
    players: Players
    history: tuple[tuple[int, ...], ...]  # each seat's chips less loans: at the start, then after each deal
    loans: tuple[int, ...]
    offers: tuple[Offer, ...]  # the last is the main one
    lamps: tuple[Fact, ...] = ()  # on a night of the circuit


class ChoiceScreen(NamedTuple):
    dealer: str
    variations: tuple[Variation, ...]
    deal: Callable[[Variation], None]
