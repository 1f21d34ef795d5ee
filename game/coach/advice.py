"""All that the coach has to say of one position."""

from collections.abc import Sequence
from typing import NamedTuple

from game.coach.judge import Judgement, judge
from game.coach.neighbours import turning_point
from game.coach.tips import Tip, tip_for
from game.engine.record import Habit
from game.engine.view import View


class Advice(NamedTuple):
    judgement: Judgement  # sound play
    tip: Tip | None
    landmark: str | None  # the better hand at which the advice turns


def advice_for(view: View, habits: Sequence[Habit]) -> Advice:
    judgement = judge(view)
    return Advice(judgement, tip_for(judgement, habits), turning_point(judgement))
