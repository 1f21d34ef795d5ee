"""How good a hand is under the variation in force, fast enough to ask in the middle of a frame.

A ladder lists the strengths found at fixed places in the order of all hands. ladders.txt holds those that
`python -m assets_src.bots.ladders` has worked out ahead; any other is worked out at first need.
"""

from bisect import bisect_left, bisect_right
from functools import cache
from itertools import combinations
from pathlib import Path

from game.engine.cards import DECK, Card, Hand
from game.engine.rules import Rules
from game.engine.state import Table
from game.engine.strength import strength_under
from game.engine.variations import Variation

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
    return f"{variation}-{joker.rank}" if joker else variation.name


def worked_out(variation: Variation, joker: Card | None) -> list[int]:
    hands = combinations([card for card in DECK if card != joker], variation.hand_size)
    strengths = sorted(map(strength_under(Rules(variation=variation), joker), hands))
    return [strengths[int(share_below(rung + 0.5) * len(strengths))] for rung in range(RUNGS)]


@cache
def _ladder(variation: Variation, joker: Card | None) -> list[int]:
    ladders = dict(line.split(" ", 1) for line in LADDERS_FILE.read_bytes().decode().splitlines())
    line = ladders.get(ladder_name(variation, joker))
    return [int(strength) for strength in line.split()] if line else worked_out(variation, joker)
