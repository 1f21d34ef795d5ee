"""What the game needs from the place where it keeps its files."""

from contextlib import AbstractContextManager
from typing import Protocol


class Store(Protocol):
    """Small named texts that outlive the game. Each method raises OSError when the storage refuses."""

    def read(self, name: str) -> str | None:
        """None when there is none. Bytes that are not text raise ValueError."""

    def write(self, name: str, text: str) -> None:
        """Whole or not at all."""

    def remove(self, name: str) -> None: ...

    def set_aside(self, name: str) -> str:
        """Move it to a name not yet in use, and return that name."""

    def lock(self) -> AbstractContextManager[object]:
        """While it is held, no other game changes anything. It may be taken again by its holder."""
