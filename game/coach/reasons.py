"""The true facts that explain the judge's advice, the most telling first. `text/reasons.py` puts them into words."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from game.bots.standing import standing
from game.coach.judge import Judgement, Read, ends
from game.coach.outputs import BLUFFING
from game.engine.options import price
from game.engine.orders import REVERSED, USUAL
from game.engine.ranking import Category
from game.engine.state import Status, Table, Verb
from game.engine.strength import played
from game.engine.variations import STANDARD

FAVOURITE, SAFE = 0.55, 0.75  # chances that the hand is best
_CROWD = 3  # rivals


class Point(Enum):
    WAIT_BLIND = auto()
    WAIT_AND_WATCH = auto()
    WAIT_TO_CHOOSE = auto()
    WAIT_SEEN = auto()
    NO_BLIND_LEFT = auto()
    LOOK_TO_ANSWER = auto()
    LOOK_AT_PAIR = auto()
    LOOK_BEHIND = auto()
    LOOK_AT_STAKE = auto()
    LOOK_IN_CROWD = auto()
    LOOK_FIRST = auto()
    LOOK_FOR_PAIR = auto()
    LOOK_TO_PLAN = auto()
    ALL_BLIND = auto()
    HALF_PRICE = auto()
    CANNOT_BE_SHOWN = auto()
    BLIND_ODDS = auto()
    NO_ALARM = auto()
    LOOK_LATER = auto()
    DEAR_TO_LOOK = auto()
    DEAR_FOR_SEEN = auto()
    CHEAP_RAISE = auto()
    LIMIT = auto()
    CHEAP_SHOW = auto()
    MIDDLING_SHOW = auto()
    SETTLE = auto()
    NO_PAIR = auto()
    BEATEN = auto()
    COMMON_HERE = auto()
    HIGH_IN_MUFLIS = auto()
    OUTBET = auto()
    OUTNUMBERED = auto()
    BELOW_AVERAGE = auto()
    TOO_WEAK = auto()
    PAYING_DOUBLE = auto()
    MORE_TO_PAY = auto()
    SAVE_CHIPS = auto()
    FREE_EXIT = auto()
    STILL_AHEAD = auto()
    AGAINST_BLIND = auto()
    BUILD_POT = auto()
    CHARGE_THEM = auto()
    AHEAD_OF_EACH = auto()
    PRESSURE = auto()
    HASTEN_LIMIT = auto()
    BLUFF = auto()
    SLOW_BLUFF = auto()
    TOP_CHAAL = auto()
    KEEP_THEM_IN = auto()
    WORTH_PRICE = auto()
    STAY_CHEAPLY = auto()
    ENOUGH_TO_STAY = auto()
    SIDESHOW_AHEAD = auto()
    SIDESHOW_BEHIND = auto()
    SIDESHOW_FOR_CHAAL = auto()
    MUST_ACCEPT = auto()
    KNOCK_OUT = auto()
    FREE_TEST = auto()
    KEEP_ASKER_IN = auto()
    DODGE = auto()
    FREE_SHOW = auto()
    WIN_MORE = auto()
    PLAY_ON = auto()


_PAYING = {Verb.BET, Verb.RAISE, Verb.SHOW, Verb.SIDESHOW}
_RULES_OUT = {
    Point.TOO_WEAK: _PAYING,
    Point.SAVE_CHIPS: _PAYING,
    Point.MIDDLING_SHOW: {Verb.FOLD, Verb.RAISE},
    Point.WORTH_PRICE: {Verb.FOLD},
    Point.STAY_CHEAPLY: {Verb.RAISE},
    Point.BLIND_ODDS: {Verb.FOLD},
}


class Figure(Enum):
    """What a reason's chance is the chance of."""

    BEST = auto()  # ours is the best hand, a tie being shared
    OUTRIGHT = auto()  # ours beats every other
    AHEAD = auto()  # the rival's beats ours
    PAIR = auto()  # the rival's is a pair or better


class Reason(NamedTuple):
    point: Point
    figure: Figure | None = None
    chance: float = 0.0
    rival: Read | None = None  # whom it names


def reasons_for(judgement: Judgement, allowed: Verb | None = None) -> list[Reason]:
    """At least one. None of them speaks against a move that is nearly as good, or against the `allowed` one."""
    fine = {allowed, *judgement.near}
    return [reason for reason in _reasons(judgement) if not fine & _RULES_OUT.get(reason.point, set())]


def reason_for(judgement: Judgement) -> Reason:
    return reasons_for(judgement)[0]


def second_choice(judgement: Judgement) -> Verb | None:
    """A move that is nearly as good, and that a teacher would mention: no bluff, blind raise or unseen fold."""
    if not judgement.view.hand:
        return next((verb for verb in judgement.near if verb not in (Verb.FOLD, Verb.RAISE)), None)
    return next((verb for verb in judgement.near if not is_bluff(judgement, verb)), None)


def flatters(judgement: Judgement) -> bool:
    """The hand has a fine name, and would be far safer in the standard game."""
    table, hand = judgement.view.table, judgement.view.hand
    if not hand or judgement.share >= FAVOURITE or not table.rules.variation.is_wild:
        return False
    counted = played(hand, table.rules, table.joker)
    return counted.order is USUAL and counted.category >= Category.COLOUR and standing(hand, table) >= 0.55


def raises_faced(judgement: Judgement) -> int:
    """Made by rivals who had looked."""
    table, seat, _hands = judgement.view
    return sum(move.raised and move.seen and move.action.seat != seat for move in table.moves)


def break_even(table: Table, cost: int) -> float:
    """How often a payment must take the pot to pay for itself."""
    return cost / (table.pot + cost)


def cost_of(judgement: Judgement, verb: Verb | None) -> int:
    table, seat, _hands = judgement.view
    return price(table, seat, verb) if verb and seat is not None else 0


def is_bluff(judgement: Judgement, verb: Verb | None) -> bool:
    """A seen bet that the hand's own chance does not pay for."""
    needed = break_even(judgement.view.table, cost_of(judgement, verb))
    bets = verb in (Verb.BET, Verb.RAISE) and judgement.view.hand is not None
    return bets and judgement.share < min(BLUFFING, needed) and not _ahead_of_each(judgement)


def _reasons(judgement: Judgement) -> Iterator[Reason]:
    table, seat, best = judgement.view.table, judgement.view.seat, judgement.best
    assert seat is not None
    blind = table.status[seat] is Status.BLIND
    if best is None and blind:
        yield from map(Reason, (Point.WAIT_BLIND, Point.WAIT_AND_WATCH, Point.WAIT_TO_CHOOSE))
    elif best is None:
        yield _ours(Point.WAIT_SEEN, judgement)
    elif best is Verb.LOOK:
        yield from _look(judgement, table)
    elif table.question:
        yield _answer(judgement, table.question.verb, table.question.asker)
    elif best is Verb.FOLD:
        yield from _fold(judgement, table)
    elif best is Verb.SHOW:
        yield from _show(judgement, table)
    elif ends(table, seat, best):
        yield _ours(Point.LIMIT, judgement)
    elif best is Verb.SHOWDOWN:
        yield _ours(Point.FREE_SHOW, judgement)
    elif best is Verb.SIDESHOW:
        asked = read_of(judgement, table.after(seat, -1))
        yield _theirs(Point.SIDESHOW_AHEAD if asked.ahead < 0.35 else Point.SIDESHOW_BEHIND, asked)
        yield Reason(Point.SIDESHOW_FOR_CHAAL, rival=asked)
    elif blind:
        yield from _blind_bet(judgement, table)
    elif is_bluff(judgement, best):
        works = best is Verb.RAISE and (judgement.all_fold or 0) > break_even(table, cost_of(judgement, best))
        yield Reason(Point.BLUFF, chance=judgement.all_fold or 0) if works else Reason(Point.SLOW_BLUFF)
    else:
        yield from _raise(judgement, table) if best is Verb.RAISE else _chaal(judgement, table)


def _ours(point: Point, judgement: Judgement, rival: Read | None = None) -> Reason:
    return Reason(point, Figure.BEST, judgement.share, rival)


def _theirs(point: Point, rival: Read) -> Reason:
    return Reason(point, Figure.AHEAD, rival.ahead, rival)


def read_of(judgement: Judgement, seat: int) -> Read:
    return next(read for read in judgement.reads if read.seat == seat)


def _threat(judgement: Judgement) -> Read | None:
    """The likeliest to be ahead, of those who have looked and paid."""
    return max((read for read in judgement.reads if read.bets), key=lambda read: read.ahead, default=None)


def _those(judgement: Judgement, status: Status) -> list[Read]:
    return [read for read in judgement.reads if judgement.view.table.status[read.seat] is status]


def _ahead_of_each(judgement: Judgement) -> bool:
    return len(judgement.reads) > 1 and all(read.ahead < 0.4 for read in judgement.reads)


def _worth_its_price(judgement: Judgement, table: Table) -> bool:
    return judgement.share >= break_even(table, cost_of(judgement, Verb.BET))


def _look(judgement: Judgement, table: Table) -> Iterator[Reason]:
    if table.question:
        yield Reason(Point.LOOK_TO_ANSWER)
        return
    threat, plain = _threat(judgement), table.rules.variation is STANDARD
    if Verb.BET not in judgement.values:
        yield Reason(Point.NO_BLIND_LEFT)
    if threat and plain and threat.strong >= 0.45:
        yield Reason(Point.LOOK_AT_PAIR, Figure.PAIR, threat.strong, threat)
    if threat and threat.ahead >= 0.55:
        yield _theirs(Point.LOOK_BEHIND, threat)
    if table.stake > table.rules.boot and Verb.BET in judgement.values:
        yield Reason(Point.LOOK_AT_STAKE)
    if len(judgement.reads) >= _CROWD:
        yield _ours(Point.LOOK_IN_CROWD, judgement)
    yield Reason(Point.LOOK_FIRST)
    if plain:
        yield Reason(Point.LOOK_FOR_PAIR)
    yield Reason(Point.LOOK_TO_PLAN)


def _answer(judgement: Judgement, question: Verb, asker: int) -> Reason:
    accepts, rival = judgement.best is Verb.ACCEPT, read_of(judgement, asker)
    if question is Verb.SHOWDOWN:
        refusal = Point.WIN_MORE if judgement.share >= 0.45 or _ahead_of_each(judgement) else Point.PLAY_ON
        return _ours(Point.FREE_SHOW if accepts else refusal, judgement)
    if Verb.REFUSE not in judgement.values:
        return Reason(Point.MUST_ACCEPT)
    if accepts:
        return _theirs(Point.KNOCK_OUT if rival.ahead < 0.35 else Point.FREE_TEST, rival)
    return _theirs(Point.KEEP_ASKER_IN if rival.ahead < 0.45 else Point.DODGE, rival)


def _fold(judgement: Judgement, table: Table) -> Iterator[Reason]:
    threat, hand, rules = _threat(judgement), judgement.view.hand, table.rules
    assert hand  # a look is free, so a blind seat is never told to fold
    counted, beats = played(hand, rules, table.joker), standing(hand, table)
    no_pair, plain = counted.category is Category.HIGH_CARD, rules.variation is STANDARD
    if counted.order is USUAL and not no_pair and beats < 0.55:
        yield Reason(Point.COMMON_HERE, chance=beats)
    if counted.order is REVERSED and beats < 0.45:
        yield Reason(Point.HIGH_IN_MUFLIS, chance=beats)
    if threat and threat.ahead >= 0.65:
        if plain and no_pair and threat.strong >= 0.55:
            yield Reason(Point.NO_PAIR, Figure.PAIR, threat.strong, threat)
        yield _theirs(Point.BEATEN, threat)
    if beats >= 0.55 and judgement.share < 0.35:
        if raises_faced(judgement) > 1:
            yield _ours(Point.OUTBET, judgement)
        elif len(judgement.reads) > 1:
            yield _ours(Point.OUTNUMBERED, judgement)
    if not _worth_its_price(judgement, table):
        yield _ours(Point.TOO_WEAK, judgement)
    else:
        yield from (
            _ours(Point.PAYING_DOUBLE, judgement, read) for read in _those(judgement, Status.BLIND)[:1]
        )
        if Verb.SHOW not in judgement.values:
            yield _ours(Point.MORE_TO_PAY, judgement)
    if plain and beats < 0.45:
        yield Reason(Point.BELOW_AVERAGE, chance=1 - beats)
    yield _ours(Point.SAVE_CHIPS, judgement)
    yield _ours(Point.FREE_EXIT, judgement)


def _show(judgement: Judgement, table: Table) -> Iterator[Reason]:
    splits = table.rules.show_tie == "split"
    figure, chance = (Figure.BEST, judgement.share) if splits else (Figure.OUTRIGHT, judgement.outright)
    if judgement.view.hand and 0.35 <= chance < SAFE and Verb.RAISE in judgement.values:
        yield Reason(Point.MIDDLING_SHOW, figure, chance)
    yield Reason(Point.CHEAP_SHOW if chance < 0.45 else Point.SETTLE, figure, chance)


def _blind_bet(judgement: Judgement, table: Table) -> Iterator[Reason]:
    seen = _those(judgement, Status.SEEN)
    if judgement.best is Verb.RAISE:
        yield Reason(Point.DEAR_FOR_SEEN, rival=seen[0]) if seen else Reason(Point.DEAR_TO_LOOK)
        yield Reason(Point.CHEAP_RAISE)
        return
    yield Reason(Point.HALF_PRICE, rival=seen[0]) if seen else Reason(Point.ALL_BLIND)
    if seen and len(judgement.reads) == 1 and not table.rules.show_blind:
        yield Reason(Point.CANNOT_BE_SHOWN, rival=seen[0])
    if _worth_its_price(judgement, table):
        yield _ours(Point.BLIND_ODDS, judgement)
    if table.moves and table.stake == table.rules.boot:
        yield Reason(Point.NO_ALARM)
    yield Reason(Point.LOOK_LATER)


def _standing_out(judgement: Judgement) -> Iterator[Reason]:
    """What is unusual about the company in which a good hand finds itself."""
    threat = _threat(judgement)
    if judgement.share >= FAVOURITE and threat and threat.raised:
        yield _ours(Point.STILL_AHEAD, judgement, threat)
    if judgement.share >= FAVOURITE and not _those(judgement, Status.SEEN):
        yield _ours(Point.AGAINST_BLIND, judgement)


def _raise(judgement: Judgement, table: Table) -> Iterator[Reason]:
    for_value = judgement.share >= (FAVOURITE if len(judgement.reads) == 1 else 0.45)
    yield from _standing_out(judgement)
    if for_value:
        yield _ours(Point.BUILD_POT, judgement)
        yield _ours(Point.CHARGE_THEM, judgement)
    if _ahead_of_each(judgement):
        yield Reason(Point.AHEAD_OF_EACH)
    if not for_value:
        near_limit = table.pot + 2 * cost_of(judgement, Verb.RAISE) >= table.rules.cap
        yield _ours(Point.HASTEN_LIMIT if near_limit else Point.PRESSURE, judgement)


def _chaal(judgement: Judgement, table: Table) -> Iterator[Reason]:
    if judgement.share >= SAFE:
        yield _ours(Point.KEEP_THEM_IN if Verb.RAISE in judgement.values else Point.TOP_CHAAL, judgement)
    if _worth_its_price(judgement, table):
        yield _ours(Point.WORTH_PRICE, judgement)
    yield from _standing_out(judgement)
    if FAVOURITE <= judgement.share < SAFE and Verb.RAISE in judgement.values:
        yield _ours(Point.KEEP_THEM_IN, judgement)
    if judgement.share < 0.45:
        yield _ours(Point.STAY_CHEAPLY, judgement)
    if judgement.share < SAFE:
        yield _ours(Point.ENOUGH_TO_STAY, judgement)
