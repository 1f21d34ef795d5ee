"""The ten characters. They share one way of thinking (`thinking.py`), and each has one leak that a watcher can find."""

from functools import partial

from game.bots.base import Mix, Policy, either
from game.bots.betting import WAIT
from game.bots.position import mix_of, rows_of, spot_of
from game.bots.thinking import Style, think
from game.engine.options import bet_range
from game.engine.state import Action, Table, Verb
from game.engine.view import View

STYLES = {
    "kabir": Style(
        stays_blind=0.96,
        blind_raise=0.5,
        blind_return=0.55,
        keeps=0.5,
        doubt=0.65,
        raise_margin=0.0,
        slow_plays=0.0,
    ),
    "leela": Style(
        stays_blind=0.1, blind_raise=0.0, keeps=0.2, margin=0.08, doubt=0.04, raise_margin=0.16, bluffs=0.0
    ),
    "chacha": Style(stays_blind=0.15, keeps=0.6, doubt=0.9, raise_margin=0.3, bluffs=0.0, sideshows=0.5),
    "dev": Style(bluffs=0.6, slow_plays=0.05),
    "zoya": Style(stays_blind=0.3, keeps=0.4, sideshows=1.0, loves_sideshows=True),
    "nani": Style(blind_raise=0.03, keeps=0.55, doubt=0.45, slow_plays=0.8, bluffs=0.02),
    "meher": Style(sociable=True),
    "vikram": Style(stays_blind=0.3, raise_margin=-0.2, slow_plays=0.0, bluffs=0.0),
    "tara": Style(keeps=0.45, impatient=True),
    "gopal": Style(keeps=0.1, margin=0.04, doubt=0.1, sideshows=0.0, secretive=True),
}
CHARACTERS: tuple[str, ...] = tuple(STYLES)[:5]  # those that a plain `sharp` plays in turn
IN_BETWEEN = 0.4  # the chance that a raise takes an amount short of the most, where there is one


def sharp(character: str) -> Policy:
    return styled(STYLES[character])


def styled(style: Style) -> Policy:
    return Policy(partial(_mix, style))


def _mix(style: Style, view: View) -> Mix:
    spot, chances = spot_of(view), [0.0] * WAIT
    think(style, spot, rows_of(view.table), chances)
    return [(chance, _sized(view.table, action)) for chance, action in mix_of(spot.seat, chances)]


def _sized(table: Table, action: Action) -> Mix:
    """In whole boots. Bluffs and real hands draw their size alike, so the size gives nothing away."""
    if action.verb is not Verb.RAISE or not table.rules.any_amount:
        return action
    amounts = bet_range(table, action.seat)
    step = amounts.step * table.rules.boot  # so that the stake stays a whole number of boots
    between = range((amounts[0] // step + 1) * step, amounts[-1], step)
    if not between:
        return action
    part = 1 / len(between)
    return either(IN_BETWEEN, [(part, Action(action.seat, Verb.BET, amount)) for amount in between], action)
