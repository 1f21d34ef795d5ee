"""What a line is worth to one seat when every seat plays on as the Expert.

Likely lines are summed exactly. The unlikely rest is sampled, and its error is reported.
"""

from collections.abc import Callable, Sequence
from itertools import accumulate, combinations, islice
from operator import add, mul
from typing import NamedTuple

from game.bots.strategy import WHOLE, Line, Strategy
from game.bots.strategy_tree import FOLDED, SEATS, Step, steps
from game.engine.cards import DECK, Hand
from game.engine.job import Job
from game.engine.ranking import plain_strength
from game.engine.state import Verb

_HANDS_A_SLICE, _DECISIONS_A_SLICE = 400, 32
_DOUBT = 2 * 30.0**2  # two imagined samples, 30 chips astray: a few that happen to agree prove nothing

Range = Sequence[float]  # a seat's chance of each bucket; it adds up to 1


class Outlook(NamedTuple):
    """What the seat knows of the cards."""

    chances: Range  # of a rival's bucket, before any betting
    bucket: int | None  # the seat's own, once it has looked
    below: float = 0.5  # the share of that bucket which its hand beats
    tied: float = 0.0


class Branch(NamedTuple):
    chance: float
    line: Line
    ranges: tuple[Range, ...]


class Worth(NamedTuple):
    chips: float
    variance: float  # of the estimate


def outlook(strategy: Strategy, hand: Hand | None) -> Job[Outlook]:
    strengths: dict[int, int] = {}
    others = combinations([card for card in DECK if card not in (hand or ())], 3)
    while part := list(islice(others, _HANDS_A_SLICE)):
        for strength in map(plain_strength, part):
            strengths[strength] = strengths.get(strength, 0) + 1
        yield
    counts = [0] * (len(strategy.edges) + 1)
    for strength, count in strengths.items():
        counts[strategy.bucket(strength)] += count
    chances = _scaled(counts)
    if hand is None:
        return Outlook(chances, None)
    own = plain_strength(hand)
    bucket = strategy.bucket(own)
    below = sum(count for strength, count in strengths.items() if strength < own) - sum(counts[:bucket])
    size = counts[bucket] or 1
    return Outlook(chances, bucket, below / size, strengths.get(own, 0) / size)


def narrowed(held: Range, shares: Sequence[int]) -> tuple[float, Range]:
    """The chance that a seat takes a step, and its range if it does. A step never taken tells nothing."""
    if len(shares) == 1:
        return shares[0] / WHOLE, held
    weights = list(map(mul, held, shares))
    total = sum(weights)
    return total / WHOLE, _scaled(weights) if total else held


def _scaled(weights: Sequence[float]) -> Range:
    scale = 1 / sum(weights)
    return [weight * scale for weight in weights]


class Judge:
    def __init__(self, strategy: Strategy, me: int, known: Outlook, dice: Callable[[], float]) -> None:
        self._strategy, self._me, self._known, self._dice = strategy, me, known, dice
        self.decisions = 0  # walked so far: the measure of effort

    def take(self, branch: Branch, step: Step) -> tuple[float, Branch | None]:
        """The chips that a step wins or costs me at once, and where it leaves me if I play on."""
        mine = branch.line.spot.turn == self._me
        if mine and step.verb is Verb.FOLD:
            return 0.0, None
        chips = -step.price if mine else 0.0
        if step.ends:
            tie = (0.0 if mine else 1.0) if step.verb is Verb.SHOW else 0.5
            return branch.chance * (chips + step.spot.pot * self._share(step, branch.ranges, tie)), None
        line = self._strategy.after(branch.line, steps(branch.line.spot).index(step))
        return branch.chance * chips, Branch(branch.chance, line, branch.ranges)

    def forks(self, branch: Branch) -> list[tuple[Branch, Step]]:
        """Each step that the Expert may take here, with the branch as it stands once that is known."""
        found = []
        for step, row in zip(steps(branch.line.spot), self._strategy.shares(branch.line), strict=True):
            if chance := self._chance(branch, row):
                found.append((self._given(branch, row, chance), step))
        return found

    def worth(self, branches: list[Branch], detail: int) -> Job[Worth]:
        """Branches with a chance of less than 1 / `detail` are sampled, `detail` times to a whole chance."""
        exact = unlikely = total = squares = 0.0
        waiting, samples, due = list(branches), 0, self._dice()
        while waiting:
            branch = waiting.pop()
            if branch.chance * detail < 1:
                unlikely += branch.chance
                due -= branch.chance * detail
                if due < 0:
                    chips = yield from self._play_out(branch)
                    due, samples, total, squares = (
                        due + 1,
                        samples + 1,
                        total + chips,
                        squares + chips * chips,
                    )
                continue
            for fork in self.forks(branch):
                chips, following = self.take(*fork)
                exact += chips
                if following:
                    waiting.append(following)
            if self._slice_ends(3):  # it takes about as long as that many sampled decisions
                yield
        mean = total / (samples or 1)
        spread = (squares - total * mean + _DOUBT) / (samples + 1)
        return Worth(exact + unlikely * mean, unlikely * unlikely * spread / (samples or 1))

    def _slice_ends(self, decisions: int) -> bool:
        self.decisions += decisions
        return self.decisions % _DECISIONS_A_SLICE < decisions

    def _play_out(self, start: Branch) -> Job[float]:
        total = 0.0
        branch: Branch | None = start
        while branch:
            roll = self._dice()
            for step, row in zip(steps(branch.line.spot), self._strategy.shares(branch.line), strict=True):
                if chance := self._chance(branch, row):
                    chosen = step, row, chance
                    roll -= chance
                    if roll < 0:
                        break
            step, row, chance = chosen
            _, line, ranges = self._given(branch, row, chance)
            chips, branch = self.take(Branch(1.0, line, ranges), step)
            total += chips
            if self._slice_ends(1):
                yield
        return total

    def _chance(self, branch: Branch, row: Sequence[int]) -> float:
        turn = branch.line.spot.turn
        if len(row) == 1:
            return row[0] / WHOLE
        if turn == self._me and self._known.bucket is not None:
            return row[self._known.bucket] / WHOLE
        total: float = sum(map(mul, branch.ranges[turn], row))
        return total / WHOLE

    def _given(self, branch: Branch, row: Sequence[int], chance: float) -> Branch:
        before, line, ranges = branch
        turn = line.spot.turn
        if len(row) > 1 and (turn != self._me or self._known.bucket is None):
            scale = 1 / (chance * WHOLE)
            held = [weight * scale for weight in map(mul, ranges[turn], row)]
            ranges = (*ranges[:turn], held, *ranges[turn + 1 :])
        return Branch(before * chance, line, ranges)

    def _share(self, step: Step, ranges: tuple[Range, ...], tie: float) -> float:
        """My share of the pot when the round ends. Rivals' hands count as independent of each other."""
        me, (_, bucket, below, tied) = self._me, self._known
        rivals = [ranges[seat] for seat in range(SEATS) if seat != me and step.spot.seats[seat] != FOLDED]
        share = 1.0
        if bucket is not None:
            for rival in rivals:
                share *= sum(rival[:bucket]) + rival[bucket] * (below + tie * tied)
            return share
        if not rivals:
            return share
        wins = ranges[me]
        for rival in rivals:
            # Twice the chance of being ahead: all of each lower bucket, and half of my own.
            under = list(accumulate(rival, initial=0.0))
            wins = list(map(mul, wins, map(add, under, under[1:])))
            share /= 2
        return share * sum(wins)
