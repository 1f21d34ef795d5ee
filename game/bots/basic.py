"""Mira and Arun: friendly opponents who weigh their own cards and the price, and never read the betting."""

from functools import partial
from typing import NamedTuple

from game.bots.base import Mix, Policy, either
from game.bots.standing import standing
from game.engine.options import allowed, within_limits
from game.engine.state import Action, Table, Verb
from game.engine.view import View


class Temperament(NamedTuple):
    """`weak` and `strong` are shares of hands beaten; the rest are chances a turn."""

    curiosity: float  # to look, at the opening stake
    blind_raise: float
    weak: float  # below this it folds, at the opening stake
    strong: float  # above this it plays for a big pot
    raises: float  # with a strong hand
    bluffs: float
    shows: float  # with a middling hand


MIRA = Temperament(
    curiosity=0.35, blind_raise=0.08, weak=0.36, strong=0.8, raises=0.45, bluffs=0.07, shows=0.6
)
ARUN = Temperament(
    curiosity=0.14, blind_raise=0.3, weak=0.22, strong=0.68, raises=0.65, bluffs=0.2, shows=0.35
)


def basic(temperament: Temperament) -> Policy:
    return Policy(partial(_mix, temperament))


# Released seeds replay these two roll for roll, so no `either` may be added, dropped or reordered.
def _mix(temperament: Temperament, view: View) -> Mix:
    table, seat, hand = view.table, view.seat, view.hand
    assert seat is not None
    share = None if hand is None else standing(hand, table)
    if table.question:
        accept, refuse = Action(seat, Verb.ACCEPT), within_limits(table, Action(seat, Verb.REFUSE))
        if share is None:
            return either(0.5, accept, refuse)
        return accept if share < temperament.strong else either(0.4, accept, refuse)
    return _blind(temperament, table, seat) if share is None else _seen(temperament, table, seat, share)


def _nerves(table: Table) -> int:
    """How many times the stake has doubled."""
    return (table.stake // table.rules.boot).bit_length() - 1


def _bet(table: Table, seat: int, raises: float) -> Mix:
    return either(raises, within_limits(table, Action(seat, Verb.RAISE)), Action(seat, Verb.BET))


def _blind(temperament: Temperament, table: Table, seat: int) -> Mix:
    look, bet = Action(seat, Verb.LOOK), _bet(table, seat, temperament.blind_raise)
    if not allowed(table, seat, Verb.BET):
        return look
    urge = temperament.curiosity + 0.1 * _nerves(table) + 0.04 * len(table.moves) / table.rules.seats
    return either(
        urge, look, either(0.08, Action(seat, Verb.SHOW) if allowed(table, seat, Verb.SHOW) else bet, bet)
    )


def _seen(temperament: Temperament, table: Table, seat: int, share: float) -> Mix:
    caution = 1 - 0.88 ** _nerves(table)  # the dearer the bet, the better the hand that it wants
    if share < temperament.weak + (1 - temperament.weak) * caution:
        return either(temperament.bluffs, _bet(table, seat, 0.5), Action(seat, Verb.FOLD))
    strong = share > temperament.strong + (1 - temperament.strong) * caution / 2
    bet = _bet(table, seat, temperament.raises if strong else temperament.bluffs / 2)
    asks = (Action(seat, verb) for verb in (Verb.SHOW, Verb.SIDESHOW) if allowed(table, seat, verb))
    return either(temperament.shows / 4 if strong else temperament.shows, next(asks, bet), bet)
