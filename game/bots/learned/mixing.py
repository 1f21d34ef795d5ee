"""How the Master's outputs become chances. The trainer compiles these functions too."""

from collections.abc import Sequence
from math import exp

from game.bots.betting import FOLD, LOOK, SHOWDOWN, WAIT, Spot, may

RARE = 0.04  # a choice that is liked less than this, beside the favourite, is the network's noise


def considered(spot: Spot, choice: int) -> bool:
    """It proposes no showdown, and does not fold while a look is free."""
    return may(spot, choice) and choice != SHOWDOWN and not (choice == FOLD and may(spot, LOOK))


def mix_likings(spot: Spot, likings: Sequence[float], rare: float, chances: list[float]) -> None:
    """Fills in the chance of each choice: a softmax, without the rare ones."""
    most, total = -1e9, 0.0
    for choice in range(WAIT):
        if considered(spot, choice):
            most = max(most, likings[choice])
    for choice in range(WAIT):
        weight = exp(likings[choice] - most) if considered(spot, choice) else 0.0
        chances[choice] = weight if weight >= rare else 0.0
        total += chances[choice]
    for choice in range(WAIT):
        chances[choice] /= total
