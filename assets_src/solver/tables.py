"""The solver's tables of regrets, and the arithmetic of one decision."""

from typing import Any

import numpy as np

from assets_src.solver.compiled import compiled
from assets_src.solver.tree import MOST_STEPS

BUCKETS = 32
CELLS = 4 * BUCKETS  # a seen seat's cell is step * BUCKETS + bucket; a blind seat's is its step
ZERO, TINY = np.float32(0), np.float32(1e-20)

TABLE = np.dtype(
    [
        ("regret", "f4", CELLS),
        ("average", "f4", CELLS),
        ("child", "i4", MOST_STEPS),
        ("waiting", "f4", MOST_STEPS),  # reach gathered by each child that still shares a table
        ("reach", "f4"),
        ("iteration", "i4"),  # when it was last discounted
        ("careless", "f4"),  # the part of its reach that came from careless rivals
        ("padding", "i4", 3),  # to whole cache lines
    ]
)
# Working space for one depth of the walk.
FRAME = np.dtype(
    [
        ("policy", "f4", CELLS),
        ("worth", "f4", CELLS),
        ("value", "f4", BUCKETS),
        ("range", "f4", BUCKETS),  # the mover's, after the step being walked; it adds up to 1
    ]
)


@compiled
def match_regrets(table: Any, frame: Any, count: int, blind: bool) -> None:
    if blind:
        total = ZERO
        for index in range(count):
            frame.policy[index] = max(table.regret[index], TINY)
            total += frame.policy[index]
        for index in range(count):
            frame.policy[index] /= total
        return
    fourth = TINY if count == 4 else ZERO
    for bucket in range(BUCKETS):
        a = max(table.regret[bucket], TINY)
        b = max(table.regret[BUCKETS + bucket], TINY)
        c = max(table.regret[2 * BUCKETS + bucket], TINY)
        d = max(table.regret[3 * BUCKETS + bucket], fourth)
        scale = np.float32(1) / (a + b + c + d)
        frame.policy[bucket] = a * scale
        frame.policy[BUCKETS + bucket] = b * scale
        frame.policy[2 * BUCKETS + bucket] = c * scale
        frame.policy[3 * BUCKETS + bucket] = d * scale


@compiled
def add_to_average(
    table: Any, frame: Any, held: Any, count: int, blind: bool, mine: bool, weight: float
) -> None:
    scale = np.float32(weight)
    if blind or mine:
        for cell in range(count if blind else CELLS):
            table.average[cell] += scale * frame.policy[cell]
        return
    for index in range(count):
        for bucket in range(BUCKETS):
            cell = index * BUCKETS + bucket
            table.average[cell] += scale * held.range[bucket] * frame.policy[cell]


@compiled
def ever_taken(frame: Any, index: int, blind: bool) -> bool:
    total = frame.policy[index]
    if not blind:
        total = ZERO
        for bucket in range(BUCKETS):
            total += frame.policy[index * BUCKETS + bucket]
    return bool(total > 1e-9)


@compiled
def narrow(frame: Any, held: Any, index: int) -> float:
    """The chance that a seen rival takes this step; its range afterwards goes in the frame."""
    total = ZERO
    for bucket in range(BUCKETS):
        share = held.range[bucket] * frame.policy[index * BUCKETS + bucket]
        frame.range[bucket] = share if share > np.float32(1e-12) else ZERO  # subnormal numbers are slow
        total += frame.range[bucket]
    scale = np.float32(1) / max(total, TINY)
    for bucket in range(BUCKETS):
        frame.range[bucket] *= scale
    return float(total)


@compiled
def settle(frame: Any, step: Any, me: int, left: Any, right: Any) -> None:
    """Within a bucket, each hand is as likely as the other to be the better."""
    left_in, right_in = np.float32(step.active[(me + 1) % 3]), np.float32(step.active[(me + 2) % 3])
    left_below, right_below = np.float32(1) - left_in, np.float32(1) - right_in
    half, twelfth, pot = np.float32(1 / 2), np.float32(1 / 12), step.pot
    for bucket in range(BUCKETS):
        a, b = left_in * left.range[bucket], right_in * right.range[bucket]
        frame.value[bucket] = pot * ((left_below + half * a) * (right_below + half * b) + twelfth * a * b)
        left_below += a
        right_below += b


@compiled
def weigh(frame: Any, below: Any, unseen: Any, index: int, blind: bool, price: float) -> None:
    """Note the worth of one of my steps, and add its part to the frame's value."""
    if blind:
        worth = -price
        for bucket in range(BUCKETS):
            worth += unseen.range[bucket] * below.value[bucket]
        frame.worth[index] = worth
        frame.value[:] = frame.value[0] + frame.policy[index] * worth
        return
    for bucket in range(BUCKETS):
        worth = below.value[bucket] - price
        frame.worth[index * BUCKETS + bucket] = worth
        frame.value[bucket] += frame.policy[index * BUCKETS + bucket] * worth


@compiled
def add_regrets(
    table: Any, frame: Any, count: int, blind: bool, walked: int, now: int, reach: np.float32
) -> None:
    # Gains shrink by t^1.5 / (t^1.5 + 1) an iteration and losses by half; this makes up the missed ones.
    gains = losses = np.float32(1)
    if table.iteration < now:
        gains = np.float32(1 / (1 + 2 / np.sqrt(table.iteration + 0.5) - 2 / np.sqrt(now + 0.5)))
        losses = np.float32(1 / (1 << min(now - table.iteration, 20)))
        table.iteration = now
    for index in range(count):
        if not walked >> index & 1:
            continue
        if blind:
            old = table.regret[index]
            table.regret[index] = old * (gains if old > 0 else losses) + reach * (
                frame.worth[index] - frame.value[0]
            )
            continue
        for bucket in range(BUCKETS):
            cell = index * BUCKETS + bucket
            old = table.regret[cell]
            new = old * (gains if old > 0 else losses) + reach * (frame.worth[cell] - frame.value[bucket])
            table.regret[cell] = new if abs(new) > TINY else ZERO
