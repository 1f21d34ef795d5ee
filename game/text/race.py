"""Who leads a match, and by how much."""

from collections.abc import Sequence

from game.engine.state import Chips
from game.text.commentary import Names
from game.text.hands import chips
from game.text.language import _


def signed(amount: Chips) -> str:
    return f"+{chips(amount)}" if amount > 0 else chips(amount).replace("-", "−")


def place_of(worth: Sequence[int], seat: int) -> int:
    """The seat's place, from 1. Seats that are level share the better place."""
    return 1 + sum(other > worth[seat] for other in worth)


def leader_of(worth: Sequence[int]) -> int | None:
    """The leading seat, or None while the lead is shared."""
    return worth.index(max(worth)) if worth.count(max(worth)) == 1 else None


def takes_the_lead(seat: int, names: Names) -> str:
    return (
        _("You take the lead!") if seat == names.you else _("{name} takes the lead!", name=names.seats[seat])
    )


def the_gap(worth: Sequence[int], names: Names) -> str:
    """How big the lead is: for the lone player, if there is one; or else between the first two."""
    first, second, *_others = sorted(range(len(worth)), key=lambda seat: -worth[seat])
    if names.you is not None and worth[names.you] < worth[first]:
        return against(worth, names.you, first, names)
    if worth[first] == worth[second]:
        return _("The lead is shared.")
    if first == names.you:
        return against(worth, first, second, names)
    return _("{name} leads by {chips}.", name=names.seats[first], chips=worth[first] - worth[second])


def against(worth: Sequence[int], you: int, rival: int, names: Names) -> str:
    gap, name = worth[you] - worth[rival], names.seats[rival]
    if gap > 0:
        return _("You are {chips} ahead of {name}.", chips=gap, name=name)
    if gap < 0:
        return _("You are {chips} behind {name}.", chips=-gap, name=name)
    return _("You are level with {name}.", name=name)


def who_won_the_match(worth: Sequence[int], names: Names) -> str:
    if (winner := leader_of(worth)) is None:
        return _("The match is tied")
    return _("You win the match!") if winner == names.you else _("{name} wins!", name=names.seats[winner])
