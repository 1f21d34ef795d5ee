"""What a player needs to check that a deal was fair."""

from typing import NamedTuple

from game.engine.ranking import Category


class FairnessScreen(NamedTuple):
    seed: int | None
    why_no_seed: str
    dealt: dict[Category, int]  # hands since the game opened
