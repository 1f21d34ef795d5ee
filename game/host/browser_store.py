"""The page's store."""

from contextlib import AbstractContextManager, nullcontext
from itertools import count
from typing import Any

from game.text.language import _


class BrowserStore:
    """Over localStorage, or anything with its three methods."""

    PREFIX = "teen-patti:"

    def __init__(self, storage: Any) -> None:
        self._storage = storage

    def read(self, name: str) -> str | None:
        text = self._call("getItem", name)
        return text if isinstance(text, str) else None

    def write(self, name: str, text: str) -> None:
        self._call("setItem", name, text)

    def remove(self, name: str) -> None:
        self._call("removeItem", name)

    def lock(self) -> AbstractContextManager[object]:
        """Locks nothing: a page has no lock to wait for, and only the tab being played writes."""
        return nullcontext()

    def set_aside(self, name: str) -> str:
        aside = next(free for n in count(1) if self.read(free := f"{name}.damaged-{n}") is None)
        self.write(aside, self.read(name) or "")
        self.remove(name)
        return aside

    def _call(self, method: str, name: str, *text: str) -> object:
        try:
            return getattr(self._storage, method)(self.PREFIX + name, *text)
        except Exception as refusal:  # each runtime has its own class for JavaScript's errors
            raise OSError(_("this browser’s storage is blocked or full")) from refusal
