"""Long work that can be done a slice at a time, so that no frame waits for it."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

# A job yields after each small slice (about half a millisecond on a desktop) and returns its result.
Job = Generator[None, None, T]


def finish(job: Job[T]) -> T:
    while True:
        try:
            next(job)
        except StopIteration as done:
            result: T = done.value
            return result
