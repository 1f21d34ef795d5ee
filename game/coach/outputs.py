"""What the judge's outputs mean. Amounts are in boots, and the trainer compiles these functions too."""

from collections.abc import Sequence
from math import exp, log

from game.bots.betting import BIG_POT, FOLD, LOOK, RAISE, REFUSE, SHOW, SHOWDOWN, WAIT, Spot, may

# After a value for each choice: the part of the pot that the seat would take if all showed now, its chance to
# take the whole, and the chance that every rival folds to a raise before the seat's next decision.
SHARE, OUTRIGHT, ALL_FOLD = range(WAIT + 1, WAIT + 4)
# For each rival: the chance that its hand is the better, and that it stands as high as a pair does.
AHEAD, STRONG = range(2)
PAIR_STANDING = 16440 / 22100

ILLEGAL = -1e9  # as a value
BLUFFING = 0.25  # a bet is called a bluff when the hand is best less often than this
BEND = 8.0  # how sharply `worth` levels off at losing the price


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
    # The seat can always fold next, so no more than the price is lost.
    output = outputs[choice]
    return (max(output, 0.0) + log(1 + exp(-BEND * abs(output))) / BEND) * unit(spot) - price


def lead_needed(spot: Spot, outputs: Sequence[float], choice: int, sound: bool) -> float:
    """By how much a choice must beat the others to be advised.

    The worth of a bluff or a blind raise rests most on who the rivals are, so sound play wants a clear gain from it.
    """
    if choice == SHOWDOWN:
        return -ILLEGAL if sound and spot.pot < BIG_POT else 0.04 * unit(spot)
    if sound and spot.seats == 2 and may(spot, LOOK) and choice != LOOK:
        return 0.1 * unit(spot)  # staying blind beats a timid rival, and loses to one who calls
    weak = chance(outputs[SHARE]) < BLUFFING
    if sound and ((choice == RAISE and (weak or may(spot, LOOK))) or (choice == REFUSE and weak)):
        return 0.03 * unit(spot)
    # A slighter gain than this is likelier the network's error than a reason to pay.
    return 0.004 * unit(spot) if choice != FOLD and choice != LOOK and may(spot, FOLD) else 0.0


def best_choice(spot: Spot, outputs: Sequence[float], values: list[float], sound: bool) -> int:
    """Also levels the value of any move that led by too little, so that the best choice is the best valued."""
    best, most = WAIT, ILLEGAL
    if values[WAIT] == ILLEGAL:
        for choice in range(WAIT):
            value = values[choice] - lead_needed(spot, outputs, choice, sound)
            if value > most:
                best, most = choice, value
    for choice in range(WAIT):
        values[choice] = min(values[choice], values[best])
    return best


def margin(spot: Spot, best: float) -> float:
    """The gap within which two values are too close to call one of the moves a mistake.

    While blind it is wider at low stakes, where when to look is a matter of taste, and narrower at high ones.
    """
    scale = unit(spot)
    return (min(0.06 * scale, 2 + 0.015 * scale) if may(spot, LOOK) else 0.04 * scale) + 0.05 * best
