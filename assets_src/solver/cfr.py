"""Discounted counterfactual regret minimisation over strength buckets.

Histories begin by sharing their spot's table, and get their own once rivals have come there often enough.
"""

from typing import Any

import numpy as np

from assets_src.solver.compiled import compiled
from assets_src.solver.deck import bucket_chances, bucket_edges
from assets_src.solver.tables import (
    BUCKETS,
    CELLS,
    FRAME,
    TABLE,
    add_regrets,
    add_to_average,
    ever_taken,
    match_regrets,
    narrow,
    settle,
    weigh,
)
from assets_src.solver.tree import END, FOLD, RAISE, Array, grow_tree

SHARED = 0  # in place of an own table's number

OWN_TABLE_AT = 0.03  # the rivals' reach, summed over iterations
LEAST_FLOOR = 1e-5  # branches with less reach than the floor are sampled
FIRST_FLOOR = 0.01
EXPLORE_EVERY = 4  # iterations, for a step that no hand takes
# Self-play never comes where two seats have both left the solved lines, and would leave nonsense there.
# So each iteration also plays, with this little reach, against rivals who pay no heed to their cards.
# By the iteration that it starts from. Once they are answered less keeps that so, and is less exploitable.
CARELESS_REACH = {0: 0.0015, 3200: 0.0002, 8000: 0.00003}
UNREACHED = 1e-6  # weight in the average of a hand that never comes here: the review asks about those too

RUN = np.dtype(
    [
        ("iteration", "i4"),
        ("used", "i4"),
        ("floor", "f4"),
        ("me", "i4"),
        ("careless", "i4"),
        ("whims", "f4"),  # how often careless rivals take any step at all
        ("raises", "f4"),  # how often, otherwise, they raise rather than bet
    ]
)


class Solver:
    """Table n is shared by spot n; own tables follow, the opening's first."""

    def __init__(self, cap: int, seed: int, most_tables: int = 3_000_000) -> None:
        self.tree = grow_tree(cap)
        self.edges = bucket_edges(BUCKETS)
        self.chances = bucket_chances(self.edges)
        self.root = len(self.tree.spots)
        self.tables = np.zeros(self.root + most_tables, TABLE)
        self._frames = np.zeros(self.tree.depth, FRAME)
        self._frames["range"][0] = self.chances
        self._run = np.zeros(1, RUN)
        self._run["used"] = self.root + 1
        self._seed = seed

    @property
    def used(self) -> int:
        """How many tables have been handed out."""
        return int(self._run["used"][0])

    @property
    def iterations(self) -> int:
        return int(self._run["iteration"][0])

    def iterate(self) -> None:
        run = self._run[0]
        if self.iterations in CARELESS_REACH:
            self._begin_stage(CARELESS_REACH[self.iterations])
        run["iteration"] += 1
        run["floor"] = max(LEAST_FLOOR, FIRST_FLOOR / run["iteration"])
        for seat in range(3):
            run["me"], run["careless"] = seat, False
            self._walk(1.0)
            for whims in (0, self._habits.random()):
                run["careless"], run["whims"], run["raises"] = True, whims, self._habits.beta(0.2, 0.2)
                self._walk(self._careless_reach)

    def _begin_stage(self, careless_reach: float) -> None:
        self._careless_reach = careless_reach
        self._habits = np.random.default_rng(self._seed + self.iterations)
        _seed(self._seed + self.iterations)

    def _walk(self, reach: float) -> None:
        _, spots, steps, opening = self.tree
        _walk(spots, steps, self.tables, self._frames, self._run, 1, opening, self.root, 0, 0, reach)


@compiled
def _seed(seed: int) -> None:
    np.random.seed(seed)


@compiled
def _walk(
    spots: Array, steps: Array, tables: Array, frames: Array, runs: Array,
    depth: int, spot: int, own: int, left: int, right: int, reach: float,
) -> None:  # fmt: skip
    """Leave in this depth's frame what each of my buckets is worth from here on, and update the tables.

    `left` and `right` are the frames that hold the rivals' ranges; `reach` is their chance of coming here.
    """
    run, frame, below = runs[0], frames[depth], frames[depth + 1]
    table = tables[spot if own == SHARED else own]
    turn, blind, count = spots[spot].turn, spots[spot].blind, spots[spot].count
    mine, on_left = turn == run.me, turn == (run.me + 1) % 3
    held = frames[left if on_left else right]
    careless = run.careless and not mine
    if not careless:
        match_regrets(table, frame, count, blind)
        part = 1.0 if not mine else 1 / BUCKETS if run.careless else UNREACHED
        add_to_average(table, frame, held, count, blind, mine, part * reach * float(run.iteration) ** 2)
        table.reach += reach
        table.careless += reach * run.careless
    narrowed = not (mine or blind or careless)
    frame.value[:] = 0
    walked, luck = 0, -1.0
    for index in range(count):
        step, chance, weight = steps[spot, index], 1.0, 1.0
        if mine:
            if index == FOLD:
                below.value[:] = 0
            elif run.iteration % EXPLORE_EVERY and not ever_taken(frame, index, blind):
                continue
        else:
            if careless:
                habit = run.raises if index == RAISE else 1 - run.raises if index == count - 1 else 0
                chance = run.whims / count + (1 - run.whims) * habit
            else:
                chance = frame.policy[index] if blind else narrow(frame, held, index)
            if chance < 1e-12:
                continue
            if chance * reach < run.floor:
                # Systematic sampling: one draw serves all of this decision's small branches.
                luck = (np.random.random() if luck < 0 else luck) - chance * reach / run.floor
                if luck >= 0:
                    continue
                luck += 1
                chance = run.floor / reach
            weight = chance
        new_left = depth if narrowed and on_left else left
        new_right = depth if narrowed and not on_left else right
        if mine and index == FOLD:
            pass
        elif step.spot == END:
            settle(below, step, run.me, frames[new_left], frames[new_right])
        else:
            child = SHARED if own == SHARED else _child(tables, run, table, index, step.spot, reach * chance)
            _walk(
                spots, steps, tables, frames, runs,
                depth + 1, step.spot, child, new_left, new_right, reach * chance,
            )  # fmt: skip
        if mine:
            walked |= 1 << index
            weigh(frame, below, frames[0], index, blind, step.price)
        else:
            for bucket in range(BUCKETS):
                frame.value[bucket] += np.float32(weight) * below.value[bucket]
    if mine:
        add_regrets(table, frame, count, blind, walked, run.iteration, np.float32(reach))


@compiled
def _child(tables: Array, run: Any, parent: Any, index: int, spot: int, reach: float) -> int:
    if parent.child[index] == SHARED:
        parent.waiting[index] += reach
        if parent.waiting[index] > OWN_TABLE_AT and run.used < len(tables):
            # It starts with its part of what the shared table has learned.
            shared, table = tables[spot], tables[run.used]
            part = parent.waiting[index] / max(shared.reach, parent.waiting[index])
            for cell in range(CELLS):
                table.regret[cell] = part * shared.regret[cell]
                table.average[cell] = part * shared.average[cell]
            table.iteration = shared.iteration
            parent.child[index] = run.used
            run.used += 1
    return int(parent.child[index])
