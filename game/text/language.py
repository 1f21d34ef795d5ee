"""The language in force, and its gettext catalogue. A further language is one more file in `locales/`."""

import json
from functools import cache
from pathlib import Path

LOCALES = Path(__file__).with_name("locales")
SOURCE = "en"

_language = SOURCE


def languages() -> list[str]:
    return [SOURCE, *sorted(path.stem for path in LOCALES.glob("*.po"))]


def language() -> str:
    return _language


def set_language(code: str) -> None:
    global _language
    _language = code


def best_language(wanted: list[str]) -> str:
    """The first that we have, of tags such as hi-IN or en_GB.UTF-8."""
    codes = (tag.replace("_", "-").replace(".", "-").split("-")[0].lower() for tag in wanted)
    return next((code for code in codes if code in languages()), SOURCE)


def own_name(code: str) -> str:
    """A language's name in that language: its catalogue's translation of "English"."""
    name = N_("English")
    return catalogue(code).get(name, name)


def _(message: str, /, **values: object) -> str:
    """Translate, then fill in {names}. Values are never read as a format, so a player's text stays text."""
    translated = catalogue(_language).get(message, message)
    return translated.format(**values) if values else translated


def N_(message: str) -> str:
    """Mark a message for the catalogue, to be translated when it is shown."""
    return message


@cache
def catalogue(code: str) -> dict[str, str]:
    """Read from the .po file itself, so that a checkout needs no compile step."""
    if code == SOURCE:
        return {}
    entries: list[list[str]] = []
    for line in (LOCALES / f"{code}.po").read_text("utf-8").splitlines():
        if line.startswith("msgid "):
            entries.append([""])
        elif line.startswith("msgstr "):
            entries[-1].append("")
        elif not line.startswith('"'):
            continue
        entries[-1][-1] += json.loads(line[line.index('"') :])
    return {message: translated for message, translated in entries if message and translated}
