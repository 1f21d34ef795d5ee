"""How good a hand is under the variation in force, fast enough to ask in the middle of a frame.

Each line of ladders.txt lists the strengths found at fixed places in the order of all hands.
`python -m assets_src.bots.ladders` rebuilds it.
"""

from bisect import bisect_left, bisect_right
from functools import cache
from pathlib import Path

from game.engine.cards import Card, Hand
from game.engine.rules import Variation
from game.engine.state import Table
from game.engine.variations import strength_under

LADDERS_FILE = Path(__file__).with_name("ladders.txt")
RUNGS = 100


def standing(hand: Hand, table: Table) -> float:
    """About what share of all hands this one beats, a tie counting half."""
    rungs = _ladder(table.rules.variation, table.joker)
    strength = strength_under(table.rules, table.joker)(hand)
    return (share_below(bisect_left(rungs, strength)) + share_below(bisect_right(rungs, strength))) / 2


def share_below(rung: float) -> float:
    """The rungs crowd towards the top, where the big pots are decided."""
    return 1 - (1 - rung / RUNGS) ** 2


def ladder_name(variation: Variation, joker: Card | None) -> str:
    return f"{variation}-{joker.rank}" if joker else variation


@cache
def _ladder(variation: Variation, joker: Card | None) -> list[int]:
    ladders = dict(line.split(" ", 1) for line in LADDERS_FILE.read_bytes().decode().splitlines())
    return [int(strength) for strength in ladders[ladder_name(variation, joker)].split()]
