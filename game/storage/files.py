"""Files that several tabs or windows share. Every write first checks what is stored, so nothing is lost."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager, suppress
from typing import Any, Generic, Protocol, TypeVar

from game.records.files import cause
from game.storage.checks import NewerError, read_json
from game.text.language import _


class Store(Protocol):
    """Small named texts that outlive the game. Each method raises OSError when the storage refuses."""

    def read(self, name: str) -> str | None:
        """The text, or None when there is none. Bytes that are not text raise ValueError."""

    def write(self, name: str, text: str) -> None:
        """Whole or not at all."""

    def remove(self, name: str) -> None: ...

    def set_aside(self, name: str) -> str:
        """Move it to a name not yet in use, and return that name."""

    def lock(self) -> AbstractContextManager[object]:
        """The write lock. While it is held, no other game changes anything. It may be taken again by its holder."""


class Warnings(Protocol):
    """Where the player is told. A warning takes the place of any other on its topic."""

    def add(self, sentence: str, topic: str = "") -> None: ...

    def withdraw(self, topic: str) -> None: ...


_FAILING, _SET_ASIDE = "not saving", "set aside"

T = TypeVar("T")


class Storage:
    """The host's store, and every file that the game has opened in it."""

    def __init__(self, store: Store, warnings: Warnings) -> None:
        self.store, self.warnings = store, warnings
        self.watchers: list[Callable[[str], None]] = []  # given a file's name after each try at writing it
        self._asides: list[str] = []
        self._files: dict[str, StoredFile[Any]] = {}

    def file(self, name: str, read: Callable[[str], T], write: Callable[[T], str]) -> "StoredFile[T]":
        """The file of this name, opened at first need. `read` raises ValueError if it is damaged, or NewerError."""
        if name not in self._files:
            self._files[name] = StoredFile(self, name, read, write)
        return self._files[name]

    def holds(self, name: str) -> bool:
        """Whether there is such a file. It is not opened, so its reader need not be loaded."""
        if name in self._files:
            return self._files[name].value is not None
        try:
            return self.store.read(name) is not None
        except ValueError:
            return True  # its reader will say what is wrong
        except OSError:
            return False

    @property
    def failing(self) -> bool:
        return any(file.unsaved for file in self._files.values())

    def refresh(self) -> None:
        for file in self._files.values():
            file.refresh()

    def retry(self) -> None:
        """Tries each failed write again."""
        for file in self._files.values():
            if file.unsaved:
                file.refresh()

    def check(self, names: Iterable[str]) -> None:
        """Sets aside any of these that is not even JSON, as one that was cut short is not. No reader is loaded."""
        for name in names:
            if name not in self._files:
                StoredFile(self, name, read_json, str)

    def texts(self, names: Iterable[str]) -> dict[str, str]:
        """Those of these files that exist, with any change that could not be written."""
        found = {}
        for name in names:
            file, text = self._files.get(name), None
            if file and file.unsaved:
                text = file.text
            else:
                with suppress(OSError, ValueError):
                    text = self.store.read(name)
            if text is not None:
                found[name] = text
        return found

    def swap_all(self, old: Mapping[str, str], new: Mapping[str, str]) -> bool:
        """Stores every new text, or none: False if `texts` no longer gives `old`, and OSError if one cannot be written."""
        with self.store.lock():
            if self.texts(new) != old:
                return False
            written: dict[str, str | None] = {}
            try:
                for name, text in new.items():
                    before = self.store.read(name)
                    self.store.write(name, text)
                    written[name] = before
            except (OSError, ValueError) as error:
                for name, before in reversed(written.items()):
                    self.store.remove(name) if before is None else self.store.write(name, before)
                raise OSError(cause(error)) from None
        for name in new.keys() & self._files.keys():
            self._files[name].forget_unsaved()
        for name in new:
            self.report_write(name)
        return True

    def report_write(self, name: str) -> None:
        if not self.failing:
            self.warnings.withdraw(_FAILING)
        for watcher in self.watchers:
            watcher(name)

    def report_aside(self, fault: str, aside: str) -> None:
        """One sentence tells of all, so that it fits however many there are."""
        self._asides.append(aside)
        if self._asides[1:]:
            words = _(
                "These files could not be read, and are set aside: {names}", names=", ".join(self._asides)
            )
        else:
            words = fault + " " + _("It is set aside as {name}.", name=aside)
        self.warnings.add(words, _SET_ASIDE)


class StoredFile(Generic[T]):
    """`value` is None while there is no file. When a write fails it is kept here, and tried again."""

    def __init__(
        self, storage: Storage, name: str, read: Callable[[str], T], write: Callable[[T], str]
    ) -> None:
        self._storage, self._name, self._read, self._write = storage, name, read, write
        self.value: T | None = None
        self.unsaved = False
        self._text: str | None = None  # as last read or written
        self._changes: list[Callable[[T | None], T | None]] = []  # those not yet written
        self._opened = False
        self.refresh()
        self._opened = True

    @property
    def text(self) -> str | None:
        """The value, as it would be written."""
        return None if self.value is None else self._write(self.value)

    def forget_unsaved(self) -> None:
        """Gives up any change that could not be written, for what is stored."""
        self.unsaved, self._changes, self.value, self._text = False, [], None, None
        self.refresh()

    def refresh(self) -> None:
        """Take up what another game has stored."""
        if self.unsaved:
            self._store(lambda: None)
            return
        try:
            self._take_up()
        except OSError:
            return  # it is reported if it stops a write

    def change(self, change: Callable[[T | None], T | None]) -> None:
        """Apply this to whatever is stored now. None removes the file."""

        def make() -> None:
            self.value = change(self.value)
            self._changes.append(change)

        self._store(make)

    def swap(self, old: T | None, new: T | None) -> bool:
        """Store `new` only if `old` is still there. False if another game has changed it."""

        def make() -> None:
            if self.value == old:
                self.value = new

        self._store(make)
        return self.value == new

    def _store(self, make: Callable[[], None]) -> None:
        store, made, tried = self._storage.store, False, True
        try:
            with store.lock():
                self._take_up()
                before, made = self.value, True
                make()
                if tried := self.unsaved or self.value != before:
                    text = self.text
                    store.remove(self._name) if text is None else store.write(self._name, text)
                    self._text = text
            self.unsaved, self._changes = False, []
        except OSError as error:
            if not made:
                make()
            if not self._storage.failing:
                self._storage.warnings.add(
                    _("Settings and matches cannot be saved here ({why}). Play goes on.", why=cause(error)),
                    _FAILING,
                )
            self.unsaved = True
        if tried:
            self._storage.report_write(self._name)

    def _take_up(self) -> None:
        """Raises OSError if what is stored can be neither read nor moved out of the way."""
        try:
            self._read_if_changed()
        except ValueError:
            with self._storage.store.lock():
                try:
                    self._read_if_changed()  # another game may have dealt with it meanwhile
                except ValueError as error:
                    self._set_aside(newer=isinstance(error, NewerError))

    def _read_if_changed(self) -> None:
        text = self._storage.store.read(self._name)
        if text != self._text:
            self.value, self._text = None if text is None else self._read(text), text
            for change in self._changes:
                self.value = change(self.value)

    def _set_aside(self, newer: bool) -> None:
        name = self._name
        fault = _("{name} is from a newer game.", name=name) if newer else _("{name} is damaged.", name=name)
        if newer and self._opened:  # that game is running beside this one, and needs it
            raise OSError(fault)
        try:
            aside = self._storage.store.set_aside(name)
        except OSError:
            if not self._opened:
                self._storage.warnings.add(fault + " " + _("It is left as it is, unused."))
            raise OSError(fault) from None
        self._storage.report_aside(fault, aside)
        self._text, self.unsaved = None, self.value is not None
