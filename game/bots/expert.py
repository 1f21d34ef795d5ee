"""The Expert: it plays the Practice table from a strategy solved offline."""

from functools import lru_cache
from pathlib import Path

from game.bots.base import Mix, Policy
from game.bots.strategy import WHOLE, Line, Strategy, load_strategy
from game.bots.strategy_tree import index_of, route, steps
from game.engine.ranking import plain_strength
from game.engine.rules import PRACTICE
from game.engine.state import Action, Verb
from game.engine.view import View

__all__ = ["STRATEGY_FILE", "Strategy", "expert", "load_strategy"]

STRATEGY_FILE = Path(__file__).with_name("expert.bin.gz")


def expert(strategy: Strategy) -> Policy:
    # Each decision goes over the whole round again, and rounds begin alike.
    @lru_cache(maxsize=1024)
    def follow(verbs: tuple[Verb, ...]) -> Line:
        if not verbs:
            return strategy.opening
        line = follow(verbs[:-1])
        return strategy.after(line, index_of(line.spot, verbs[-1]))

    def mix(view: View) -> Mix:
        if view.table.rules != PRACTICE:
            raise ValueError("the Expert plays only the Practice table")
        assert view.seat is not None
        line = follow(route(view.table))
        bucket = 0 if line.spot.blind or view.hand is None else strategy.bucket(plain_strength(view.hand))
        return [
            (row[bucket] / WHOLE, Action(view.seat, step.verb))
            for step, row in zip(steps(line.spot), strategy.shares(line), strict=True)
        ]

    return Policy(mix)
