"""The player's settings: their stored form, and those in force under what the launch and the system ask for."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple

from game.play.host import Host, Launch
from game.play.notices import Notices
from game.storage.checks import is_among, read_versioned
from game.storage.files import Storage
from game.text.language import _, best_language, has_words, language, languages, own_name, set_language
from game.ui.looks import NIGHTS

FILE = "preferences.json"
VERSION = 1

Fields = dict[str, Any]  # as stored, so that writing one setting leaves every other key as it was


class Preferences(NamedTuple):
    motion: str = "system"
    bot_speed: str = "normal"
    four_colour: bool = False
    opponents: str = "basic"
    coach: bool = False
    volume: int = 50  # 0 is muted
    language: str = "system"
    lessons_offered: bool = False
    reactions: bool = True  # the rivals' expressions and lines
    card_back: str = ""
    cloth: str = ""
    large_text: bool = False
    last_played: str = ""  # a place of the Menu
    speak_turn: bool = False
    erasing_told: bool = False  # that the browser may erase what is stored


CHOICES: dict[str, tuple[int | str, ...]] = {
    "motion": ("system", "reduced", "full"),
    "bot_speed": ("slow", "normal", "fast"),
    "four_colour": (False, True),
    "opponents": ("basic", "sharp", "expert", "master"),
    "large_text": (False, True),
    "coach": (False, True),
    "lessons_offered": (False, True),
    "speak_turn": (False, True),
    "erasing_told": (False, True),
    "volume": (0, 25, 50, 75, 100),
    "reactions": (True, False),
    "card_back": ("", *NIGHTS),
    "cloth": ("", *NIGHTS),
}


def read_fields(text: str) -> Fields:
    return read_versioned(text, VERSION)


def write_fields(fields: Fields) -> str:
    return json.dumps({"version": VERSION, **Preferences()._asdict(), **fields}, indent=2) + "\n"


def bad_keys(fields: Fields) -> list[str]:
    def good(key: str) -> bool:
        return is_among(fields[key], CHOICES[key]) if key in CHOICES else isinstance(fields[key], str)

    return [key for key in Preferences._fields if key in fields and not good(key)]


def preferences_in(fields: Fields) -> Preferences:
    """The stored settings. A missing or bad value takes its default."""
    good = set(Preferences._fields).intersection(fields).difference(bad_keys(fields))
    return Preferences(**{key: fields[key] for key in good})


class Settings:
    def __init__(self, host: Host, launch: Launch, storage: Storage, notices: Notices) -> None:
        self._host, self._launch, self._notices = host, launch, notices
        self.watchers: list[Callable[[], None]] = []  # called whenever a setting may have changed
        self.stored = Preferences()
        self._fetched = ""  # the language that was last asked for
        if has_words(self._wanted_language):
            set_language(self._wanted_language)  # for any notice about the stored ones
        self._file = storage.file(FILE, read_fields, write_fields)
        self.take_up()
        if bad := ", ".join(bad_keys(self._file.value or {})):
            notices.add(
                _("{name} has a bad value for: {keys}. The other settings are kept.", name=FILE, keys=bad)
            )

    def take_up(self) -> None:
        """Puts in force what the file holds, which another game may have changed."""
        self.stored = preferences_in(self._file.value or {})
        self._apply_language()
        for watcher in self.watchers:
            watcher()

    @property
    def in_force(self) -> Preferences:
        """The settings as stored, but for what a flag or the address has set."""
        chosen = self.stored
        if self._launch.reduced_motion:
            chosen = chosen._replace(motion="reduced")
        if self._launch.language or chosen.language not in ("system", *languages()):
            chosen = chosen._replace(language=language())
        return chosen

    @property
    def reduced_motion(self) -> bool:
        motion = self.stored.motion
        asked = self._launch.reduced_motion or motion == "reduced"
        return asked or (motion == "system" and self._host.prefers_reduced_motion())

    def choose(self, key: str, value: Any) -> None:
        if key == "language":
            self._notices.dismiss()  # it is in the old one
            self._fetched = ""
        self._file.change(lambda fields: (fields or {}) | {key: value})
        # A choice made in the game outranks the flag or address that opened it.
        if key == "motion":
            self._launch = self._launch._replace(reduced_motion=False)
        elif key == "language":
            self._launch = self._launch._replace(language=None)
        self.take_up()

    @property
    def _wanted_language(self) -> str:
        return best_language([self._launch.language or "", self.stored.language, *self._host.languages()])

    def _apply_language(self) -> None:
        """The old language stays in force until a browser has fetched the new one's words and font."""
        code = self._wanted_language

        def arrived(loaded: bool) -> None:
            if code != self._wanted_language:
                return
            if loaded:
                self.take_up()
            else:
                words = _(
                    "{name} could not be loaded. Check your connection, and try again.", name=own_name(code)
                )
                self._notices.add(words, "language")

        if has_words(code):
            self._fetched = ""
            self._notices.withdraw("language")
            set_language(code)
        elif code != self._fetched:
            self._fetched = code
            self._notices.add(_("Loading {name}…", name=own_name(code)), "language")
            self._host.load(f"language-{code}", arrived)
