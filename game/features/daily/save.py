"""The stored matches of the days that were played last. Their scores are kept for longer, with progress."""

import json
from datetime import date

from game.features.daily.days import DEALS, YOU, iso
from game.features.match.save import MATCH_VERSION, Save, read_save, write_save
from game.storage.checks import read_versioned, require
from game.storage.files import Storage, StoredFile
from game.text.players import people

VERSION, MOST_SAVES = 1, 14
# By ISO date, the one played last at the end. Each is a match's text, read only when it is wanted.
Saves = dict[str, str]


def read_daily(text: str) -> Saves:
    days = read_versioned(text, VERSION).get("days")
    require(isinstance(days, dict) and len(days) <= MOST_SAVES)
    saves = dict(days or {})
    for day, save in saves.items():
        require(date.fromisoformat(day).isoformat() == day and isinstance(save, str))
        read_versioned(save, MATCH_VERSION)
    return saves


def write_daily(saves: Saves) -> str:
    return json.dumps({"version": VERSION, "days": saves}) + "\n"


def daily_file(storage: Storage) -> StoredFile[Saves]:
    return storage.file("daily.json", read_daily, write_daily)


def saved_days(storage: Storage) -> list[int]:
    """The one played last comes first."""
    return [date.fromisoformat(day).toordinal() for day in reversed(daily_file(storage).value or {})]


class DaySave:
    """One day's match in that file, used as if it had a file to itself."""

    def __init__(self, storage: Storage, day: int) -> None:
        self._file, self._day = daily_file(storage), iso(day)
        self._text: str | None = None
        self._save: Save | None = None  # what that text holds

    @property
    def value(self) -> Save | None:
        text = (self._file.value or {}).get(self._day)
        if text != self._text:
            self._text, self._save = text, _read(text) if text else None
        return self._save

    def refresh(self) -> None:
        self._file.refresh()

    def swap(self, old: Save | None, new: Save | None) -> bool:
        """Stores `new` only if `old` is still there. False if another game has changed it."""
        if self.value == old != new:
            day, was, text = self._day, self._text, new and write_save(new)

            def change(saves: Saves | None) -> Saves | None:
                if (saves or {}).get(day) != was:
                    return saves
                others = [(other, save) for other, save in (saves or {}).items() if other != day]
                return dict([*others, (day, text)][-MOST_SAVES:] if text else others)

            self._file.change(change)
            self._text, self._save = text, new
        return self.value == new


def _read(text: str) -> Save | None:
    """None for one that cannot be played. The day's score still stands."""
    try:
        save = read_save(text)
    except ValueError:
        return None
    setup = save.match.setup
    whole = people(setup.players) == [YOU] and setup.deals == DEALS and len(save.kept) == save.match.played
    return save if whole and not (save.match.reseating or save.coming or save.coached) else None
