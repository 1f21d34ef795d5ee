"""What a perfect opponent wins from two copies of a strategy, with a real deck.

The responder knows its exact cards once it looks, remembers the whole history, and looks on its own turn.
"""

from typing import NamedTuple

import numpy as np

from assets_src.solver.compiled import compiled
from assets_src.solver.deck import BEST_OF_THREE, DEALT, LOSES_TIE, SPLITS_TIE, WINS_TIE, Matchups, matchups
from assets_src.solver.tree import END, FOLD, MOST_STEPS, Array, grow_tree
from game.bots.strategy import WHOLE, Strategy
from game.bots.strategy_tree import SEATS, steps

NEITHER, LEFT, RIGHT = range(3)


class Policy(NamedTuple):
    """A strategy's every line, numbered from the opening, as the game's own reader gives them."""

    spot: Array
    after: Array  # [line, step]
    chance: Array  # [line, step, bucket]


class Space(NamedTuple):
    """Working space, a row for each depth of the walk."""

    value: Array  # [depth, hand]
    dealt: Array  # [depth, hand]
    reach: Array  # [depth, bucket]: a rival's chance of playing so; a blind rival uses only the last
    # Once a rival has folded its reach stays put, so the odds are summed over it once, as they are needed.
    heads_up: Array  # [count, the other rival's bucket, hand]
    summed: Array  # [bucket]


class Responder:
    def __init__(self, strategy: Strategy) -> None:
        self._tree = tree = grow_tree(strategy.cap)
        self._deck = matchups(strategy.edges)
        spots = {spot: number for number, spot in enumerate(tree.spots)}
        lines, numbers = [strategy.opening], {strategy.opening: 0}
        after, chances = [], []
        for line in lines:
            following = [END] * MOST_STEPS
            chance = np.zeros((MOST_STEPS, len(strategy.edges) + 1), np.float32)
            for index, (step, row) in enumerate(zip(steps(line.spot), strategy.shares(line), strict=True)):
                chance[index] = list(row)  # NumPy would take bytes for text
                if not step.ends:
                    following[index] = numbers.setdefault(child := strategy.after(line, index), len(lines))
                    if following[index] == len(lines):
                        lines.append(child)
            after.append(following)
            chances.append(chance / WHOLE)
        self._policy = Policy(
            np.array([spots[line.spot] for line in lines]), np.array(after), np.array(chances)
        )

    def winnings(self, seat: int, cut: float = 0.0) -> float:
        """Chips a deal. Lines that the rivals play with less chance than `cut` count as folded."""
        tree, deck = self._tree, self._deck
        counts, buckets, _, hands = deck.odds.shape
        sizes = (
            (tree.depth, hands),
            (tree.depth, hands),
            (tree.depth, buckets),
            (counts, buckets, hands),
            buckets,
        )
        space = Space(*(np.zeros(size, np.float32) for size in sizes))
        space.reach[0, -1] = 1
        _respond(tree.about, tree.steps, self._policy, deck, space, seat, cut, 1, 0, 0, 0, NEITHER)
        return float(space.value[1] @ deck.chances) - 1  # the boot


def exploitability(winnings: list[float]) -> float:
    """In self-play the seats' winnings add up to nothing, so all that the responders win is gain."""
    return sum(winnings) / SEATS


@compiled
def _respond(
    spots: Array, steps: Array, policy: Policy, deck: Matchups, space: Space,
    me: int, cut: float, depth: int, line: int, left: int, right: int, folded: int,
) -> None:  # fmt: skip
    """Leave in this depth's row each hand's winnings from here on, times the rivals' chance of coming here.

    `left` and `right` are the rows that hold the rivals' reach.
    """
    spot, reach = policy.spot[line], space.reach
    turn, blind = spots[spot].turn, spots[spot].blind
    value, below, dealt = space.value[depth], space.value[depth + 1], space.dealt[depth]
    value[:] = 0
    best = 0.0
    if turn == me:
        _count(dealt, deck, space, DEALT, left, right, folded, 1.0)
    for index in range(spots[spot].count):
        step, new_left, new_right, new_folded = steps[spot, index], left, right, folded
        if turn != me:
            on_left = turn == (me + 1) % SEATS
            held, other = (left, right) if on_left else (right, left)
            looks = blind and step.price == 0 and index != FOLD
            _narrow(reach[depth], reach[held], policy.chance[line, index], blind, looks)
            if _dot(reach[depth], deck.sizes) * _dot(reach[other], deck.sizes) <= cut:
                continue
            new_left, new_right = (depth, right) if on_left else (left, depth)
            if index == FOLD and folded == NEITHER:
                new_folded = LEFT if on_left else RIGHT
                space.summed[:] = 0
        elif index == FOLD:
            continue
        if step.spot == END:
            count = BEST_OF_THREE if folded == NEITHER else DEALT if index == FOLD else SPLITS_TIE
            if step.shows:
                count = LOSES_TIE if turn == me else WINS_TIE
            _count(below, deck, space, count, new_left, new_right, folded, step.pot)
        else:
            child = policy.after[line, index]
            _respond(
                spots, steps, policy, deck, space, me, cut, depth + 1, child, new_left, new_right, new_folded
            )
        price = step.price
        if turn != me:
            _add(value, below, 1.0)
        elif blind:
            best = max(best, _dot(below, deck.chances) - price * _dot(dealt, deck.chances))
        else:
            for hand in range(len(value)):
                value[hand] = max(value[hand], below[hand] - price * dealt[hand])
    if turn == me and blind:
        value[:] = best


@compiled
def _narrow(reach: Array, held: Array, chance: Array, blind: bool, looks: bool) -> None:
    if blind:
        reach[:] = held[-1] * chance[0] if looks else 0
        reach[-1] = 0 if looks else held[-1] * chance[0]
        return
    for bucket in range(len(chance)):
        reach[bucket] = held[bucket] * chance[bucket]
    reach[-1] = 0


@compiled
def _count(
    into: Array, deck: Matchups, space: Space, count: int, left: int, right: int, folded: int, chips: float
) -> None:
    """For each hand, `chips` times the chance that the rivals come here and that `count` is the result."""
    first, second = (
        space.reach[right if folded == LEFT else left],
        space.reach[left if folded == LEFT else right],
    )
    into[:] = 0
    for a in range(len(first)):
        if first[a] == 0:
            continue
        start, end = deck.spans[a, 0], deck.spans[a, 1]
        if folded == NEITHER:
            for b in range(len(second)):
                least = 0 if count == DEALT else max(start, deck.spans[b, 0])
                if second[b]:
                    _add(into[least:], deck.odds[count, a, b, least:], chips * first[a] * second[b])
            continue
        if not space.summed[a]:
            _sum_over_folded(space, deck, a, second)
        # Hands below the rival's bucket never win, and those above it always do.
        if count != DEALT:
            _add(into[start:end], space.heads_up[count, a, start:end], chips * first[a])
        above = 0 if count == DEALT else end
        _add(into[above:], space.heads_up[DEALT, a, above:], chips * first[a])


@compiled
def _sum_over_folded(space: Space, deck: Matchups, bucket: int, folded: Array) -> None:
    space.summed[bucket] = 1
    for count in (DEALT, SPLITS_TIE, LOSES_TIE, WINS_TIE):
        span = -1 if count == DEALT else bucket
        start, end = deck.spans[span, 0], deck.spans[span, 1]
        sums = space.heads_up[count, bucket, start:end]
        sums[:] = 0
        for other in range(len(folded)):
            if folded[other]:
                _add(sums, deck.odds[count, bucket, other, start:end], folded[other])


@compiled
def _add(sums: Array, terms: Array, weight: float) -> None:
    single = np.float32(weight)
    for index in range(len(sums)):
        sums[index] += single * terms[index]


@compiled
def _dot(a: Array, b: Array) -> float:
    total = np.float32(0)
    for index in range(len(a)):
        total += a[index] * b[index]
    return float(total)
