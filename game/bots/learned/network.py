"""A network, in plain Python. `python -m assets_src.judge train` writes the files.

A layer is worked out in whole numbers. All the weights that one input feeds lie side by side in one long
integer, 32 bits each, so one multiplication serves them all: ten times quicker, and alike on every machine.
"""

import struct
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from game.bots.learned.inputs import RIVAL_INPUTS, TABLE_INPUTS

VERSION = 2  # of the file's layout, and of what the outputs mean
WEIGHT_BITS, SIGNAL_BITS = 11, 10  # after the binary point
# A layer's inputs and outputs. A row of 16-bit weights follows for each input, then the biases.
SHAPE = struct.Struct("<HH")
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


def heading(told: Sequence[str]) -> bytes:
    """The lines of text with which a weights file begins. `told` names any further inputs about each rival."""
    lines = (
        f"Teen Patti weights, version {VERSION}",
        " ".join(("table:", *TABLE_INPUTS)),
        " ".join(("rival:", *RIVAL_INPUTS, *told)),
    )
    return "\n".join((*lines, "")).encode()


def load_network(file: Path, told: Sequence[str] = ()) -> Network:
    try:
        return read_network(file.read_bytes(), told)
    except (ValueError, TypeError, struct.error) as error:
        raise ValueError(
            f"{file.name} cannot be used ({error}); run python -m assets_src.judge train"
        ) from error


def read_network(data: bytes, told: Sequence[str] = ()) -> Network:
    if not data.startswith(heading(told)):
        raise ValueError(f"it is not of version {VERSION}, or was trained on other inputs")
    layers, at = [], len(heading(told))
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
