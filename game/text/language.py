"""The language in force, and its gettext catalogues, which `assets_src/catalogue.py` compiles."""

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
    "add_domain",
    "best_language",
    "catalogue",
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

_language = SOURCE
_asked = ContextVar("language", default="")


@cache
def languages() -> list[str]:
    return [SOURCE, *sorted(path.parent.name for path in LOCALES.glob("*/game.mo"))]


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
    return catalogue(code).gettext(name)


@cache
def catalogue(code: str, domain: str = "game") -> NullTranslations:
    if code == SOURCE:
        return NullTranslations()
    with (LOCALES / code / f"{domain}.mo").open("rb") as file:
        return GNUTranslations(file)


@cache
def add_domain(domain: str) -> None:
    """Let `_` and its kin find the words of a part that arrives late."""
    for code in languages()[1:]:
        catalogue(code).add_fallback(catalogue(code, domain))


def _(message: str, /, **values: object) -> str:
    """Translate, then fill in {names}. Values are never read as a format, so a player's text stays text."""
    translated = catalogue(language()).gettext(message) if message else ""  # "" is the catalogue's header
    return translated.format(**values) if values else translated


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """Like `_`, in the form that suits the count, which fills {count}."""
    return catalogue(language()).ngettext(one, many, count).format(count=count, **values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """Like `_`, for words that are translated differently in this context."""
    return catalogue(language()).pgettext(context, message).format(**values)
