"""What the player has learned and won, and its stored form."""

import json
from collections.abc import Callable, Mapping
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from game.coach.rivals import KINDS, PERSON
from game.engine.cards import DECK
from game.records.toml import read_record_text
from game.storage.checks import among, listed, read_versioned, require
from game.storage.files import Storage

FILE = "progress.json"
VERSION = 2

# Together these keep the file under LARGEST_FILE, however long the game is played.
LARGEST_FILE = 2**19  # bytes
MOST_NAMES, LONGEST_NAME = 100, 40  # of lessons, and of themes
MOST_MET, PUZZLE_ID = 1000, 8
MOST_MISTAKES, LONGEST_RECORD = 50, 3000
MOST_LOSSES = 1000
MOST_DAYS, MOST_DAY_DEALS = 400, 12
MOST_ASIDE = 2**16  # characters
LARGEST_NUMBER = 10**7
WAITS = (1, 4)  # days, after the first right answer and the second. The third is the last.
_FACES = set(KINDS) - {PERSON, "expert"}


class Strength(NamedTuple):
    score: int  # from 0 to 100
    tried: int
    solved: int


class Mistake(NamedTuple):
    record: str  # as TOML, up to and including the mistaken action
    faces: tuple[str, ...]  # the character in each seat; "" for the player
    rivals: tuple[str, ...]  # how each seat played, as the judge names it
    kind: str  # the same for two that are much alike, of which only the later is kept
    due: int  # a date's ordinal
    rights: int = 0  # right answers since the last wrong one


class DayResult(NamedTuple):
    """The chips won in each deal of a daily match: the player's so far, and the Master's once the day is scored."""

    own: tuple[int, ...] = ()
    masters: tuple[int, ...] = ()

    @property
    def gaps(self) -> list[int]:
        return [own - masters for own, masters in zip(self.own, self.masters, strict=False)]

    @property
    def score(self) -> int:
        return sum(self.gaps)


class Progress(NamedTuple):
    lessons: tuple[str, ...] = ()  # those that are done
    strengths: Mapping[str, Strength] = {}  # by theme
    met: tuple[str, ...] = ()  # the puzzles answered, the latest last
    puzzle_days: tuple[int, ...] = ()  # the ordinals of the days whose puzzle was answered
    keep_mistakes: bool = False  # without it, nothing is added to the next three
    mistakes: tuple[Mistake, ...] = ()
    mended: int = 0  # mistakes that have been answered rightly often enough to go
    losses: tuple[int, ...] = ()  # what each deal's mistakes cost, in tenths of a boot, the latest last
    lamps: tuple[str, ...] = ()  # of the circuit, each as NIGHT.LAMP
    bests: Mapping[str, int] = {}  # in boots
    best_hand: str = ""
    feats: tuple[str, ...] = ()  # achievements
    daily_matches: Mapping[str, DayResult] = {}  # by ISO date
    aside: tuple[tuple[str, str], ...] = ()  # each item that could not be read: its key, and its JSON


Reader = Callable[[Any], Any]


def _number(value: Any, most: int = LARGEST_NUMBER) -> int:
    require(type(value) is int and 0 <= value <= most)
    return int(value)


def _text(value: Any, longest: int = LONGEST_NAME) -> str:
    require(isinstance(value, str) and len(value) <= longest and value.isascii())
    return str(value)


def _row(read: Reader, most: int) -> Reader:
    def row(value: Any) -> tuple[Any, ...]:
        require(len(listed(value)) <= most)
        return tuple(map(read, value))

    return row


def _signed(value: Any) -> int:
    require(type(value) is int and abs(value) <= LARGEST_NUMBER)
    return int(value)


def _day(value: Any) -> str:
    require(date.fromisoformat(_text(value)).isoformat() == value)
    return str(value)


def _day_result(value: Any) -> DayResult:
    own, masters = map(_row(_signed, MOST_DAY_DEALS), listed(value))
    require(len(masters) in (0, len(own)))
    return DayResult(own, masters)


def _put_aside(value: Any) -> tuple[str, str]:
    key, item = listed(value)
    return _text(key), _text(item, MOST_ASIDE)


def _strength(value: Any) -> Strength:
    score, tried, solved = listed(value)
    return Strength(_number(score, 100), _number(tried), _number(solved, tried))


def _hand(value: Any) -> str:
    names = _text(value).split()
    require(len(names) in (0, 3) and len(set(names) & set(map(str, DECK))) == len(names))
    return " ".join(names)


def _mistake(value: Any) -> Mistake:
    record, faces, rivals, kind, due, rights = listed(value)
    seats = _row(_text, MOST_NAMES)
    where = _text(record, LONGEST_RECORD), seats(faces), seats(rivals)
    return _playable(Mistake(*where, _text(kind), _number(due), _number(rights)))


def _playable(mistake: Mistake) -> Mistake:
    """Raises ValueError unless it can be put on the table."""
    record, faces = read_record_text(mistake.record), mistake.faces
    require(record.actions and all(record.deal.hands) and mistake.rights <= len(WAITS))
    require(len(faces) == len(mistake.rivals) == record.rules.seats and set(mistake.rivals) <= set(KINDS))
    seat = record.actions[-1].seat
    bots = [at for at in range(len(faces)) if at != seat]
    require(not faces[seat] and all(faces[at] in _FACES and mistake.rivals[at] != PERSON for at in bots))
    require(record.states()[-2].table.turn == seat)
    return mistake


# How to read each field: whole; or as a list, an item at a time; or as an object, a name and its value at a time.
_WHOLE: dict[str, Reader] = {
    "keep_mistakes": lambda value: among(value, (False, True)),
    "mended": _number,
    "best_hand": _hand,
}
_LISTS: dict[str, tuple[Reader, int]] = {
    "lessons": (_text, MOST_NAMES),
    "met": (lambda value: _text(value, PUZZLE_ID), MOST_MET),
    "puzzle_days": (_number, MOST_DAYS),
    "mistakes": (_mistake, MOST_MISTAKES),
    "losses": (_number, MOST_LOSSES),
    "lamps": (_text, MOST_NAMES),
    "feats": (_text, MOST_NAMES),
}
_OBJECTS: dict[str, tuple[Reader, Reader, int]] = {
    "strengths": (_text, _strength, MOST_NAMES),
    "bests": (_text, _number, MOST_NAMES),
    "daily_matches": (_day, _day_result, MOST_DAYS),
}


def read_progress(text: str) -> Progress:
    """An odd item is kept in `aside`. Raises ValueError if the file's shape is wrong, and NewerError for a later game's."""
    fields = read_versioned(text, VERSION)
    if fields["version"] == 1:
        fields = _from_version_1(fields)
    require(len(text) <= LARGEST_FILE and fields.keys() == {"version", *Progress._fields})
    aside = list(_row(_put_aside, MOST_ASIDE)(fields["aside"]))

    def readable(key: str, items: list[Any], read: Reader) -> list[Any]:
        found = []
        for item in items:
            try:
                found.append(read(item))
            except ValueError:
                aside.append((key, json.dumps(item)))
        return found

    values = {key: one for key, read in _WHOLE.items() for one in readable(key, [fields[key]], read)}
    for key, (read, most) in _LISTS.items():
        require(len(listed(fields[key])) <= most)
        values[key] = tuple(readable(key, fields[key], read))
    for key, (name, read, most) in _OBJECTS.items():
        require(isinstance(fields[key], dict) and len(fields[key]) <= most)
        values[key] = dict(readable(key, list(fields[key].items()), partial(_pair, name, read)))
    require(len(json.dumps(aside)) <= MOST_ASIDE)
    return Progress(**values, aside=tuple(aside))


def _pair(read_name: Reader, read_value: Reader, pair: tuple[str, Any]) -> tuple[str, Any]:
    return read_name(pair[0]), read_value(pair[1])


def _from_version_1(fields: dict[str, Any]) -> dict[str, Any]:
    """It held only the last day whose puzzle was answered, or 0."""
    require("daily" in fields)
    day = fields.pop("daily")
    return {"puzzle_days": [day] if day else [], "daily_matches": {}, "aside": [], **fields}


def with_daily_match(old: Progress, day: str, result: DayResult) -> Progress:
    """Notes how far a day has got. What is already noted never changes, so only a first try counts."""
    noted = old.daily_matches.get(day, DayResult())
    if noted.masters or result.own[: len(noted.own)] != noted.own:
        return old
    return old._replace(daily_matches=dict(sorted({**old.daily_matches, day: result}.items())[-MOST_DAYS:]))


def write_progress(progress: Progress) -> str:
    fields = {"version": VERSION, **progress._asdict()}
    lines = (f'"{name}": {json.dumps(value, separators=(",", ":"))}' for name, value in fields.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


class ProgressFile:
    """The stored progress. No file exists until there is something to keep."""

    def __init__(self, storage: Storage) -> None:
        self._file = storage.file(FILE, read_progress, write_progress)

    @property
    def value(self) -> Progress:
        return self._file.value or Progress()

    def change(self, change: Callable[[Progress], Progress]) -> None:
        """Stores a change. It is applied to what is stored now, and perhaps again later, so it must use only its argument."""

        def changed(stored: Progress | None) -> Progress | None:
            progress = change(stored or Progress())
            return None if progress == Progress() else progress

        self._file.change(changed)

    def finish_lesson(self, name: str) -> None:
        self.change(
            lambda old: old._replace(lessons=tuple(dict.fromkeys((*old.lessons, name)))[-MOST_NAMES:])
        )
