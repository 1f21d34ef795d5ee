"""Writing a strategy file, which game/bots/strategy.py reads."""

import gzip
import struct
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from assets_src.solver.tree import Array, Tree
from game.bots.strategy import HEADER, MAGIC, SEEN_BIT, SHOW_BIT, VERSION, WHOLE
from game.bots.strategy_tree import Spot, steps
from game.engine.state import Verb


class Entry(NamedTuple):
    spot: Spot
    shares: Array  # [step, bucket], or [step, 1] for a blind seat; each column adds up to WHOLE
    branches: int = 0  # bit n: step n leads to an own table


def to_shares(weights: Array, grain: Array | int = 1) -> Array:
    """Scale each column to WHOLE, in multiples of its grain."""
    running = np.cumsum(weights.astype(np.float64), axis=0)
    marks = (np.rint(running / running[-1] * (WHOLE // grain)) * grain).astype(np.uint8)
    marks[1:] -= marks[:-1].copy()
    shares: Array = marks
    return shares


def pack(tree: Tree, edges: Sequence[int], own: Sequence[Entry], shared: Sequence[Entry]) -> bytes:
    """`own` is in breadth-first order from the opening; `shared` in the order of `tree.spots`."""
    entries = [*own, *shared]
    parts = [
        HEADER.pack(MAGIC, VERSION, tree.spots[0].cap, len(edges), len(own), len(shared)),
        struct.pack(f"<{len(edges)}H", *edges),
        struct.pack(f"<{len(shared)}I", *(entry.spot.key for entry in shared)),
        bytes(map(_shape, entries)),
        *(entry.shares[:-1].tobytes() for entry in entries),
    ]
    return gzip.compress(b"".join(parts), mtime=0)


def _shape(entry: Entry) -> int:
    shows = any(step.verb is Verb.SHOW for step in steps(entry.spot))
    return entry.branches | SEEN_BIT * (not entry.spot.blind) | SHOW_BIT * shows
