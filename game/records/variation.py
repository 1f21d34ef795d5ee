"""A variation as people type it: one name, or several that are played together."""

import re
from functools import cache
from itertools import combinations

from game.engine.variations import STANDARD, VARIATIONS, Variation, clash, together
from game.records.plain import InputError, meaning, plain, quoted, words
from game.records.said import AND
from game.text.language import _, catalogue

# Beside the game's own names, which come from its catalogues.
_SAID = {
    "standard": "classic, normal, regular, plain, usual",
    "muflis": "lowball, muflish, muphlis",
    "hukam": "hukum, हुकुम, हुक्म",
    "best-of-four": "4 cards, 4 card",
    "best-of-five": "5 cards, 5 card",
}
_LINKS = (*AND.split(), "with", "plus", "a", "के", "साथ")
_LONGEST_NAME = 5  # words


def _key(text: str) -> str:
    """The same for "Best of 4" and "best-of-four", and for "mufliss" and "muflis"."""
    squashed = "".join(words(plain(text))).replace("four", "4").replace("five", "5")
    return re.sub(r"([a-z])\1+", r"\1", squashed)


@cache
def _vocabulary(code: str) -> dict[str, Variation]:
    known = {_key(other): VARIATIONS[name] for name, said in _SAID.items() for other in said.split(",")}
    known |= {_key(catalogue(code).gettext(kind.title)): kind for kind in VARIATIONS.values()}
    return known | {_key(name): kind for name, kind in VARIATIONS.items()}


def read_variation(value: object, key: str = "variation") -> Variation:
    """Takes a text, or a list of them. `key` is what a refusal calls the value."""
    items = value if isinstance(value, list) else [value]
    typed = plain("+".join(map(str, items))) if all(type(item) in (str, int) for item in items) else ""
    named = [_named(words(piece)) for piece in re.split("[+&,]", typed) if piece.strip()]
    if not named or not all(named):
        raise InputError(
            _(
                "{key} cannot be {value}; it is one of: {allowed}; or some together, such as {example}",
                key=key,
                value=quoted(value),
                allowed=", ".join(VARIATIONS),
                example='"muflis + ak47"',
            )
        )
    parts = [part for found in named for part in found]
    for one, other in combinations(parts, 2):
        if clash(one, other) or STANDARD in (one, other):
            raise InputError(
                _(
                    "{one} and {other} cannot be played together; join at most one each of: muflis,"
                    " a variation with wild cards, and best-of-four or best-of-five",
                    one=one.name,
                    other=other.name,
                )
            )
    return together(*parts)


def _named(typed: list[str]) -> list[Variation]:
    """The longest name first, since "lowest joker" ends in another. Nothing if a word is left over."""
    found: list[Variation] = []
    while typed:
        lengths = range(min(len(typed), _LONGEST_NAME), 0, -1)
        readings = ((length, meaning(_key("".join(typed[:length])), _vocabulary)) for length in lengths)
        length, variation = next((reading for reading in readings if reading[1]), (1, None))
        if variation:
            found.append(variation)
        elif typed[0] not in _LINKS:
            return []
        typed = typed[length:]
    return found
