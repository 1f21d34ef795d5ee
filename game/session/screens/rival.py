"""One bot: its style, and what it has been seen to do."""

from collections import Counter
from typing import NamedTuple

from game.engine.cards import Hand


class RivalScreen(NamedTuple):
    face: str
    name: str
    style: str
    habits: Counter[str]  # in how many deals of this sitting it did each thing
    last_shown: Hand | None
