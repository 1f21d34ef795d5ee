"""What the network's outputs mean. Amounts are in boots, and the trainer compiles these functions too."""

from collections.abc import Sequence
from math import exp

from game.coach.inputs import FOLD, LOOK, SHOW, SHOWDOWN, WAIT, Spot

# After a value for each choice: the part of the pot that the seat would take if all showed now, and its
# chance to take the whole.
SHARE, OUTRIGHT = WAIT + 1, WAIT + 2
# For each rival: the chance that its hand is the better, and that it stands as high as a pair does.
AHEAD, STRONG = range(2)
PAIR_STANDING = 16440 / 22100

ILLEGAL = -1e9  # as a value


def chance(output: float) -> float:
    return 1 / (1 + exp(-max(output, -30.0)))


def unit(spot: Spot) -> float:
    """The scale of what is at stake, in which values are learned."""
    return float((spot.pot + 4 * spot.stake) ** 0.75 * spot.cap**0.25)


def worth(spot: Spot, outputs: Sequence[float], choice: int, price: float, ends: bool) -> float:
    """`ends` says that the choice brings the hands to a comparison at once, which leaves little to learn."""
    if choice == FOLD:
        return 0.0
    if ends:
        part = chance(outputs[OUTRIGHT if choice == SHOW and not spot.splits else SHARE])
        return part * (spot.pot + price) - price
    return max(outputs[choice] * unit(spot), -price)  # the seat can always fold next


def best_choice(spot: Spot, values: list[float]) -> int:
    """Also levels a free move whose lead is too slight to be worth the bother, or to be believed."""
    if values[WAIT] != ILLEGAL:
        values[LOOK] = min(values[LOOK], values[WAIT])
        return WAIT
    best = LOOK
    for choice in range(WAIT):
        if choice != SHOWDOWN and values[choice] > values[best]:
            best = choice
    if values[SHOWDOWN] > values[best] + 0.04 * unit(spot):
        return SHOWDOWN
    values[SHOWDOWN] = min(values[SHOWDOWN], values[best])
    return best


def margin(spot: Spot, best: float) -> float:
    """The gap within which two values are too close to call one of the moves a mistake."""
    return 0.04 * unit(spot) + 0.05 * best
