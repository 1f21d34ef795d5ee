"""All that is needed to play a round again."""

from functools import reduce
from typing import NamedTuple

from game.engine.play import apply, start
from game.engine.rules import Rules
from game.engine.shuffle import Deal
from game.engine.state import Action, State

READABLE = ("folds", "calls", "bluffs")  # the kinds of habit that can change the best move


class Habit(NamedTuple):
    """Something that a player did unusually often in earlier deals, as the whole table saw."""

    seat: int
    kind: str
    times: int
    chances: int


class Record(NamedTuple):
    rules: Rules
    deal: Deal
    dealer: int
    chips: tuple[int, ...] | None = None  # before the boot; None for full stacks
    actions: tuple[Action, ...] = ()
    names: tuple[str, ...] = ()  # one a seat, or none
    habits: tuple[Habit, ...] = ()  # known before the deal, for the coach and the review
    people: tuple[int, ...] = ()  # their seats, in a shared round that was not just seat 1 against bots

    def states(self) -> list[State]:
        """The state at the deal, then after each action. They share their moves, so the cost is linear."""
        states = [start(self.rules, self.deal, self.dealer, self.chips)]
        for action in self.actions:
            states.append(apply(states[-1], action))
        return states

    def final(self) -> State:
        return reduce(apply, self.actions, start(self.rules, self.deal, self.dealer, self.chips))
