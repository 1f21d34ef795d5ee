"""The network of `game/coach/network.py` in numpy, with its gradients."""

from typing import Any

import numpy as np

from assets_src.judge.lessons import RIVAL_INPUTS, TABLE_INPUTS, UNTAUGHT, Lesson
from assets_src.solver.compiled import compiled
from game.coach.network import POOLING, SHAPE, STORED_ZERO, WEIGHT_BITS
from game.coach.outputs import OUTRIGHT, SHARE

_SHAPES = ((RIVAL_INPUTS, 64), (64, 48), (48, 2), (TABLE_INPUTS + 48, 128), (128, 96), (96, OUTRIGHT + 1))
_CHANCES = 0.5  # how much the chances count in the loss, beside the values
_DECAY = 0.05
_LAST = (2, 5)  # the layers that give outputs


class Learner:
    def __init__(self, random: np.random.Generator) -> None:
        """Each layer's last row is its biases."""
        self.layers = [
            random.normal(0, (1 if outputs > 16 else 0.05) / inputs**0.5, (inputs + 1, outputs)).astype("f4")
            for inputs, outputs in _SHAPES
        ]
        self._means = [np.zeros_like(layer) for layer in self.layers]
        self._squares = [np.zeros_like(layer) for layer in self.layers]
        self._steps = 0

    def run(self, lesson: Lesson) -> tuple[Any, Any, list[Any]]:
        """The outputs for the tables and for the rivals, and what each layer was fed."""
        rivals = lesson.rivals[: lesson.firsts[-1]]
        hidden = self._through(0, rivals, 0)
        each = self._through(1, hidden, 0)
        joined = np.zeros((len(lesson.tables), _SHAPES[3][0]), "f4")
        joined[:, :TABLE_INPUTS] = lesson.tables
        _pool(each, lesson.firsts, joined)
        first = self._through(3, joined, 0)
        second = self._through(4, first, 0)
        fed = [rivals, hidden, each, joined, first, second]
        return self._through(5, second, -np.inf), self._through(2, each, -np.inf), fed

    def _through(self, layer: int, signals: Any, floor: float) -> Any:
        sums = signals @ self.layers[layer][:-1]
        sums += self.layers[layer][-1]
        return np.maximum(sums, floor, out=sums)

    def learn(self, lesson: Lesson, returns: Any, rate: float) -> None:
        outputs, hands, fed = self.run(lesson)
        taught = np.flatnonzero(lesson.choices != UNTAUGHT)
        choices, units = lesson.choices[taught], lesson.units[taught]
        # A strong position's results scatter widely, and would drown the fine points of the weak ones.
        trust = 1 / (0.25 + lesson.best[taught].clip(0) / units)
        errors: list[Any] = [None] * 6
        errors[5] = np.zeros_like(outputs)
        errors[5][taught, choices] = trust * (outputs[taught, choices] - returns[taught] / units)
        errors[5][:, SHARE:] = _CHANCES * (_chances(outputs[:, SHARE:]) - lesson.shares)
        errors[2] = _CHANCES * (_chances(hands) - lesson.hands[: len(hands)])
        errors[4] = (errors[5] @ self.layers[5][:-1].T) * (fed[5] > 0)
        errors[3] = (errors[4] @ self.layers[4][:-1].T) * (fed[4] > 0)
        pooled = np.repeat(POOLING * errors[3] @ self.layers[3][TABLE_INPUTS:-1].T, np.diff(lesson.firsts), 0)
        errors[1] = (pooled + errors[2] @ self.layers[2][:-1].T) * (fed[2] > 0)
        errors[0] = (errors[1] @ self.layers[1][:-1].T) * (fed[1] > 0)
        self._steps += 1
        for number, (signals, error) in enumerate(zip(fed, errors, strict=True)):
            self._step(number, np.vstack((signals.T @ error, np.ones(len(error), "f4") @ error)), rate)

    def _step(self, number: int, gradient: Any, rate: float) -> None:
        """Muon for the hidden layers, which learns in far fewer steps than Adam; Adam for the outputs."""
        layer, mean, square = self.layers[number], self._means[number], self._squares[number]
        mean += 0.05 * (gradient - mean)
        mean[abs(mean) < 1e-20] = 0  # the processor is very slow with smaller numbers
        if number in _LAST:
            square += 0.002 * (gradient * gradient + 1e-12 - square)
            step = mean * (1 - 0.998**self._steps) ** 0.5 / (np.sqrt(square) + 1e-3)
        else:
            step = 0.2 * max(layer.shape) ** 0.5 * _orthogonal(0.95 * mean + 0.05 * gradient)
        layer -= rate * (step + _DECAY * layer)

    def export(self) -> bytes:
        data = b""
        for shape, layer in zip(_SHAPES, self.layers, strict=True):
            whole = np.rint(layer * (1 << WEIGHT_BITS))
            if not abs(whole).max() < STORED_ZERO:
                raise ValueError("a weight is too large for the file")
            data += SHAPE.pack(*shape) + (whole + STORED_ZERO).astype("<u2").tobytes()
        return data


def _orthogonal(matrix: Any) -> Any:
    """Nearly: by five steps of Newton and Schulz's iteration."""
    matrix = matrix / (np.linalg.norm(matrix) + 1e-9)
    for _ in range(5):
        gram = matrix.T @ matrix
        matrix = 3.4445 * matrix + matrix @ (2.0315 * (gram @ gram) - 4.775 * gram)
    return matrix


def _chances(outputs: Any) -> Any:
    return 0.5 + 0.5 * np.tanh(outputs / 2)


@compiled
def _pool(each: Any, firsts: Any, joined: Any) -> None:
    for table in range(len(joined)):
        for rival in range(firsts[table], firsts[table + 1]):
            for column in range(each.shape[1]):
                joined[table, TABLE_INPUTS + column] += np.float32(POOLING) * each[rival, column]
