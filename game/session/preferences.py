"""The player's settings, and their stored form."""

import json
from typing import NamedTuple

from game.session.stored import among, read_versioned, require

FILE = "preferences.json"
VERSION = 1


class Preferences(NamedTuple):
    motion: str = "system"
    bot_speed: str = "normal"
    four_colour: bool = False
    opponents: str = "basic"
    coach: bool = False
    volume: int = 50  # 0 is muted
    language: str = "system"


CHOICES: dict[str, tuple[int | str, ...]] = {
    "motion": ("system", "reduced", "full"),
    "bot_speed": ("slow", "normal", "fast"),
    "four_colour": (False, True),
    "opponents": ("basic", "sharp", "expert"),
    "coach": (False, True),
    "volume": (0, 25, 50, 75, 100),
}


def read_preferences(text: str) -> Preferences:
    fields = read_versioned(text, VERSION)
    language = fields.get("language", "system")
    require(isinstance(language, str))
    known = {key: among(fields[key], choices) for key, choices in CHOICES.items() if key in fields}
    return Preferences(language=language, **known)


def write_preferences(preferences: Preferences) -> str:
    return json.dumps({"version": VERSION, **preferences._asdict()}, indent=2) + "\n"
