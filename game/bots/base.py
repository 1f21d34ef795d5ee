"""What every bot is: a function of a seat's view and its own dice."""

from collections.abc import Callable
from hashlib import sha256

from game.engine.state import Action, State
from game.engine.view import View, view_of

Dice = Callable[[], float]  # each call gives the next number in [0, 1)
Bot = Callable[[View, Dice], Action]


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
