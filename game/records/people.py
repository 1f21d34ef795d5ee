"""Which seats of a shared round were people's. Like the habits, they ride in a comment."""

import re

_LINE = re.compile(r"(?m)^# people: ([0-9, ]{1,40})\r?$")


def write_people(people: tuple[int, ...]) -> str:
    return f"# people: {', '.join(str(seat + 1) for seat in people)}\n" if people else ""


def read_people(text: str, seats: int) -> tuple[int, ...]:
    """A seat that the table does not have is passed over."""
    line = _LINE.search(text)
    named = re.findall(r"[0-9]+", line[1]) if line else []
    return tuple(seat for seat in range(seats) if str(seat + 1) in named)
