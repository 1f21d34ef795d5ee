"""The habits known before a deal. They ride in a comment, which every version of the game accepts."""

import re
from collections.abc import Sequence

from game.engine.record import READABLE, Habit

_LINE = re.compile(r"(?m)^# habits: (.{1,1000})")
_HABIT = re.compile(r"\b([0-9]{1,2}) ([a-z]+) ([0-9]{1,9})/([0-9]{1,9})\b")


def write_habits(habits: Sequence[Habit]) -> str:
    spelled = (f"{seat + 1} {kind} {times}/{chances}" for seat, kind, times, chances in habits)
    return f"# habits: {', '.join(spelled)}\n" if habits else ""


def read_habits(text: str, seats: int) -> tuple[Habit, ...]:
    """Anyone may write anything in a comment, so what makes no sense is passed over."""
    line = _LINE.search(text)
    found = _HABIT.findall(line[1]) if line else []
    habits = (Habit(int(seat) - 1, kind, int(times), int(chances)) for seat, kind, times, chances in found)
    return tuple(
        habit
        for habit in habits
        if 0 <= habit.seat < seats and habit.kind in READABLE and 0 < habit.times <= habit.chances
    )
