"""Jobs that run a slice at a time between frames."""

from collections.abc import Callable
from typing import Any, TypeVar

from game.engine.job import Job

T = TypeVar("T")


class Jobs:
    def __init__(self) -> None:
        self._running: dict[str, tuple[Job[Any], Callable[[Any], None]]] = {}

    def __bool__(self) -> bool:
        return bool(self._running)

    def __contains__(self, name: str) -> bool:
        return name in self._running

    def start(self, name: str, job: Job[T], done: Callable[[T], None]) -> None:
        """Replaces any job of that name."""
        self._running[name] = (job, done)

    def cancel(self, name: str) -> None:
        self._running.pop(name, None)

    def step(self) -> None:
        """One slice of the newest job, which is the one that the player waits for."""
        name, (job, done) = next(reversed(self._running.items()))
        try:
            next(job)
        except StopIteration as finished:
            del self._running[name]
            done(finished.value)
