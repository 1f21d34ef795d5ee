"""Jobs that run a slice at a time between frames."""

from collections.abc import Callable
from typing import Any, TypeVar

from game.engine.job import Job

T = TypeVar("T")


class Chores:
    def __init__(self) -> None:
        self._jobs: dict[str, tuple[Job[Any], Callable[[Any], None]]] = {}

    def __bool__(self) -> bool:
        return bool(self._jobs)

    def __contains__(self, name: str) -> bool:
        return name in self._jobs

    def start(self, name: str, job: Job[T], done: Callable[[T], None]) -> None:
        """Replaces any job of that name."""
        self._jobs[name] = (job, done)

    def cancel(self, name: str) -> None:
        self._jobs.pop(name, None)

    def step(self) -> None:
        """One slice of the newest job, which is the one that the player waits for."""
        name, (job, done) = next(reversed(self._jobs.items()))
        try:
            next(job)
        except StopIteration as finished:
            del self._jobs[name]
            done(finished.value)
