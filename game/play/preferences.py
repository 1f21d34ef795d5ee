"""The player's settings, and their stored form."""

import json
from typing import Any, NamedTuple

from game.storage.checks import is_among, read_versioned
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


CHOICES: dict[str, tuple[int | str, ...]] = {
    "motion": ("system", "reduced", "full"),
    "bot_speed": ("slow", "normal", "fast"),
    "four_colour": (False, True),
    "opponents": ("basic", "sharp", "expert"),
    "coach": (False, True),
    "lessons_offered": (False, True),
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
    """A missing or bad value takes its default."""
    good = set(Preferences._fields).intersection(fields).difference(bad_keys(fields))
    return Preferences(**{key: fields[key] for key in good})
