"""Guards what is stored: tries a failed write again, and asks a browser not to erase it."""

from game.play.host import Host
from game.play.needs import Features
from game.play.notices import Notices
from game.play.runner import TICKS_A_SECOND
from game.play.settings import FILE as PREFERENCES
from game.play.settings import Settings
from game.play.stack import Stack
from game.storage.files import Storage
from game.text.language import _
from game.ui.screen import Intent, Offer

_WAITS = (1, 2, 8)  # seconds before each new try. After those, the next change or the exit tries.


class Safekeeping:
    def __init__(
        self,
        host: Host,
        storage: Storage,
        settings: Settings,
        stack: Stack,
        notices: Notices,
        features: Features,
        refresh: Intent,
    ) -> None:
        """`refresh` writes whatever is unsaved, and has the game take up what is then stored."""
        self._host, self._storage, self._settings, self._stack = host, storage, settings, stack
        self._notices, self._features, self._refresh = notices, features, refresh
        self._waits: list[int] = []  # ticks
        self._asked = self._refused = False
        storage.watchers.append(self._written)

    @property
    def ticks_left(self) -> int | None:
        """Until the next try."""
        return self._waits[0] if self._waits else None

    def tick(self, ticks: int) -> None:
        if self._waits:
            self._waits[0] -= ticks
            if self._waits[0] <= 0:
                del self._waits[0]
                self._retry()
        if self._refused and not self._stack.overlays:  # in a sheet, it would move what is being pressed
            self._refused = False
            self._warn()

    def _retry(self) -> None:
        waits = self._waits
        self._refresh()
        self._waits = waits if self._storage.failing else []

    def _written(self, name: str) -> None:
        """Called after each write, or try at one."""
        self._waits = [seconds * TICKS_A_SECOND for seconds in _WAITS] if self._storage.failing else []
        if name != PREFERENCES and not (self._asked or self._storage.failing) and self._host.keeps_files:
            self._asked = True
            self._host.keep_for_good(self._answered)

    def _answered(self, granted: bool) -> None:
        self._refused = not (granted or self._settings.stored.erasing_told)

    def _warn(self) -> None:
        def export() -> None:
            self._notices.withdraw(words)
            self._features.open("transfer")

        words = _(
            "This browser may erase your games and progress if you stay away. Settings can export a copy."
        )
        self._settings.choose("erasing_told", True)
        self._notices.add(
            words, offer=Offer("keep-a-copy", _("Export"), export) if self._features.has("transfer") else None
        )
