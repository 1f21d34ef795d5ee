"""Mira and Arun: friendly opponents who weigh their own cards and the price, and never read the betting."""

from functools import partial
from typing import NamedTuple

from game.bots.base import Bot, Dice
from game.bots.standing import standing
from game.engine.options import allowed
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


def basic(temperament: Temperament) -> Bot:
    return partial(_play, temperament)


def _play(temperament: Temperament, view: View, dice: Dice) -> Action:
    table, seat, hand = view.table, view.seat, view.hand
    assert seat is not None
    share = None if hand is None else standing(hand, table)
    if table.question:
        willing = dice() < 0.5 if share is None else share < temperament.strong or dice() < 0.4
        return Action(seat, Verb.ACCEPT if willing else Verb.REFUSE)
    if share is None:
        return Action(seat, _blind(temperament, table, seat, dice))
    return Action(seat, _seen(temperament, table, seat, share, dice))


def _nerves(table: Table) -> int:
    """How many times the stake has doubled."""
    return (table.stake // table.rules.boot).bit_length() - 1


def _blind(temperament: Temperament, table: Table, seat: int, dice: Dice) -> Verb:
    urge = temperament.curiosity + 0.1 * _nerves(table) + 0.04 * len(table.moves) / table.rules.seats
    if dice() < urge or not allowed(table, seat, Verb.BET):
        return Verb.LOOK
    if dice() < 0.08 and allowed(table, seat, Verb.SHOW):
        return Verb.SHOW
    return Verb.RAISE if dice() < temperament.blind_raise else Verb.BET


def _seen(temperament: Temperament, table: Table, seat: int, share: float, dice: Dice) -> Verb:
    caution = 1 - 0.88 ** _nerves(table)  # the dearer the bet, the better the hand that it wants
    if share < temperament.weak + (1 - temperament.weak) * caution:
        if dice() >= temperament.bluffs:
            return Verb.FOLD
        return Verb.RAISE if dice() < 0.5 else Verb.BET
    strong = share > temperament.strong + (1 - temperament.strong) * caution / 2
    if dice() < (temperament.shows / 4 if strong else temperament.shows):
        for verb in (Verb.SHOW, Verb.SIDESHOW):
            if allowed(table, seat, verb):
                return verb
    return Verb.RAISE if dice() < (temperament.raises if strong else temperament.bluffs / 2) else Verb.BET
