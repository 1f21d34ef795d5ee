"""Puzzles about one rival's habit. Each answer is the tip that the coach would give, had it seen that habit."""

from game.coach.judge import judge
from game.coach.tips import Lesson, tip_for
from game.engine.record import Habit
from game.engine.state import Action
from game.engine.view import View
from game.text.language import N_, _
from game.text.reasons import move_name

_PAYS = N_("{name} pays with poor cards too, so yours are better than they look.")
POINTS = {
    Lesson.WILL_FOLD: N_("{name} packs so readily that a bluff pays."),
    Lesson.MEANS_IT: N_("{name} packs so readily that betting like this means good cards."),
    Lesson.WILL_PAY: _PAYS,
    Lesson.BET_MEANS_LITTLE: _PAYS,
    Lesson.RAISE_MEANS_LITTLE: N_("{name} raises with poor cards too, so yours are better than they look."),
}


def habit_words(view: View, habit: Habit, name: str) -> tuple[str, str]:
    """What follows from the habit, and what to do against anyone else."""
    sound = judge(view)
    tip = tip_for(sound, [habit])
    if not tip or tip.lesson not in POINTS or not sound.best or view.seat is None:
        return "", ""
    usual = move_name(view.table, Action(view.seat, sound.best))
    return _(POINTS[tip.lesson], name=name), _("Against a stranger, the move is: {move}.", move=usual)
