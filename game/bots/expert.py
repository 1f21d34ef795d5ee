"""The Expert: it plays the Practice table from a strategy solved offline."""

from pathlib import Path

from game.bots.base import Bot, Dice
from game.bots.strategy import WHOLE, Strategy, load_strategy
from game.bots.strategy_tree import index_of, route, steps
from game.engine.ranking import plain_strength
from game.engine.state import Action
from game.engine.view import View

__all__ = ["STRATEGY_FILE", "Strategy", "expert", "load_strategy"]

STRATEGY_FILE = Path(__file__).with_name("expert.bin.gz")


def expert(strategy: Strategy) -> Bot:
    def play(view: View, dice: Dice) -> Action:
        if view.table.rules.classic:
            raise ValueError("the Expert plays only the Practice table")
        assert view.seat is not None
        line = strategy.opening
        for _, verb in route(view.table):
            line = strategy.after(line, index_of(line.spot, verb))
        bucket = 0 if line.spot.blind or view.hand is None else strategy.bucket(plain_strength(view.hand))
        roll = int(dice() * WHOLE)
        for step, row in zip(steps(line.spot), strategy.shares(line), strict=True):
            roll -= row[bucket]
            if roll < 0:
                return Action(view.seat, step.verb)
        raise AssertionError("the shares add up to WHOLE")

    return play
