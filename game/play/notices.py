"""The sentence or two that float over the game until they are dismissed."""

from collections.abc import Callable

_ROOM = 180  # characters


class Notices:
    def __init__(self, changed: Callable[[], None]) -> None:
        self.text = ""
        self.count = 0  # tells a notice from the same words before it
        self._changed = changed

    def add(self, sentence: str) -> None:
        """Joins a notice that is still up, while there is room."""
        if sentence not in self.text:
            self.replace(f"{self.text} {sentence}".strip() if len(self.text + sentence) < _ROOM else sentence)
        else:
            self.replace(self.text)

    def replace(self, sentence: str) -> None:
        self.text = sentence
        self.count += 1
        self._changed()

    def dismiss(self) -> None:
        self.replace("")
