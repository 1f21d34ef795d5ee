"""How often a bot makes each move from a view. An amount in between counts as a raise."""

from typing import TYPE_CHECKING

from game.bots.base import Policy
from game.engine.options import allowed
from game.engine.rules import PRACTICE
from game.engine.state import CHOICES, Verb
from game.engine.view import View

if TYPE_CHECKING:
    from game.bots.strategy import Strategy

Habits = dict[Verb, float]


def bot_habits(bot: Policy, view: View) -> Habits:
    habits: Habits = {}
    for action, chance in bot.chances(view).items():
        verb = Verb.RAISE if action.amount else action.verb
        habits[verb] = habits.get(verb, 0.0) + chance
    return habits


def expert_habits(strategy: "Strategy", view: View) -> Habits:
    """What the Expert would do in this seat, for each legal verb. Empty out of turn, and off the Practice table."""
    from game.bots.expert import expert

    table, seat = view.table, view.seat
    if table.rules != PRACTICE or seat is None or table.turn != seat:
        return {}
    habits = bot_habits(expert(strategy), view)
    return {verb: habits.get(verb, 0.0) for verb in CHOICES if allowed(table, seat, verb)}
