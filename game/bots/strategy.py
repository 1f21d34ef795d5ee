"""Reading a solved strategy. docs/expert.md describes the file."""

import struct
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate
from operator import sub
from typing import NamedTuple

from game.bots.pages import inflate
from game.bots.strategy_tree import Spot, steps
from game.engine.job import Job, finish

MAGIC, VERSION = b"TPEX", 1
HEADER = struct.Struct("<4sHHIII")  # magic, version, cap; then how many edges, own tables, shared tables
WHOLE = 240  # the shares of a decision add up to this

# A table's shape is one byte. Bit n below these says that step n leads to another own table.
SEEN_BIT, SHOW_BIT = 32, 64

_LARGEST = 24_000_000  # bytes, inflated
_TABLES_A_SLICE = 4096


class Line(NamedTuple):
    """Where the betting has led."""

    spot: Spot
    own: int | None  # this history's own table; None once it shares its spot's


class Strategy:
    """Raises ValueError if `data` is not a whole strategy file."""

    cap: int
    edges: tuple[int, ...]  # the least strength in each bucket but the first

    def __init__(self, data: bytes) -> None:
        finish(self._read(data))

    @property
    def opening(self) -> Line:
        return Line(Spot(self.cap), 0)

    def bucket(self, strength: int) -> int:
        return bisect_right(self.edges, strength)

    def after(self, line: Line, index: int) -> Line:
        """Follow the step at `index` in `steps(line.spot)`."""
        spot, own = line
        following = steps(spot)[index].spot
        if own is None or not self._shapes[own] >> index & 1:
            return Line(following, None)
        return Line(following, self._children[own] + (self._shapes[own] & ~(-1 << index)).bit_count())

    def shares(self, line: Line) -> list[Sequence[int]]:
        """A row for each step: its share of WHOLE in each bucket, or one share if the seat is blind."""
        spot, table = line
        if table is None:
            table = self._owned + bisect_left(self._keys, spot.key)
        width = 1 if spot.blind else len(self.edges) + 1
        stored = self._body.read(self._starts[table], self._starts[table + 1])
        rows: list[Sequence[int]] = [stored[start : start + width] for start in range(0, len(stored), width)]
        rest = [WHOLE] * width
        for row in rows:
            rest = list(map(sub, rest, row))
        return [*rows, rest]

    def _read(self, data: bytes) -> Job[None]:
        self._body = body = yield from inflate(data, _LARGEST)
        header = body.read(0, HEADER.size)
        if len(header) < HEADER.size or not header.startswith(MAGIC):
            raise ValueError("not a strategy file")
        _, version, self.cap, edges, self._owned, shared = HEADER.unpack(header)
        if version != VERSION:
            raise ValueError(f"the strategy file has version {version}, and this game reads {VERSION}")
        keys_at = HEADER.size + 2 * edges
        shapes_at = keys_at + 4 * shared
        rows_at = shapes_at + self._owned + shared
        if rows_at > body.size or edges > 255 or not shared:
            raise ValueError("the strategy file's header does not match its contents")
        self.edges = struct.unpack(f"<{edges}H", body.read(HEADER.size, keys_at))
        self._keys, keys = array("I"), body.read(keys_at, shapes_at)
        for first in range(0, shared, _TABLES_A_SLICE):
            count = min(_TABLES_A_SLICE, shared - first)
            self._keys.extend(struct.unpack_from(f"<{count}I", keys, 4 * first))
            yield
        self._shapes = body.read(shapes_at, rows_at)
        sizes = [_size(shape, edges + 1) for shape in range(256)]
        branches = [(shape % SEEN_BIT).bit_count() for shape in range(256)]
        self._starts = yield from _running_total(rows_at, sizes, self._shapes)
        self._children = yield from _running_total(1, branches, self._shapes)
        if self._starts[-1] != body.size or self._children[-1] != self._owned:
            raise ValueError("the strategy file's tables do not match its contents")


def load_strategy(data: bytes) -> Job[Strategy]:
    """`Strategy(data)`, a slice at a time."""
    strategy = Strategy.__new__(Strategy)
    yield from strategy._read(data)
    return strategy


def _size(shape: int, buckets: int) -> int:
    shows = bool(shape & SHOW_BIT)
    return (2 + shows) * buckets if shape & SEEN_BIT else 3 + shows


def _running_total(first: int, amounts: list[int], shapes: bytes) -> Job[Sequence[int]]:
    totals = array("I", [first])
    for start in range(0, len(shapes), _TABLES_A_SLICE):
        part = map(amounts.__getitem__, shapes[start : start + _TABLES_A_SLICE])
        totals.extend(accumulate(part, initial=totals.pop()))
        yield
    return totals
