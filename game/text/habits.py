"""The evidence for a player's habit, in words."""

from game.engine.record import Habit
from game.text.language import N_, _

_EVIDENCE = {
    "folds": N_("Facing a raise, {name} has folded in {times} of {chances} deals."),
    "calls": N_("{name} has played on with {times} of {chances} hands."),
    "bluffs": N_("{name} has raised with {times} of {chances} hands."),
    "blind": N_("{name} has raised blind in {times} of {chances} deals."),
    "sideshows": N_("{name} has asked for a sideshow at {times} of {chances} chances."),
    "refuses": N_("{name} has refused {times} of {chances} sideshows."),
    "shows": N_("{name} has asked for a show at {times} of {chances} chances."),
    "showdowns": N_("{name} has proposed a showdown with {times} of {chances} hands."),
}


def seen_to(habit: Habit, name: str) -> str:
    return _(_EVIDENCE[habit.kind], name=name, times=habit.times, chances=habit.chances)
