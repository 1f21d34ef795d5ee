"""Five simple bots to measure the others against. All but `simple` are defined for the Practice table.

On the Classic table they keep to the limits, and `min_bet`, `blind_raise` and `threshold` refuse every
sideshow and showdown that they may.
"""

from game.bots.base import Mix, Policy, either
from game.bots.standing import standing
from game.engine.cards import KING, Hand
from game.engine.options import allowed, within_limits
from game.engine.ranking import Category, category_of, counted_ranks, plain_strength
from game.engine.state import Action, Table, Verb
from game.engine.variations import STANDARD
from game.engine.view import View

_VERBS = tuple(Verb)
_QUEEN_HIGH_OR_WORSE = 9360 / 22100
_BELOW_A_PAIR = 16440 / 22100
PAIR, COLOUR = 0.744, 0.91  # the standings at which the one-line rule pays, and raises


def min_bet(view: View) -> Mix:
    return _blindly(view, Verb.BET)


def blind_raise(view: View) -> Mix:
    return _blindly(view, Verb.RAISE)


def at_random(view: View) -> Mix:
    table, seat = view.table, view.seat
    assert seat is not None
    verbs = [verb for verb in _VERBS if allowed(table, seat, verb)]
    return [(1 / len(verbs), Action(seat, verb)) for verb in verbs]


def threshold(view: View) -> Mix:
    table, seat, hand = view.table, view.seat, view.hand
    assert seat is not None
    if table.question:
        return within_limits(table, Action(seat, Verb.REFUSE))
    if hand is None:
        has_bet = any(move.paid and move.action.seat == seat for move in table.moves)
        return either(1.0 if has_bet else 0.5, Action(seat, Verb.LOOK), Action(seat, Verb.BET))
    verb = _by_grade(hand, table)
    shows = verb is Verb.BET and allowed(table, seat, Verb.SHOW)
    return within_limits(table, Action(seat, Verb.SHOW if shows else verb))


def simple(view: View) -> Mix:
    """The one-line rule: look at once, fold less than a pair, raise a colour or better, and compare the rest."""
    table, seat, hand = view.table, view.seat, view.hand
    assert seat is not None
    if hand is None:
        return Action(seat, Verb.LOOK)
    share = standing(hand, table)
    if table.question:
        return within_limits(table, Action(seat, Verb.REFUSE if share > COLOUR else Verb.ACCEPT))
    if share < PAIR:
        return Action(seat, Verb.FOLD)
    wishes = (Verb.RAISE,) if share > COLOUR else (Verb.SHOW, Verb.SIDESHOW)
    return Action(seat, next((verb for verb in wishes if allowed(table, seat, verb)), Verb.BET))


def _blindly(view: View, verb: Verb) -> Action:
    table, seat = view.table, view.seat
    assert seat is not None
    if table.question:
        return within_limits(table, Action(seat, Verb.REFUSE))
    return within_limits(table, Action(seat, verb if allowed(table, seat, Verb.BET) else Verb.LOOK))


def _by_grade(hand: Hand, table: Table) -> Verb:
    """Fold queen-high, bet king- or ace-high, raise a pair; in a variation, the same shares of hands."""
    if table.rules.variation is STANDARD:
        strength = plain_strength(hand)
        strong, weak = category_of(strength) >= Category.PAIR, counted_ranks(strength)[0] < KING
    else:
        share = standing(hand, table)
        strong, weak = share >= _BELOW_A_PAIR, share < _QUEEN_HIGH_OR_WORSE
    return Verb.RAISE if strong else Verb.FOLD if weak else Verb.BET


YARDSTICKS = {
    "min-bet": Policy(min_bet),
    "blind-raise": Policy(blind_raise),
    "random": Policy(at_random),
    "threshold": Policy(threshold),
    "simple": Policy(simple),
}
