"""Gets a network ready between frames. The browser fetches the weights only when they are first wanted."""

from collections.abc import Callable, Sequence
from importlib import import_module

from game.engine.job import Job
from game.play.host import WEIGHTS, Host
from game.play.jobs import Jobs

# Modules are listed in the order that they need each other, so that no one frame imports them all.
_COMMON = ("bots.betting", "bots.position", "bots.learned.inputs", "bots.learned.network", "bots.roster")


class LateNetwork:
    def __init__(self, host: Host, jobs: Jobs, modules: Sequence[str], read: Callable[[], object]) -> None:
        """`modules` are under `game`, and `read` parses the weights once they are imported."""
        self._host, self._jobs, self._modules, self._read = host, jobs, modules, read
        self.ready = self.coming = self.failed = False

    def fetch(self, done: Callable[[], None]) -> None:
        """`done` is called when it is ready or has failed, unless it was ready or on its way already."""

        def ended(ready: bool) -> None:
            self.ready, self.coming, self.failed = ready, False, not ready
            done()

        if not self.ready and not self.coming:
            self.coming = True
            self._host.load(
                WEIGHTS, lambda came: self._jobs.start(self._modules[-1], self._load(came), ended)
            )

    def _load(self, came: bool) -> Job[bool]:
        if came:
            for module in (*_COMMON, *self._modules):
                import_module(f"game.{module}")
                yield
            self._read()
        return came
