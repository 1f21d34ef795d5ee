"""The values of a record's keys, as people type them."""

import unicodedata
from collections.abc import Sequence
from typing import Any

from game.records.plain import InputError, plain, quoted, whole_number, words
from game.text.language import N_, _

LONGEST_NAME = 40
MOST_CHIPS = 10**12

Fields = dict[str, object]


_NO_LIMIT = ("nolimit", "unlimited", "any")
# Words for a value, by key. "None" is no word for `sideshow_refusals`: it might mean 0, or no limit.
_SAID: dict[str, dict[str, object]] = {
    "blind_limit": dict.fromkeys((*_NO_LIMIT, "none", "off"), 0),
    "chaal_limit": dict.fromkeys((*_NO_LIMIT, "none", "off"), 0),
    "sideshow_refusals": dict.fromkeys(_NO_LIMIT, "any") | {"never": 0, "once": 1, "twice": 2},
}


def _squashed(text: str) -> str:
    """The same for "Asker loses" and "asker-loses"."""
    return "".join(words(plain(text)))


def one_of(key: str, value: object, choices: Sequence[object]) -> Any:
    number = whole_number(value)
    if number is not None and number in choices and not isinstance(choices[0], bool):
        return number
    if isinstance(value, str | bool):
        named = (
            {}
            if isinstance(choices, range)
            else {_squashed(str(one)): one for one in choices if type(one) is not int}
        )
        if (choice := (named | _SAID.get(key, {})).get(_squashed(str(value)))) is not None:
            return choice
    facts = {"key": key, "value": quoted(value)}
    if not isinstance(choices, range):
        allowed = ", ".join(str(choice).lower() for choice in choices)
        raise InputError(_("{key} cannot be {value}; it is one of: {allowed}", allowed=allowed, **facts))
    if choices.step == 2:
        message = N_("{key} cannot be {value}; it is 0 for no limit, or an even number from 2 to {high}")
    else:
        message = N_("{key} cannot be {value}; it is a whole number from {low} to {high}")
    raise InputError(_(message, low=choices[0], high=choices[-1], **facts))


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
