"""Who sits in each seat, as far as the judge needs to know."""

from collections.abc import Sequence

from game.bots.roster import character_of
from game.bots.sharp import STYLES

PERSON = "person"  # taken to play sensibly: like some bot or other, with a slip now and then
KINDS = (PERSON, "expert", "mira", "arun", *STYLES)

Rivals = Sequence[str]  # one of KINDS for each seat; that of the seat being judged is ignored


def kind_of(character: str | None) -> str:
    """Anybody whose habits the judge has not learned counts as a person."""
    return character if character in KINDS else PERSON


def rivals_at(level: str, seats: int) -> Rivals:
    """A table of `basic`, `sharp`, `expert` or `people`, seated as the Practice table seats them."""
    return tuple(kind_of(character_of(level, seat)) for seat in range(seats))
