"""The judge's two networks, in plain Python. `python -m assets_src.judge train` writes their files.

A layer is worked out in whole numbers. All the weights that one input feeds lie side by side in one long
integer, 32 bits each, so one multiplication serves them all: ten times quicker, and alike on every machine.
"""

import struct
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

WEIGHT_BITS, SIGNAL_BITS = 11, 10  # after the binary point
SHAPE = struct.Struct(
    "<HH"
)  # inputs and outputs. A row of 16-bit weights follows for each input, then the biases
STORED_ZERO = 1 << 15
POOLING = 0.5  # the rivals' signals are added up, and scaled by this

_ONE, _ZERO = 1 << SIGNAL_BITS, 1 << 31


class Layer(NamedTuple):
    rows: list[int]
    biases: int
    lanes: struct.Struct

    def hidden(self, signals: Iterable[int]) -> list[int]:
        return [(lane - _ZERO) >> WEIGHT_BITS if lane > _ZERO else 0 for lane in self._sums(signals)]

    def last(self, signals: Iterable[int]) -> list[float]:
        return [(lane - _ZERO) / (_ONE << WEIGHT_BITS) for lane in self._sums(signals)]

    def _sums(self, signals: Iterable[int]) -> tuple[int, ...]:
        total = sum(
            [signal * row for signal, row in zip(signals, self.rows, strict=True) if signal], self.biases
        )
        return self.lanes.unpack(total.to_bytes(self.lanes.size, "little"))


class Network(NamedTuple):
    """Each rival passes through the same layers, so one network serves any number of seats."""

    rival_first: Layer
    rival_second: Layer
    rival_last: Layer
    first: Layer
    second: Layer
    last: Layer

    def run(
        self, table: Sequence[float], rivals: Sequence[Sequence[float]]
    ) -> tuple[list[float], list[list[float]]]:
        """The outputs for the table, and for each rival."""
        each = [self.rival_second.hidden(self.rival_first.hidden(_signals(rival))) for rival in rivals]
        pooled = [int(POOLING * sum(column)) for column in zip(*each, strict=True)]
        outputs = self.last.last(self.second.hidden(self.first.hidden(_signals(table) + pooled)))
        return outputs, [self.rival_last.last(signals) for signals in each]


def weights_file(table: str) -> Path:
    return Path(__file__).with_name(f"{table}.weights")


@cache
def network_for(table: str) -> Network:
    return read_network(weights_file(table).read_bytes())


def read_network(data: bytes) -> Network:
    layers, at = [], 0
    while at < len(data):
        inputs, outputs = SHAPE.unpack_from(data, at)
        stored, lanes = struct.Struct(f"<{outputs}H"), struct.Struct(f"<{outputs}I")
        start, at = at + SHAPE.size, at + SHAPE.size + (inputs + 1) * stored.size
        ones = int.from_bytes(lanes.pack(*[1] * outputs), "little")
        zeros = STORED_ZERO * ones
        *rows, biases = (
            int.from_bytes(lanes.pack(*row), "little") - zeros for row in stored.iter_unpack(data[start:at])
        )
        layers.append(Layer(rows, biases * _ONE + _ZERO * ones, lanes))
    return Network(*layers)


def _signals(inputs: Sequence[float]) -> list[int]:
    return [round(value * _ONE) for value in inputs]
