"""Four simple bots to measure the others against. They are defined for the Practice table.

On the Classic table they look when the blind limit makes them, and all but `at_random` refuse every
sideshow and showdown.
"""

from game.bots.base import Bot, Dice
from game.bots.standing import standing
from game.engine.cards import KING, Hand
from game.engine.options import allowed
from game.engine.ranking import Category, category_of, counted_ranks, plain_strength
from game.engine.state import Action, Table, Verb
from game.engine.variations import STANDARD
from game.engine.view import View

_VERBS = tuple(Verb)
_QUEEN_HIGH_OR_WORSE = 9360 / 22100
_BELOW_A_PAIR = 16440 / 22100


def min_bet(view: View, dice: Dice) -> Action:
    return _blindly(view, Verb.BET)


def blind_raise(view: View, dice: Dice) -> Action:
    return _blindly(view, Verb.RAISE)


def at_random(view: View, dice: Dice) -> Action:
    table, seat = view.table, view.seat
    assert seat is not None
    verbs = [verb for verb in _VERBS if allowed(table, seat, verb)]
    return Action(seat, verbs[int(dice() * len(verbs))])


def threshold(view: View, dice: Dice) -> Action:
    table, seat, hand = view.table, view.seat, view.hand
    assert seat is not None
    if table.question:
        return Action(seat, Verb.REFUSE)
    if hand is None:
        has_bet = any(move.paid and move.action.seat == seat for move in table.moves)
        return Action(seat, Verb.LOOK if has_bet or dice() < 0.5 else Verb.BET)
    verb = _by_grade(hand, table)
    return Action(seat, Verb.SHOW if verb is Verb.BET and allowed(table, seat, Verb.SHOW) else verb)


def _blindly(view: View, verb: Verb) -> Action:
    table, seat = view.table, view.seat
    assert seat is not None
    if table.question:
        return Action(seat, Verb.REFUSE)
    return Action(seat, Verb.LOOK if table.rules.blind_limit and not allowed(table, seat, verb) else verb)


def _by_grade(hand: Hand, table: Table) -> Verb:
    """Fold queen-high, bet king- or ace-high, raise a pair; in a variation, the same shares of hands."""
    if table.rules.variation is STANDARD:
        strength = plain_strength(hand)
        strong, weak = category_of(strength) >= Category.PAIR, counted_ranks(strength)[0] < KING
    else:
        share = standing(hand, table)
        strong, weak = share >= _BELOW_A_PAIR, share < _QUEEN_HIGH_OR_WORSE
    return Verb.RAISE if strong else Verb.FOLD if weak else Verb.BET


YARDSTICKS: dict[str, Bot] = {
    "min-bet": min_bet,
    "blind-raise": blind_raise,
    "random": at_random,
    "threshold": threshold,
}
