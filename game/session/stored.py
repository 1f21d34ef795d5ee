"""Keeping versioned JSON in the host's store, without ever losing what is already there."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from game.records.files import cause
from game.session.store import Store
from game.text.language import _

T = TypeVar("T")


class NewerError(ValueError):
    pass


def read_versioned(text: str, version: int) -> dict[str, Any]:
    try:
        fields = json.loads(text.lstrip("\ufeff"))
    except RecursionError:
        raise ValueError("nested too deeply") from None
    require(isinstance(fields, dict) and type(fields.get("version")) is int and fields["version"] > 0)
    if fields["version"] > version:
        raise NewerError
    return dict(fields)


def require(condition: object) -> None:
    if not condition:
        raise ValueError("not as this game writes it")


def among(value: Any, choices: tuple[Any, ...]) -> Any:
    """Unlike `in`, this tells true from 1."""
    require(any(value == choice and type(value) is type(choice) for choice in choices))
    return value


class Storage:
    def __init__(self, store: Store, notify: Callable[[str], None]) -> None:
        self._store, self._notify = store, notify
        self._untouchable: set[str] = set()  # unreadable, and could not be moved out of the way
        self._warned = False

    def load(self, name: str, read: Callable[[str], T]) -> T | None:
        try:
            text = self._store.read(name)
            return None if text is None else read(text)
        except OSError:
            self._untouchable.add(name)
        except ValueError as error:
            self._set_aside(name, newer=isinstance(error, NewerError))
        return None

    def save(self, name: str, text: str | None) -> None:
        """None removes it."""
        store = self._store
        if name in self._untouchable:
            self._warn(OSError(_("{name} could not be read", name=name)))
        else:
            store.behind(lambda: store.remove(name) if text is None else store.write(name, text), self._warn)

    def _warn(self, error: OSError) -> None:
        if not self._warned:
            self._notify(
                _("Settings and matches cannot be saved here ({why}). Play goes on.", why=cause(error))
            )
        self._warned = True

    def _set_aside(self, name: str, newer: bool) -> None:
        fault = _("{name} is from a newer game.", name=name) if newer else _("{name} is damaged.", name=name)
        try:
            fate = _("It is set aside as {name}.", name=self._store.set_aside(name))
        except OSError:
            self._untouchable.add(name)
            fate = _("It is left as it is, unused.")
        self._notify(f"{fault} {fate}")
