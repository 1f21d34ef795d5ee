"""Turning the solver's average strategy into a file: rare histories are dropped, and shares rounded."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from assets_src.solver.cfr import SHARED, Solver
from assets_src.solver.pack import Entry, pack, to_shares
from assets_src.solver.tables import BUCKETS
from assets_src.solver.tree import Array

KEPT_FROM = 4e-5  # exposure
# A hand that is seldom exposed at a table is rounded more coarsely there, which makes the file much smaller.
FINER_FROM = np.array([1e-7, 1e-6, 1e-5, 1e-4])
GRAINS = np.array([120, 30, 12, 5, 2])
SHARED_GRAIN = 12


class History(NamedTuple):
    spot: int
    table: int
    parent: int  # a table
    step: int  # from the parent
    policy: Array  # [step, bucket]
    # For each bucket, how often the mover and one rival play to here. The other may steer here at will.
    exposure: Array


def _prune(solver: Solver) -> None:
    """Send each rarely exposed history back to its spot's shared table, unless it leads to one that stays."""
    needed = set()
    for _, table, parent, step, _, exposure in reversed(list(_histories(solver))[1:]):
        if table in needed or exposure.sum() >= KEPT_FROM:
            needed.add(parent)
        else:
            solver.tables["child"][parent, step] = SHARED


def export(solver: Solver) -> bytes:
    _prune(solver)
    spots, own = solver.tree.spots, []
    for number, table, _, _, policy, exposure in _histories(solver):
        grain = 1 if spots[number].blind else GRAINS[np.searchsorted(FINER_FROM, exposure)]
        children = solver.tables["child"][table].tolist()
        branches = sum(1 << step for step, child in enumerate(children) if child != SHARED)
        own.append(Entry(spots[number], to_shares(policy, grain), branches))
    shared = [
        Entry(spot, to_shares(_policy(solver, number, number), 1 if spot.blind else SHARED_GRAIN))
        for number, spot in enumerate(spots)
    ]
    return pack(solver.tree, solver.edges, own, shared)


def _histories(solver: Solver) -> Iterator[History]:
    """Those with a table of their own, breadth first."""
    tree = solver.tree
    waiting = deque([(tree.opening, solver.root, SHARED, 0, [solver.chances] * 3)])
    while waiting:
        spot, table, parent, step, reach = waiting.popleft()
        turn, policy = tree.spots[spot].turn, _policy(solver, spot, table)
        rival = max(reach[turn - 1].sum(), reach[turn - 2].sum())
        rival += solver.tables["careless"][table] / solver.iterations
        yield History(spot, table, parent, step, policy, rival * reach[turn])
        for index, child in enumerate(solver.tables["child"][table].tolist()):
            if child != SHARED:
                after = [*reach[:turn], reach[turn] * policy[index], *reach[turn + 1 :]]
                waiting.append((int(tree.steps["spot"][spot, index]), child, table, index, after))


def _policy(solver: Solver, spot: int, table: int) -> Array:
    _, blind, count = solver.tree.about[spot].tolist()
    width = 1 if blind else BUCKETS
    weights = solver.tables["average"][table, : count * width].reshape(count, width).copy()
    weights[-1, weights.sum(axis=0) == 0] = 1  # never visited: bet
    policy: Array = weights / weights.sum(axis=0)
    return policy
