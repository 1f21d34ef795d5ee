"""What a seat may do, and at what price. Buttons, bots and `apply` all ask here."""

from enum import Enum, auto
from typing import NamedTuple

from game.engine.state import CHOICES, Action, Status, Table, Verb

_STAKES = {Verb.BET: 1, Verb.RAISE: 2, Verb.SHOW: 1, Verb.SIDESHOW: 1}  # doubled for a seen seat
_ANSWERS = (Verb.ACCEPT, Verb.REFUSE)
_QUESTIONS = frozenset((Verb.SIDESHOW, Verb.SHOWDOWN, *_ANSWERS))


class Refusal(Enum):
    NO_SUCH_SEAT = auto()
    NOT_PLAYED_HERE = auto()
    ROUND_OVER = auto()
    FOLDED = auto()
    ALREADY_SEEN = auto()
    NOT_YOUR_TURN = auto()
    ANSWER_AWAITED = auto()
    NOTHING_ASKED = auto()
    BLIND_LIMIT = auto()
    CHAAL_LIMIT = auto()
    NO_REFUSALS_LEFT = auto()
    SHOW_NEEDS_TWO = auto()
    SHOW_AGAINST_BLIND = auto()
    SIDESHOW_OFF = auto()
    SIDESHOW_NEEDS_THREE = auto()
    SIDESHOW_WHILE_BLIND = auto()
    SIDESHOW_AGAINST_BLIND = auto()
    ALREADY_PROPOSED = auto()
    AMOUNT_NOT_ALLOWED = auto()
    AMOUNT_OUT_OF_RANGE = auto()
    RESULT_AWAITED = auto()
    NO_RESULT_AWAITED = auto()
    NOT_COMPARED = auto()
    NO_SPLIT = auto()


class Option(NamedTuple):
    price: int
    refusal: Refusal | None


def options(table: Table, seat: int) -> dict[Verb, Option]:
    return {verb: Option(price(table, seat, verb), refusal(table, Action(seat, verb))) for verb in CHOICES}


def allowed(table: Table, seat: int, verb: Verb) -> bool:
    return refusal(table, Action(seat, verb)) is None


def within_limits(table: Table, action: Action) -> Action:
    """What a player who meant this does: bet if the chaal limit bars a raise, accept with no refusal left."""
    why = refusal(table, action) if action.verb in (Verb.RAISE, Verb.REFUSE) else None
    if why is Refusal.CHAAL_LIMIT:
        return Action(action.seat, Verb.BET)
    return Action(action.seat, Verb.ACCEPT) if why is Refusal.NO_REFUSALS_LEFT else action


def price(table: Table, seat: int, verb: Verb) -> int:
    if verb is Verb.SHOW and table.rules.show_blind and _faces_blind(table, seat):
        return 4 * table.stake
    blind_price = table.stake * _STAKES.get(verb, 0)
    if verb is Verb.RAISE and (top := table.rules.top_stake):
        blind_price = min(blind_price, top)
    return blind_price * (2 if table.status[seat] is Status.SEEN else 1)


def refusals_left(table: Table, seat: int) -> int | None:
    """How many more sideshows the seat may refuse in this deal; None where there is no limit."""
    most = table.rules.sideshow_refusals
    if isinstance(most, str):
        return None
    refused = [move.answered for move in table.moves if move.action == (seat, Verb.REFUSE, None)]
    return most - sum(question is not None and question.verb is Verb.SIDESHOW for question in refused)


def _faces_blind(table: Table, seat: int) -> bool:
    """The seat is seen, and its one rival is blind."""
    status = table.status
    return (
        status[seat] is Status.SEEN and len(table.active) == 2 and status[table.after(seat)] is Status.BLIND
    )


def bet_range(table: Table, seat: int) -> range:
    """Every amount that the seat may bet, where the rules allow any amount."""
    step = 2 if table.status[seat] is Status.SEEN else 1
    return range(price(table, seat, Verb.BET), price(table, seat, Verb.RAISE) + 1, step)


def refusal(table: Table, action: Action) -> Refusal | None:
    seat, verb, amount = action
    if not 0 <= seat < len(table.status):
        return Refusal.NO_SUCH_SEAT
    if verb is Verb.WINS:
        return _result_refusal(table, action.winners)
    if verb in _QUESTIONS and not (table.rules.sideshow or table.rules.showdown):
        return Refusal.NOT_PLAYED_HERE
    if amount is not None and not (verb is Verb.BET and table.rules.any_amount):
        return Refusal.AMOUNT_NOT_ALLOWED
    if table.outcome:
        return Refusal.ROUND_OVER
    if table.comparison:
        return Refusal.RESULT_AWAITED
    if table.status[seat] is Status.FOLDED:
        return Refusal.FOLDED
    if verb is Verb.LOOK:
        return Refusal.ALREADY_SEEN if table.status[seat] is Status.SEEN else None
    if table.turn != seat:
        return Refusal.NOT_YOUR_TURN
    if verb in _ANSWERS:
        if not table.question:
            return Refusal.NOTHING_ASKED
        limited = verb is Verb.REFUSE and table.question.verb is Verb.SIDESHOW
        return Refusal.NO_REFUSALS_LEFT if limited and refusals_left(table, seat) == 0 else None
    if table.question:
        return Refusal.ANSWER_AWAITED
    return _refusal_on_turn(table, action)


def _result_refusal(table: Table, winners: tuple[int, ...]) -> Refusal | None:
    if not table.comparison:
        return Refusal.ROUND_OVER if table.outcome else Refusal.NO_RESULT_AWAITED
    if not set(winners) <= set(table.comparison.seats):
        return Refusal.NOT_COMPARED
    return Refusal.NO_SPLIT if len(winners) > 1 and table.comparison.asker is not None else None


def _refusal_on_turn(table: Table, action: Action) -> Refusal | None:
    seat, verb, amount = action
    seen = table.status[seat] is Status.SEEN
    if verb is Verb.FOLD:
        return None
    if verb is Verb.SHOWDOWN:
        if not table.rules.showdown:
            return Refusal.NOT_PLAYED_HERE
        return Refusal.ALREADY_PROPOSED if table.proposed else None
    if verb is Verb.SIDESHOW:
        return _sideshow_refusal(table, seat)
    if verb is Verb.SHOW:
        if len(table.active) != 2:
            return Refusal.SHOW_NEEDS_TWO
        if not table.rules.show_blind and _faces_blind(table, seat):
            return Refusal.SHOW_AGAINST_BLIND
    limit = table.rules.blind_limit
    if (
        limit
        and not seen
        and sum(move.action.seat == seat and move.paid > 0 for move in table.moves) >= limit
    ):
        return Refusal.BLIND_LIMIT
    if verb is Verb.RAISE and table.stake == table.rules.top_stake:
        return Refusal.CHAAL_LIMIT
    if amount is not None and amount not in bet_range(table, seat):
        return Refusal.AMOUNT_OUT_OF_RANGE
    return None


def _sideshow_refusal(table: Table, seat: int) -> Refusal | None:
    if not table.rules.sideshow:
        return Refusal.SIDESHOW_OFF
    if len(table.active) < 3:
        return Refusal.SIDESHOW_NEEDS_THREE
    if table.status[seat] is Status.BLIND:
        return Refusal.SIDESHOW_WHILE_BLIND
    if table.status[table.after(seat, -1)] is Status.BLIND:
        return Refusal.SIDESHOW_AGAINST_BLIND
    return None
