"""What every bot is: it gives its chances for each move from a seat's view, and `draw` alone rolls the dice."""

from collections.abc import Callable, Sequence
from hashlib import sha256

from game.engine.state import Action, State
from game.engine.view import View, view_of

Dice = Callable[[], float]  # each call gives the next number in [0, 1)
Bot = Callable[[View, Dice], Action]
# One action for certain, or branches whose chances add up to 1. Each level of branches takes one roll.
Mix = Action | Sequence[tuple[float, "Mix"]]


class Policy:
    """A bot whose chances can be read. Calling it plays a move."""

    def __init__(self, mix: Callable[[View], Mix]) -> None:
        self.mix = mix

    def __call__(self, view: View, dice: Dice) -> Action:
        return draw(self.mix(view), dice)

    def chances(self, view: View) -> dict[Action, float]:
        """Of each action that it might take."""
        found: dict[Action, float] = {}
        branches: list[tuple[float, Mix]] = [(1.0, self.mix(view))]
        while branches:
            chance, mix = branches.pop()
            if isinstance(mix, Action):
                found[mix] = found.get(mix, 0.0) + chance
            else:
                branches += [(chance * part, branch) for part, branch in mix if part > 0]
        return found


def either(chance: float, first: Mix, otherwise: Mix) -> Mix:
    chance = min(chance, 1.0)
    return (chance, first), (1 - chance, otherwise)


def draw(mix: Mix, dice: Dice) -> Action:
    while not isinstance(mix, Action):
        roll, branches = dice(), [branch for branch in mix if branch[0] > 0]
        for chance, mix in branches:  # noqa: B007  # the last branch takes what rounding leaves
            roll -= chance
            if roll < 0:
                break
    return mix


def dice_for(seed: int, seat: int, decision: int) -> Dice:
    """The stream for one decision. A bot keeps no state, so a saved or rewound round plays on the same.

    The shuffle hashes other text, so these numbers say nothing about the deck.
    """
    digest = b"bot:%d:%d:%d" % (seed, seat, decision)

    def roll() -> float:
        nonlocal digest
        digest = sha256(digest).digest()
        return int.from_bytes(digest[:6]) / 2**48

    return roll


def decide(bot: Bot, state: State, seat: int, seed: int) -> Action:
    decision = sum(move.action.seat == seat for move in state.table.moves)
    return bot(view_of(state, seat), dice_for(seed, seat, decision))
