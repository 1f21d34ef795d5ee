"""What each action is really worth: the round is played out many times, by the real engine and the real bots."""

from collections.abc import Sequence
from functools import cache
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from game.bots.base import Bot, Dice
from game.bots.expert import STRATEGY_FILE
from game.bots.roster import bot_playing
from game.bots.sharp import STYLES
from game.bots.standing import standing_span
from game.bots.strategy import Strategy
from game.coach.judge import coach_bot
from game.coach.redraw import draw, read_ranges
from game.coach.rivals import PERSON, Rivals
from game.engine.job import finish
from game.engine.options import allowed
from game.engine.play import apply
from game.engine.shuffle import Deal
from game.engine.state import CHOICES, Action, State, Status, Verb
from game.engine.view import View, view_of

_REMEMBERED = 20_000  # decisions


class Estimate(NamedTuple):
    value: float  # chips from here on
    error: float  # one standard error


def estimate(results: Sequence[float]) -> Estimate:
    return Estimate(fmean(results), stdev(results) / len(results) ** 0.5)


def remembering_coach(characters: Sequence[str]) -> Bot:
    """For one seat under one set of rules. The same betting comes again and again, and is judged only once."""
    coach = coach_bot(characters)
    advised: dict[tuple[object, ...], Action] = {}

    def play(view: View, dice: Dice) -> Action:
        table = view.table
        key = view.hand and standing_span(view.hand, table), table.moves
        if key not in advised:
            if len(advised) >= _REMEMBERED:
                advised.clear()
            advised[key] = coach(view, dice)
        return advised[key]

    return play


class Rollouts:
    """The seat takes an action, and obeys the coach afterwards. Every action meets the same deals and dice.

    The unseen cards are drawn in keeping with the betting. A person is played by a sharp bot, drawn anew each time.
    """

    def __init__(self, view: View, rivals: Rivals, seed: int) -> None:
        assert view.seat is not None
        self._view, self._seat, self._rivals, self._random = view, view.seat, rivals, Random(seed)
        strategy = _strategy() if "expert" in rivals else None
        self._ranges = finish(read_ranges(view, rivals, self._random, strategy, sample=3000))
        self._coach = remembering_coach(rivals)
        self._trials: list[tuple[Deal, int]] = []
        self._results: dict[Action | None, list[float]] = {}

    def deals(self, count: int) -> list[Deal]:
        while len(self._trials) < count:
            deal = finish(draw(self._ranges, self._random))
            if deal is None:
                raise ValueError("no deal fits this betting")
            self._trials.append((deal, self._random.getrandbits(53)))
        return [deal for deal, _ in self._trials[:count]]

    def value(self, action: Action | None, count: int) -> Estimate:
        """None waits for the turn. Asking again with a larger count plays only the further rounds."""
        return estimate(self._played(action, count))

    def lead(self, action: Action | None, over: Action | None, count: int) -> Estimate:
        pairs = zip(self._played(action, count), self._played(over, count), strict=True)
        return estimate([first - second for first, second in pairs])

    def _played(self, action: Action | None, count: int) -> list[float]:
        self.deals(count)
        results = self._results.setdefault(action, [])
        results += [self._play(action, *trial) for trial in self._trials[len(results) : count]]
        return results[:count]

    def _play(self, action: Action | None, deal: Deal, seed: int) -> float:
        before, seat, random = self._view.table, self._seat, Random(seed)
        bots: list[Bot] = [
            bot_playing(random.choice(list(STYLES)) if kind == PERSON else kind) for kind in self._rivals
        ]
        bots[seat] = self._coach
        state = apply(State(before, deal), action) if action else State(before, deal)
        while (turn := state.table.turn) is not None and state.table.status[seat] is not Status.FOLDED:
            state = apply(state, bots[turn](view_of(state, turn), random.random))
        after = state.table
        return float(after.chips[seat] - after.loans[seat] - before.chips[seat] + before.loans[seat])


def rollout(view: View, rivals: Rivals, count: int, seed: int) -> dict[Verb, Estimate]:
    """Each legal verb, over `count` rounds."""
    assert view.seat is not None
    rollouts = Rollouts(view, rivals, seed)
    verbs = [verb for verb in CHOICES if allowed(view.table, view.seat, verb)]
    return {verb: rollouts.value(Action(view.seat, verb), count) for verb in verbs}


@cache
def _strategy() -> Strategy:
    return Strategy(STRATEGY_FILE.read_bytes())
