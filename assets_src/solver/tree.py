"""Every spot of the betting tree, as arrays that compiled code can walk."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.bots.strategy_tree import FOLDED, SEATS, Spot, steps
from game.engine.state import Verb

Array = NDArray[Any]

MOST_STEPS = 5
FOLD, RAISE = 0, 1  # the indices of those steps; Bet is the last
END = -1

STEP = np.dtype(
    [
        ("spot", "i4"),  # afterwards, or END
        ("price", "f4"),
        ("pot", "f4"),
        ("shows", "?"),
        ("active", "u1", SEATS),
    ]
)
SPOT = np.dtype([("turn", "i4"), ("blind", "i4"), ("count", "i4")])


class Tree(NamedTuple):
    spots: list[Spot]  # in the order of their keys
    about: Array  # a SPOT for each
    steps: Array  # MOST_STEPS of STEP for each
    opening: int

    @property
    def depth(self) -> int:
        """More decisions than any round has."""
        return self.spots[0].cap + 3 * SEATS


def grow_tree(cap: int) -> Tree:
    found, waiting = {Spot(cap)}, [Spot(cap)]
    while waiting:
        for step in steps(waiting.pop()):
            if not step.ends and step.spot not in found:
                found.add(step.spot)
                waiting.append(step.spot)
    spots = sorted(found, key=lambda spot: spot.key)
    number = {spot: index for index, spot in enumerate(spots)}
    about, table = np.zeros(len(spots), SPOT), np.zeros((len(spots), MOST_STEPS), STEP)
    for index, spot in enumerate(spots):
        about[index] = spot.turn, spot.blind, len(steps(spot))
        for place, (verb, price, after, ends) in enumerate(steps(spot)):
            active = [standing != FOLDED for standing in after.seats]
            table[index, place] = END if ends else number[after], price, after.pot, verb is Verb.SHOW, active
    return Tree(spots, about, table, number[Spot(cap)])
