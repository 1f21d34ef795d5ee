"""The values of a record's keys, as people type them."""

import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import Any

from game.engine.variations import VARIATIONS, Variation
from game.records.plain import InputError, meaning, plain, quoted, whole_number, words
from game.text.language import _, catalogue

LONGEST_NAME = 40
MOST_CHIPS = 10**12

Fields = dict[str, object]


def squashed(text: str) -> str:
    """The same for "Best of 4" and "best-of-four"."""
    return "".join(words(plain(text))).replace("four", "4").replace("five", "5")


@cache
def _variations(code: str) -> dict[str, Variation]:
    titles = {squashed(catalogue(code).gettext(kind.title)): kind for kind in VARIATIONS.values()}
    return titles | {squashed(name): kind for name, kind in VARIATIONS.items()}


def one_of(key: str, value: object, choices: Sequence[object]) -> Any:
    if isinstance(choices, range):
        if (number := whole_number(value)) is not None and number in choices:
            return number
        message = _(
            "{key} cannot be {value}; it is a whole number from {low} to {high}",
            key=key,
            value=quoted(value),
            low=choices[0],
            high=choices[-1],
        )
        raise InputError(message)
    if isinstance(value, str | int):
        typed = squashed(str(value))
        for choice in choices:
            if typed == squashed(str(choice)):
                return choice
        if (variation := meaning(typed, _variations)) in choices:
            return variation
    allowed = ", ".join(str(choice).lower() for choice in choices)
    raise InputError(
        _("{key} cannot be {value}; it is one of: {allowed}", key=key, value=quoted(value), allowed=allowed)
    )


def joined(value: object) -> object:
    """A list of cards or ranks, as one text."""
    if isinstance(value, list) and all(isinstance(item, str | int) for item in value):
        return " ".join(map(str, value))
    return value


def texts(key: str, value: object) -> list[str]:
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        raise InputError(_('{key} must be a list of quoted texts: {key} = ["…", "…"]', key=key))
    return value


def read_names(value: object, seats: int) -> tuple[str, ...]:
    names = texts("names", value)
    if len(names) != seats:
        raise InputError(_("names must have one name for each of the {seats} seats", seats=seats))
    for name in names:
        if len(name) > LONGEST_NAME or any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
            raise InputError(
                _(
                    "a name is one line of up to {most} letters, not {name}",
                    most=LONGEST_NAME,
                    name=quoted(name),
                )
            )
    return tuple(names)


def read_chips(value: object, seats: int) -> tuple[int, ...]:
    numbers = list(map(whole_number, value)) if isinstance(value, list) and len(value) == seats else [None]
    chips = tuple(held for held in numbers if held is not None and 0 <= held <= MOST_CHIPS)
    if len(chips) != seats:
        raise InputError(
            _("chips must be {seats} whole numbers from 0 to {most}", seats=seats, most=MOST_CHIPS)
        )
    return chips
