"""How often a bot makes each move from a view. An amount in between counts as a raise."""

from typing import TYPE_CHECKING

from game.bots.base import Bot
from game.engine.options import allowed
from game.engine.ranking import plain_strength
from game.engine.rules import PRACTICE
from game.engine.state import CHOICES, Verb
from game.engine.view import View

if TYPE_CHECKING:
    from game.bots.strategy import Strategy

Habits = dict[Verb, float]


class _Roll(float):
    """Stands in for every roll of a bot's dice. It answers each `dice() < limit` from a script, then with yes."""

    def __init__(self) -> None:
        self.script: list[bool] = []
        self.asked, self.chance = 0, 1.0

    def __lt__(self, limit: float) -> bool:
        if self.asked == len(self.script):
            self.script.append(True)
        below, odds = self.script[self.asked], min(max(limit, 0.0), 1.0)
        self.asked, self.chance = self.asked + 1, self.chance * (odds if below else 1 - odds)
        return below

    def __ge__(self, limit: float) -> bool:
        return not self < limit


def bot_habits(bot: Bot, view: View) -> Habits:
    """Exact for `basic` and `sharp`, which it runs once for each way that their dice can fall."""
    habits: Habits = {}
    roll = _Roll()
    while True:
        action = bot(view, lambda: roll)
        verb = Verb.RAISE if action.amount else action.verb
        habits[verb] = habits.get(verb, 0.0) + roll.chance
        while roll.script and not roll.script[-1]:
            roll.script.pop()
        if not roll.script:
            return habits
        roll.script[-1], roll.asked, roll.chance = False, 0, 1.0


def expert_habits(strategy: "Strategy", view: View) -> Habits:
    """What the Expert would do in this seat, for each legal verb. Empty out of turn, and off the Practice table."""
    from game.bots.strategy import WHOLE
    from game.bots.strategy_tree import index_of, route, steps

    table, seat, line = view.table, view.seat, strategy.opening
    if table.rules != PRACTICE or seat is None or table.turn != seat:
        return {}
    for verb in route(table):
        line = strategy.after(line, index_of(line.spot, verb))
    bucket = strategy.bucket(plain_strength(view.hand)) if view.hand else 0
    shares = {
        step.verb: row[bucket] for step, row in zip(steps(line.spot), strategy.shares(line), strict=True)
    }
    return {verb: shares.get(verb, 0) / WHOLE for verb in CHOICES if allowed(table, seat, verb)}
