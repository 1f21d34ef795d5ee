"""How the characters think: read the betting, then weigh the chance against the price. A `Style` bends each step.

The trainer compiles these same functions, so they keep to the numbers of `betting.py`.
"""

from math import log2
from typing import NamedTuple

from game.bots.betting import (
    ACCEPT,
    BET,
    BETS,
    BIG_POT,
    BLIND_BETS,
    FOLD,
    LOOK,
    NO_QUESTION,
    OUT,
    RAISE,
    REFUSE,
    SEEN,
    SHOW,
    SHOWDOWN,
    SIDESHOW,
    WEIGHT,
    Row,
    Spot,
    lean,
    may,
)

_PAYING_ON = 1.5  # the weight that a seen rival gains by staying in against us
_HOPELESS = 0.01  # a chance with which nobody raises for value, however crowded the table


class Style(NamedTuple):
    """Chances a turn, unless a comment says otherwise."""

    stays_blind: float = 0.45
    blind_raise: float = 0.1
    blind_return: float = 0.8  # it stays blind only while each chip can be expected to bring back this much
    keeps: float = 0.3  # the share of hands, from the top, that it pays for whatever the betting says
    margin: float = 0.0  # the chance that it wants beyond what the price requires
    doubt: float = 0.2  # how often it takes the betting for a bluff
    raise_margin: float = 0.08  # the same as margin, for a raise
    slow_plays: float = 0.15
    bluffs: float = 0.06
    sideshows: float = 0.3  # in place of a chaal with a middling hand
    loves_sideshows: bool = False  # also in place of a close fold or a thin raise; and it accepts them all
    sociable: bool = False  # it proposes a showdown with any hand that it would not raise, in any pot
    impatient: bool = False  # it asks for a show whenever it may, even blind or with a strong hand
    secretive: bool = False  # it refuses every sideshow and showdown, and asks for neither


class Field(NamedTuple):
    """The rivals still in, as one hand sees them."""

    rivals: int
    weight: float
    stakes: float  # what one turn of minimum bets costs them
    blind_run: float  # the most blind bets made by one who is still blind
    chance: float  # that the hand is the best
    if_called: float  # the same, against those who would pay on


def think(style: Style, spot: Spot, rows: list[Row], chances: list[float]) -> None:
    """Fills in the chance of each choice."""
    field = _field(style, spot, rows)
    if spot.question != NO_QUESTION:
        lean(spot, chances, REFUSE, 1.0 if style.secretive else _refuses(style, spot, rows, field))
        lean(spot, chances, ACCEPT, 1.0)
    elif rows[spot.seat][SEEN]:
        _seen(style, spot, rows[spot.seat], field, chances)
    else:
        _blind(style, spot, field, chances)


def _field(style: Style, spot: Spot, rows: list[Row]) -> Field:
    rivals, weight, stakes, blind_run, chance, if_called = 0, 0.0, 0.0, 0.0, 1.0, 1.0
    for seat in range(len(rows)):
        row = rows[seat]
        if seat != spot.seat and not row[OUT]:
            rivals, weight, stakes = rivals + 1, weight + row[WEIGHT], stakes + 1 + row[SEEN]
            blind_run = max(blind_run, row[BLIND_BETS] * (1 - row[SEEN]))
            chance *= _beats(style, spot, row[WEIGHT])
            if_called *= _beats(style, spot, row[WEIGHT] + _PAYING_ON * row[SEEN])
    return Field(rivals, weight, stakes, blind_run, chance, if_called)


def _beats(style: Style, spot: Spot, weight: float) -> float:
    share = (spot.low + spot.high) / 2
    return float(style.doubt * share + (1 - style.doubt) * share**weight)


def _our_part(field: Field) -> float:
    """A seen seat's part of the chips that each further turn adds. Any better chance is a gain."""
    return 2 / (2 + field.stakes)


def _roomy(spot: Spot) -> bool:
    """The pot leaves room to use what a later look would tell."""
    return spot.pot + 10 * spot.stake < min(spot.cap, 128.0)


def _blind_pays(style: Style, field: Field) -> bool:
    """Half price is worth having only until the others show strength."""
    return (1 + field.stakes) / (1 + field.weight) > style.blind_return


def _blind(style: Style, spot: Spot, field: Field, chances: list[float]) -> None:
    if _roomy(spot) and may(spot, BET):
        if _blind_pays(style, field):
            lean(spot, chances, SHOW, 1.0 if style.impatient else 0.0)
            raises = style.stays_blind * style.blind_raise if spot.stake < 4 and may(spot, RAISE) else 0.0
            lean(spot, chances, RAISE, raises)
            lean(spot, chances, BET, (style.stays_blind - raises) / (1 - raises))
        # A look is worth little when the pot is small and the show would then cost double.
        if spot.pot < 6 * spot.stake and 1 / (1 + field.weight) > 0.3:
            lean(spot, chances, SHOW, 0.3)
    lean(spot, chances, LOOK, 1.0)


def _seen(style: Style, spot: Spot, own: Row, field: Field, chances: list[float]) -> None:
    show = 4 * spot.stake / field.stakes  # against a blind seat it costs double
    needed, to_show = _needed_to_stay(spot, field), show / (spot.pot + show)
    may_show = may(spot, SHOW) and (field.stakes == 2 or to_show <= needed)
    needed = to_show if may_show else needed
    if style.impatient and may_show and field.chance > needed:
        lean(spot, chances, SHOW, 1.0)
    if style.loves_sideshows and field.chance > needed / 2.5 and field.if_called < 0.7:
        lean(spot, chances, SIDESHOW, 1.0)
    if field.if_called > max(_our_part(field) + style.raise_margin, _HOPELESS):
        if spot.pot + 4 * spot.stake < spot.cap:  # else nobody would have to match a raise
            lean(spot, chances, RAISE, 1 - style.slow_plays)
        lean(spot, chances, BET, 1.0)
        return
    # Even a stubborn player lets a few more hands go as the stake doubles, and as the round drags on.
    kept = style.keeps * 0.92 ** log2(spot.stake) * 0.96 ** own[BETS]
    worth_it = field.chance > needed + style.margin
    stays = worth_it or (spot.low + spot.high) / 2 > 1 - kept
    if not stays and _may_scare(spot, field):
        lean(spot, chances, RAISE, style.bluffs)
    # A showdown costs nothing, which suits a doubtful hand in a big pot.
    if field.chance > needed / 2 and not style.secretive:
        lean(spot, chances, SHOWDOWN, 1.0 if style.sociable else 0.15 if spot.pot >= BIG_POT else 0.0)
    if not stays:
        lean(spot, chances, FOLD, 1.0)
    if may_show and field.if_called <= _our_part(field):
        lean(spot, chances, SHOW, 1.0 if worth_it or style.impatient else 0.3)
    lean(spot, chances, SIDESHOW, style.sideshows)
    lean(spot, chances, BET, 1.0)


def _needed_to_stay(spot: Spot, field: Field) -> float:
    """With no show to be had, the price is every bet from here to the end, not only this one."""
    cost, room, our_part = 2 * spot.stake, spot.cap - spot.pot, _our_part(field)
    if cost >= room:
        return cost / (spot.pot + cost)
    # A seat that has stayed blind for long will probably stay so, and cannot be made to show.
    turns = 1.5 + 0.5 * field.rivals + field.blind_run**2 / 2
    to_come = min(turns * cost / our_part, room + cost / 2)
    return max(cost, to_come * our_part) / (spot.pot + to_come)


def _may_scare(spot: Spot, field: Field) -> bool:
    """A bluff needs few rivals, none who has shown real strength, and a pot too small to hold them."""
    return field.weight < 4.5 and field.blind_run < 3 and spot.pot + 12 * spot.stake < spot.cap


def _refuses(style: Style, spot: Spot, rows: list[Row], field: Field) -> float:
    """A free comparison suits any hand but one that would gain from more betting."""
    if not rows[spot.seat][SEEN]:
        return 1.0 if _blind_pays(style, field) and _roomy(spot) else 0.0
    if spot.question == SHOWDOWN:
        return 0.0 if field.chance < _our_part(field) + 0.05 else 1.0
    if style.loves_sideshows:
        return 0.0
    if field.if_called > _our_part(field) + 0.1:
        return 1.0
    return min(1.0, 2 * style.bluffs) if _beats(style, spot, rows[spot.asker][WEIGHT]) < 0.15 else 0.0
