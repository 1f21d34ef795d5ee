"""What every reader of typed text shares: its errors, and plain words and numbers."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import TypeVar

from game.engine.shuffle import LARGEST_SEED
from game.text.language import _, languages

T = TypeVar("T")

LONGEST_TEXT = 300  # of one hand, action or value; normalising longer ones can take quadratic time
# The marks that phones add unseen, and those that Hindi is typed with or without.
_FOLDED = str.maketrans("ँ", "ं", "\ufe0e\ufe0f\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\u093c")
_BETWEEN_WORDS = frozenset(("Pc", "Pd", "Ps", "Pe", "Pi", "Pf", "Po", "Sm", "Sk"))  # Unicode categories


class InputError(ValueError):
    """Something typed, opened or stored cannot be used. The message is one line, for a person."""

    def __init__(self, message: str, action: int | None = None) -> None:
        super().__init__(message)
        self.action = action  # the number of the illegal action, from 1


class NewerFormatError(InputError):
    """The record may be sound, but a newer game wrote it."""


def quoted(value: object) -> str:
    """A bad value, fit for a one-line message."""
    text = str(value).lower() if isinstance(value, bool) else str(value)
    text = "".join(letter if letter.isprintable() else " " for letter in text[:41])
    return f'"{text[:40]}…"' if len(text) > 40 else f'"{text}"'


@lru_cache(maxsize=256)
def plain(text: str) -> str:
    """The form in which texts are compared: lower case, single spaces, and no optional marks."""
    spaced = " ".join(text.split())
    if len(spaced) > LONGEST_TEXT:
        raise InputError(_("{text} is too long", text=quoted(text)))
    return " ".join(unicodedata.normalize("NFKC", spaced).translate(_FOLDED).casefold().split())


def words(text: str, keep: str = "") -> list[str]:
    """Split at spaces and at any punctuation that is not in `keep`. The case stays as typed."""
    if text.replace(" ", "").isalnum():
        return text.split()
    return "".join(
        letter if letter in keep or unicodedata.category(letter) not in _BETWEEN_WORDS else " "
        for letter in text
    ).split()


def meaning(word: str, vocabulary: Callable[[str], Mapping[str, T]]) -> T | None:
    """What the word means in the first of the game's languages that has it."""
    return next((known[word] for known in map(vocabulary, _languages()) if word in known), None)


_languages = cache(languages)  # English is first, so what the game writes is read without a catalogue


def whole_number(value: object) -> int | None:
    """A number, or one in quotes, grouped or not: 1000, "1,000", "1,00,000"."""
    if isinstance(value, str) and re.fullmatch(r"-?(\d{1,20}|\d{1,3}(,\d{2,3}){0,5},\d{3})", plain(value)):
        return int(plain(value).replace(",", ""))
    return value if type(value) is int else None


def read_seed(text: str) -> int:
    if re.fullmatch(r"[0-9]{1,20}", text.strip()) and 1 <= int(text) <= LARGEST_SEED:
        return int(text)
    raise InputError(
        _("a seed is a whole number from 1 to {largest}, not {text}", largest=LARGEST_SEED, text=quoted(text))
    )
