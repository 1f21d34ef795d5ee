"""What the game needs from the place where it keeps its files."""

from collections.abc import Callable
from typing import Protocol


class Store(Protocol):
    """Small named texts that outlive the game. Each method raises OSError when the storage refuses."""

    def read(self, name: str) -> str | None:
        """None when there is none. Bytes that are not text raise ValueError."""

    def write(self, name: str, text: str) -> None:
        """Whole or not at all."""

    def remove(self, name: str) -> None: ...

    def behind(self, change: Callable[[], None], failed: Callable[[OSError], None]) -> None:
        """Make a write or a removal in its turn, without holding up a frame."""

    def set_aside(self, name: str) -> str:
        """Move it to a name not yet in use, and return that name."""
