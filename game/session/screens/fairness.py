"""What a player needs to check that a deal was fair."""

from typing import NamedTuple

from game.engine.cards import Card
from game.engine.ranking import Category
from game.session.screens import Offer


class Fingerprint(NamedTuple):
    card: Card
    text: str  # what is hashed
    code: str  # how its hash begins


class FairnessScreen(NamedTuple):
    seed: int | None
    why_no_seed: str
    first_dealt: tuple[Fingerprint, ...]
    copy: Offer | None  # the first card's text
    dealt: dict[Category, int]  # hands since the game opened
    some_held: bool  # a match's hands are not among them yet
