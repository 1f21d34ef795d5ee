"""Who sits in each seat, for the judge that plays against known rivals. Sound play is told none of this."""

from collections.abc import Sequence

from game.bots.roster import MASTER, character_of
from game.bots.sharp import STYLES
from game.bots.thinking import Style

PERSON = "person"  # anybody whose habits are not known
_NAMED = ("expert", "mira", "arun")
UNREAD = (PERSON, MASTER)  # against these there is nothing better than sound play
KINDS = (*UNREAD, *_NAMED, *STYLES)
KIND_INPUTS = [*_NAMED, "styled", *Style._fields]

Rival = str | Style  # one of KINDS, or a way of playing that has no name
Rivals = Sequence[Rival]  # one a seat; that of the seat being judged is ignored


def kind_of(character: str | None) -> str:
    """A person, or a bot that `KINDS` does not list, counts as a person."""
    return character if character in KINDS else PERSON


def rivals_at(level: str, seats: int) -> Sequence[str]:
    """A table of `basic`, `sharp`, `expert` or `people`, seated as the Practice table seats them."""
    return tuple(kind_of(character_of(level, seat)) for seat in range(seats))


def kind_inputs(rival: Rival) -> tuple[float, ...]:
    """A character is described by its style's numbers, so a new one needs no training."""
    style = STYLES.get(rival) if isinstance(rival, str) else rival
    if style is None:
        return tuple(float(rival == name) for name in KIND_INPUTS)
    scaled = style._replace(
        margin=8 * style.margin, raise_margin=4 * style.raise_margin, bluffs=2 * style.bluffs
    )
    return (*[0.0] * len(_NAMED), 1.0, *map(float, scaled))
