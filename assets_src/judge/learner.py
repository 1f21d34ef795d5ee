"""The network of `game/bots/learned/network.py` in PyTorch, and one step of its learning."""

from copy import deepcopy
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, relu, softplus

from assets_src.judge.arena import Batch, Role
from assets_src.judge.turns import FIRST_LIKING, KIND_SIZE, MIXED, RIVAL_SIZE, TABLE_SIZE, TOLD, UNTAUGHT
from game.bots.betting import RAISE, WAIT
from game.bots.learned.network import POOLING, SHAPE, STORED_ZERO, WEIGHT_BITS, heading
from game.coach.outputs import ALL_FOLD, BEND, SHARE
from game.coach.rivals import KIND_INPUTS

_CHANCES = 0.3  # how much the chances count in the loss, beside the values
_STEADYING = 0.02  # how far the playing copy moves towards the learning one at each step
_STRIDE = 0.1  # how far the Master's likings move towards those that its values call for
_LEAST_BATCH = 1200


class Net(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        rival = ((RIVAL_SIZE + KIND_SIZE, 64), (64, 48), (48, 2))
        shapes = (*rival, (TABLE_SIZE + 48, 128), (128, 96), (96, FIRST_LIKING + WAIT))
        self.layers = nn.ModuleList(nn.Linear(*shape) for shape in shapes)
        with torch.no_grad():
            self.get_parameter("layers.0.weight")[:, RIVAL_SIZE:] = 0
            self.get_parameter("layers.5.weight").mul_(0.1)

    def forward(self, batch: Batch, told: bool) -> tuple[Tensor, Tensor]:
        """The outputs for the tables, and for the rivals."""
        rival_first, rival_second, rival_last, first, second, last = self.layers
        width = RIVAL_SIZE + KIND_SIZE * told
        rivals = torch.from_numpy(batch.rivals)[:, :width]
        weight, bias = rival_first.parameters()
        each = relu(rival_second(relu(nn.functional.linear(rivals, weight[:, :width], bias), True)), True)
        owners = torch.from_numpy(np.repeat(np.arange(len(batch.counts)), batch.counts))
        pooled = each.new_zeros(len(batch.counts), each.shape[1]).index_add_(0, owners, each)
        joined = torch.cat((torch.from_numpy(batch.tables), POOLING * pooled), 1)
        return last(relu(second(relu(first(joined), True)), True)), rival_last(each)


class Muon(torch.optim.SGD):
    """`torch.optim.Muon` works in bfloat16, which takes most processors longer than all the rest of a step."""

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        for group in self.param_groups:
            for weight in group["params"]:
                mean = (
                    self.state[weight].setdefault("mean", torch.zeros_like(weight)).lerp_(weight.grad, 0.05)
                )
                update = weight.grad.lerp(mean, 0.95)
                update /= update.norm() + 1e-9
                for _ in range(5):  # Newton and Schulz's iteration, towards an orthogonal matrix
                    gram = update @ update.T
                    update = torch.addmm(
                        update, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), update, beta=3.4445
                    )
                weight.mul_(1 - group["lr"] * group["weight_decay"])
                weight.sub_(update, alpha=group["lr"] * 0.2 * max(weight.shape) ** 0.5)


class Learner:
    """One network learns, and a running average of it plays. The average is steadier, and is what is shipped."""

    def __init__(self, manner: int, start: Net) -> None:
        self.manner, self.net, self.steady = manner, deepcopy(start), deepcopy(start).requires_grad_(False)
        hidden = [self.net.get_parameter(f"layers.{number}.weight") for number in (0, 1, 3, 4)]
        rest = [each for each in self.net.parameters() if not any(each is weight for weight in hidden)]
        self.optimisers = (
            Muon(hidden, weight_decay=0.03),
            torch.optim.AdamW(rest, weight_decay=0.03, fused=True),
        )
        self.waiting: list[Batch] = []  # turns too few to learn from yet

    def role(self, learns: bool) -> Role:
        return Role(lambda batch: self.steady(batch, self.manner == TOLD)[0].numpy(), self.manner, learns)

    def learn(self, batch: Batch, rate: float, warmth: float) -> None:
        """`warmth` is how evenly the Master mixes choices of nearly equal value, in units."""
        if self.waiting or len(batch.notes) < _LEAST_BATCH:
            self.waiting.append(Batch(*(part.copy() for part in batch)))
            if sum(len(each.notes) for each in self.waiting) < _LEAST_BATCH:
                return
            batch, self.waiting = Batch(*map(np.concatenate, zip(*self.waiting, strict=True))), []
        self.net.zero_grad()
        torch.autograd.backward(self._loss(batch, warmth) / len(batch.notes))
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = rate
            optimiser.step()
        with torch.no_grad():
            for steady, learning in zip(self.steady.parameters(), self.net.parameters(), strict=True):
                steady.lerp_(learning, _STEADYING)

    def _loss(self, batch: Batch, warmth: float) -> Tensor:
        def noted(name: str) -> Tensor:
            return torch.from_numpy(np.ascontiguousarray(batch.notes[name]))

        outputs, hands = self.net(batch, self.manner == TOLD)
        choices, units, prices, truths = noted("choice"), noted("unit"), noted("price"), noted("truths")
        output = outputs.gather(1, choices.clamp(0)[:, None])[:, 0]
        errors = softplus(output.detach(), BEND) - (noted("target") + prices) / units
        # A strong position's results scatter widely, and would drown the fine points of the weak ones.
        trust = (choices != UNTAUGHT) / (0.25 + (noted("expected") + prices).clamp(0) / units)
        known = torch.ones_like(truths)
        known[:, ALL_FOLD - SHARE] = choices == RAISE
        chances = binary_cross_entropy_with_logits(
            outputs[:, SHARE:FIRST_LIKING], truths, known, reduction="sum"
        )
        chances += binary_cross_entropy_with_logits(hands, torch.from_numpy(batch.hands), reduction="sum") / 2
        loss = (trust * errors * output).sum() + _CHANCES * chances
        if self.manner != MIXED:
            return loss
        # Magnetic mirror descent: a step from the likings that were played, towards the softmax of the values.
        barred = (noted("considered")[:, None] >> torch.arange(WAIT) & 1) == 0
        played = noted("likings").masked_fill(barred, -1e4).log_softmax(1).clamp(-7)
        called_for = noted("values").masked_fill(barred, 0) / (warmth * units[:, None])
        wanted = played.lerp(called_for, _STRIDE).masked_fill(barred, -1e4).softmax(1)
        return loss + cross_entropy(
            outputs[:, FIRST_LIKING:].masked_fill(barred, -1e4), wanted, reduction="sum"
        )

    def export(self) -> bytes:
        told = self.manner == TOLD
        layers = [np.vstack([part.numpy().T for part in layer.parameters()]) for layer in self.steady.layers]
        if not told:
            layers[0] = np.delete(layers[0], np.s_[RIVAL_SIZE:-1], 0)
        layers[-1] = layers[-1][:, FIRST_LIKING:] if self.manner == MIXED else layers[-1][:, :FIRST_LIKING]
        data = heading(KIND_INPUTS if told else ())
        for layer in layers:
            whole = np.rint(layer * (1 << WEIGHT_BITS))
            if not abs(whole).max() < STORED_ZERO:
                raise ValueError("a weight is too large for the file")
            data += SHAPE.pack(len(layer) - 1, layer.shape[1]) + (whole + STORED_ZERO).astype("<u2").tobytes()
        return data
