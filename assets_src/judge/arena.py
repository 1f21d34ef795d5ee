"""Many compiled tables at once, at which networks sit among the bots. It serves training, measuring and rollouts."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from assets_src.judge.fast_bots import read_book
from assets_src.judge.fast_table import MOST_SEATS, TABLE
from assets_src.judge.seating import hand_pools
from assets_src.judge.turns import (
    FIRST_LIKING,
    KIND_SIZE,
    MIXED,
    NONE,
    NOTE,
    RIVAL_SIZE,
    SOUND,
    TABLE_SIZE,
    TOLD,
    Deals,
    Turns,
    advance,
    answer,
    pose,
    set_targets,
)
from game.bots.betting import WAIT
from game.bots.learned.master import MASTER_FILE
from game.bots.learned.network import POOLING, SHAPE, STORED_ZERO, WEIGHT_BITS
from game.coach.judge import SOUND_FILE, TOLD_FILE


class Batch(NamedTuple):
    """Some turns of one role."""

    tables: Any
    rivals: Any
    hands: Any
    counts: Any  # of each turn's rivals
    notes: Any


class Role(NamedTuple):
    run: Callable[[Batch], Any]  # gives a row of outputs for each turn
    manner: int
    learns: bool = False


def shipped(manner: int) -> Role:
    """The game's own sound judge, told judge or Master. It needs no PyTorch."""
    return role_from({SOUND: SOUND_FILE, TOLD: TOLD_FILE, MIXED: MASTER_FILE}[manner].read_bytes(), manner)


def role_from(weights: bytes, manner: int) -> Role:
    data, layers = weights.split(b"\n", 3)[3], []
    while data:
        inputs, outputs = SHAPE.unpack_from(data)
        stored = np.frombuffer(data, "<u2", (inputs + 1) * outputs, SHAPE.size)
        layers.append((stored.reshape(-1, outputs).astype("f4") - STORED_ZERO) / (1 << WEIGHT_BITS))
        data = data[SHAPE.size + stored.nbytes :]

    def through(number: int, signals: Any) -> Any:
        return signals[:, : len(layers[number]) - 1] @ layers[number][:-1] + layers[number][-1]

    def run(batch: Batch) -> Any:
        each = through(1, through(0, batch.rivals).clip(0)).clip(0)
        pooled = POOLING * np.add.reduceat(each, batch.counts.cumsum() - batch.counts)
        outputs = through(5, through(4, through(3, np.hstack((batch.tables, pooled))).clip(0)).clip(0))
        # The Master's file holds only its likings.
        return np.pad(outputs, ((0, 0), (FIRST_LIKING, 0))) if manner == MIXED else outputs

    return Role(run, manner)


class Arena:
    """It remembers the last `memory` steps, so that a turn can be learned once what followed it is known."""

    def __init__(self, seatings: Any, roles: Sequence[Role], seed: int, tables: int, memory: int = 1) -> None:
        self.roles, self.steps = roles, 0
        self.deals = Deals(
            np.array(seatings, TABLE), hand_pools(), np.array([0, 2**40, seed % 2**22]), np.zeros(0)
        )
        self._tables, self._notes = np.zeros(tables, TABLE), np.zeros(tables * memory, NOTE)
        self._tables["actor"] = NONE
        self._order, self._room = np.zeros(tables, "i8"), np.zeros((2, WAIT + 1))
        rows = tables * (MOST_SEATS - 1)
        self._turns = [
            Turns(
                np.empty((tables, TABLE_SIZE), "f4"),
                np.empty((rows, RIVAL_SIZE + KIND_SIZE), "f4"),
                np.empty((rows, 2), "f4"),
                np.zeros(tables + 1, "i8"),
                np.zeros(len(roles) + 1, "i8"),
            )
            for _ in range(memory)
        ]

    def step(self) -> bool:
        """Plays one network's turn at each table. False once the deals are used up."""
        turns = self._turns[self.steps % len(self._turns)]
        advance(self._tables, self.deals, self._notes, read_book(), self._room[0, :WAIT])
        pose(self._tables, turns, self._order, self._notes, self.steps * len(self._tables))
        for number, role in enumerate(self.roles):
            first, last = turns.bounds[number : number + 2]
            if last > first:
                batch = self._batch(self.steps, number)
                order, outputs = self._order[first:last], role.run(batch)
                answer(
                    self._tables,
                    order,
                    batch.notes,
                    outputs,
                    role.manner,
                    role.learns,
                    read_book(),
                    self._room,
                )
        self.steps += 1
        return bool(turns.bounds[-1])

    def oldest(self, role: int) -> Batch:
        """The role's turns that the next step will forget, with their returns."""
        step = self.steps - len(self._turns)
        place = step % len(self._turns)
        set_targets(self._notes, *(place * len(self._tables) + self._turns[place].bounds[role : role + 2]))
        return self._batch(step, role)

    def _batch(self, step: int, role: int) -> Batch:
        place = step % len(self._turns)
        turns, notes = self._turns[place], self._notes[place * len(self._tables) :]
        first, last = turns.bounds[role : role + 2]
        firsts = turns.firsts[first : last + 1]
        rows = slice(firsts[0], firsts[-1])
        return Batch(
            turns.tables[first:last],
            turns.rivals[rows],
            turns.hands[rows],
            np.diff(firsts),
            notes[first:last],
        )


def play_deals(seatings: Any, roles: Sequence[Role], deals: int, seed: int) -> Any:
    """What the hero wins in each deal, in boots. The seatings are taken in turn."""
    arena = Arena(seatings, roles, seed, min(deals, 2048))
    arena.deals = arena.deals._replace(gains=np.zeros(deals))
    arena.deals.count[1] = deals
    while arena.step():
        pass
    return arena.deals.gains
