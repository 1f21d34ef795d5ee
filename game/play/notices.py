"""What the game says over any screen: warnings, which stay, and confirmations, which go by themselves."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from game.ui.screen import Offer

_ROOM = 200  # characters that show at once
_LEAST_TICKS, _TICKS_A_CHARACTER = 180, 4  # for which a confirmation shows


class _Warning(NamedTuple):
    sentence: str
    topic: str
    offer: Offer | None


class Notices:
    def __init__(self, changed: Callable[[], None]) -> None:
        self.count = 0  # tells a notice from the same words before it
        self.confirmation = ""
        self.confirmations = 0  # so far
        self.ticks_left: int | None = None  # until the confirmation goes
        self._warnings: list[_Warning] = []
        self._changed = changed

    def confirm(self, sentence: str) -> None:
        """Says that something worked. It keeps clear of the screen's words, and goes soon, or at the next press."""
        self.withdraw("answer")
        self.confirmation, self.confirmations = sentence, self.confirmations + 1
        self.ticks_left = _LEAST_TICKS + _TICKS_A_CHARACTER * len(sentence)
        self._changed()

    def add(self, sentence: str, topic: str = "", offer: Offer | None = None) -> None:
        """A warning, which stays until it is dismissed. It takes the place only of one on the same topic."""
        topic = topic or sentence
        self.withdraw(topic)
        self._warnings.append(_Warning(sentence, topic, offer))
        self.count += 1
        self._changed()

    def replace(self, sentence: str) -> None:
        """A warning that answers a press. The answer to the next press takes its place."""
        self.add(sentence, "answer")

    def outcome(self, worked: bool, confirmation: str, warning: str) -> None:
        self.confirm(confirmation) if worked else self.replace(warning)

    def withdraw(self, topic: str) -> None:
        """Takes back a warning that is no longer true. One with no topic is named by its sentence."""
        self._keep([one for one in self._warnings if one.topic != topic])

    @contextmanager
    def unsaid(self) -> Iterator[None]:
        """Drops the warnings that are added in this block, for a caller who knows their real cause."""
        before = list(self._warnings)
        yield
        self._keep([one for one in self._warnings if one in before])

    def dismiss(self) -> None:
        """Clears the warnings that show. Any for which there was no room then have their turn."""
        self._keep(self._warnings[: len(self._warnings) - len(self._shown)])

    @property
    def text(self) -> str:
        return " ".join(one.sentence for one in self._shown)

    @property
    def offer(self) -> Offer | None:
        return next((one.offer for one in self._shown if one.offer), None)

    def tick(self, ticks: int) -> None:
        if self.ticks_left is not None:
            self.ticks_left -= ticks
            if self.ticks_left <= 0:
                self.end_confirmation()

    def end_confirmation(self) -> None:
        if self.confirmation:
            self.confirmation, self.ticks_left = "", None
            self._changed()

    @property
    def _shown(self) -> list[_Warning]:
        """The latest that fit. One with a button shows alone, so that the button is plainly its own."""
        shown = self._warnings[-1:]
        for earlier in reversed(self._warnings[:-1]):
            more = [earlier, *shown]
            if sum(len(one.sentence) for one in more) > _ROOM or any(one.offer for one in more):
                break
            shown = more
        return shown

    def _keep(self, warnings: list[_Warning]) -> None:
        if warnings != self._warnings:
            self._warnings = warnings
            self._changed()
