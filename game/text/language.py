"""The language in force, and its gettext catalogues, which `assets_src/catalogue.py` compiles."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from game.engine.words import N_

__all__ = [
    "N_",
    "SOURCE",
    "_",
    "best_language",
    "catalogue",
    "has_words",
    "in_language",
    "language",
    "languages",
    "ngettext",
    "own_name",
    "pgettext",
    "set_language",
]

LOCALES = Path(__file__).with_name("locales")
SOURCE = "en"
ESSENTIAL = "essential"  # the domain that is always there: a language's name, and typed records' words

_language = SOURCE
_whole = {SOURCE: NullTranslations()}
_asked = ContextVar("language", default="")


@cache
def languages() -> list[str]:
    return [SOURCE, *sorted(path.parent.name for path in LOCALES.glob(f"*/{ESSENTIAL}.mo"))]


def language() -> str:
    return _asked.get() or _language


@contextmanager
def in_language(code: str) -> Iterator[None]:
    """Makes the sentences of this block in that language, whatever the game's own is. Other threads keep theirs."""
    token = _asked.set(code)
    try:
        yield
    finally:
        _asked.reset(token)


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
    return catalogue(code, ESSENTIAL).gettext(name)


def has_words(code: str) -> bool:
    """False in a browser that has yet to fetch the language."""
    return code in _whole or code == SOURCE or (LOCALES / code / "game.mo").exists()


def catalogue(code: str, domain: str = "") -> NullTranslations:
    """One domain of a language; or else all of the game's words that are here."""
    if domain:
        return _domain(code, domain)
    if code not in _whole:
        if not has_words(code):
            return _domain(code, ESSENTIAL)
        whole = _read(code, "game")
        for path in sorted((LOCALES / code).glob("*.mo")):
            if path.stem not in ("game", "guide", ESSENTIAL):
                whole.add_fallback(_read(code, path.stem))
        _whole[code] = whole
    return _whole[code]


def _read(code: str, domain: str) -> NullTranslations:
    if code == SOURCE:
        return NullTranslations()
    with (LOCALES / code / f"{domain}.mo").open("rb") as file:
        return GNUTranslations(file)


_domain = cache(_read)


def _filled(sentence: str, values: dict[str, object]) -> str:
    filled = sentence.format(**values)
    # Gujarati's ending for a doer becomes a vowel sign after a consonant: કબીરે, but લીલાએ.
    return re.sub("(?<=[ક-હ])એ", "ે", filled) if "}એ" in sentence else filled


def _(message: str, /, **values: object) -> str:
    """Translate, then fill in {names}. Values are never read as a format, so a player's text stays text."""
    translated = catalogue(language()).gettext(message) if message else ""  # "" is the catalogue's header
    return _filled(translated, values) if values else translated


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """Like `_`, in the form that suits the count, which fills {count}."""
    return _filled(catalogue(language()).ngettext(one, many, count), {"count": count, **values})


def pgettext(context: str, message: str, /, **values: object) -> str:
    """Like `_`, for words that are translated differently in this context."""
    return _filled(catalogue(language()).pgettext(context, message), values)
