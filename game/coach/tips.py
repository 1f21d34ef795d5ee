"""Where a rival's habit clearly changes the best move. A tip stands beside sound play, and never replaces it."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.bots.position import Betting
from game.bots.sharp import STYLES
from game.coach.judge import Judgement, judge
from game.coach.reasons import is_bluff, read_of
from game.coach.rivals import PERSON
from game.engine.record import Habit
from game.engine.state import Verb

# The judge is told that the rival plays like the character who is known for that habit.
_LIKE = {"folds": STYLES["leela"], "calls": STYLES["chacha"], "bluffs": STYLES["dev"]}
_CLEAR = 2  # the margins that a tip must gain: rollouts find nothing in smaller gains
_STAYS = (Verb.BET, Verb.SHOW, Verb.SIDESHOW)


class Lesson(Enum):
    """What follows from the habit."""

    WILL_FOLD = auto()
    MEANS_IT = auto()
    WILL_PAY = auto()
    WILL_NOT_FOLD = auto()
    BET_MEANS_LITTLE = auto()
    RAISE_MEANS_LITTLE = auto()


class Tip(NamedTuple):
    habit: Habit
    lesson: Lesson
    verb: Verb


def tip_for(sound: Judgement, habits: Sequence[Habit], betting: Betting | None = None) -> Tip | None:
    """For a seat that has looked and must bet or fold. Of several tips, the one that gains most."""
    table, seat, _hands = view = sound.view
    if not view.hand or not sound.best or table.question:
        return None
    habits = [habit for habit in habits if habit.seat != seat and habit.seat in table.active]
    caller_in = any(habit.kind == "calls" for habit in habits)
    tip, most = None, 0.0
    for habit in habits:
        rivals = [_LIKE[habit.kind] if other == habit.seat else PERSON for other in range(table.rules.seats)]
        told = judge(view, rivals, betting)
        gain = told.value - told.values[sound.best]
        lesson = _lesson(habit, sound, told) if gain > max(most, _CLEAR * told.margin) else None
        if told.best and lesson and not (lesson is Lesson.WILL_FOLD and caller_in):
            tip, most = Tip(habit, lesson, told.best), gain
    return tip


def _lesson(habit: Habit, sound: Judgement, told: Judgement) -> Lesson | None:
    """None if the change of move is not one that this habit explains."""
    rival, raises = read_of(sound, habit.seat), told.best is Verb.RAISE
    ahead = read_of(told, habit.seat).ahead < 0.45
    stays_in = sound.best is Verb.FOLD and told.best in _STAYS and not is_bluff(told, told.best)
    if habit.kind == "folds":
        if raises and told.share < 0.45:
            return Lesson.WILL_FOLD
        doubtful = sound.share < 0.45 and sound.best is not Verb.RAISE
        return Lesson.MEANS_IT if rival.bets and doubtful and told.best is Verb.FOLD else None
    if habit.kind == "bluffs":
        return Lesson.RAISE_MEANS_LITTLE if rival.raised and (stays_in or (raises and ahead)) else None
    if is_bluff(sound, sound.best) and not raises:
        return Lesson.WILL_NOT_FOLD
    if len(sound.reads) > 1:  # one caller's weak hands say nothing of the others'
        return None
    if ahead and (raises or (told.best is Verb.BET and sound.best in _STAYS)):
        return Lesson.WILL_PAY
    return Lesson.BET_MEANS_LITTLE if rival.bets and not rival.raised and stays_in else None
