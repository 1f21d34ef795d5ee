"""Simple bots of known exploitability, written as strategy files, to check the best response against."""

from collections import deque
from collections.abc import Callable

import numpy as np

from assets_src.solver.pack import Entry, pack, to_shares
from assets_src.solver.tree import Tree
from game.bots.strategy_tree import SEATS, Spot, steps
from game.engine.cards import cards
from game.engine.ranking import plain_strength
from game.engine.state import Verb

# Chips a deal at the Practice cap, from a separate implementation.
KNOWN = {"min-bet": 4.42, "blind-raise": 13.36, "threshold": 6.25}

_EDGES = [plain_strength(cards(hand)) for hand in ("Kc 3d 2h", "2c 2d 3h")]  # the least king-high and pair

# The verbs among which it chooses evenly, given the spot, the bucket and whether this is its first turn.
Habit = Callable[[Spot, int, bool], tuple[Verb, ...]]


def _threshold(spot: Spot, bucket: int, first_turn: bool) -> tuple[Verb, ...]:
    if spot.blind:
        return (Verb.LOOK, Verb.BET) if first_turn else (Verb.LOOK,)
    middling = Verb.SHOW if any(step.verb is Verb.SHOW for step in steps(spot)) else Verb.BET
    return ((Verb.FOLD, middling, Verb.RAISE)[bucket],)


_HABITS: dict[str, Habit] = {
    "min-bet": lambda *_: (Verb.BET,),
    "blind-raise": lambda *_: (Verb.RAISE,),
    "threshold": _threshold,
}


def yardstick(name: str, tree: Tree) -> bytes:
    def entry(spot: Spot, first_turn: bool, branches: int = 0) -> Entry:
        chosen = [_HABITS[name](spot, bucket, first_turn) for bucket in range(1 if spot.blind else 3)]
        weights = np.array([[step.verb in verbs for verbs in chosen] for step in steps(spot)])
        return Entry(spot, to_shares(weights), branches)

    own = []  # each seat's first turn
    waiting = deque([(tree.spots[tree.opening], 0)])
    while waiting:
        spot, turns = waiting.popleft()
        branches = 0
        for index, step in enumerate(steps(spot)):
            taken = turns + (step.verb is not Verb.LOOK)
            if taken < SEATS and not step.ends:
                branches |= 1 << index
                waiting.append((step.spot, taken))
        own.append(entry(spot, True, branches))
    return pack(tree, _EDGES, own, [entry(spot, False) for spot in tree.spots])
