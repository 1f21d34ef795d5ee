"""Which one fact best explains the judge's advice. `text/reasons.py` puts it into words."""

from enum import Enum, auto
from typing import NamedTuple

from game.coach.judge import Judgement, Read, ends
from game.coach.outputs import BLUFFING
from game.engine.options import price
from game.engine.ranking import Category, category_of, plain_strength
from game.engine.state import Status, Table, Verb
from game.engine.variations import STANDARD


class Point(Enum):
    WAIT_BLIND = auto()
    WAIT_SEEN = auto()
    NO_BLIND_LEFT = auto()
    LOOK_TO_ANSWER = auto()
    LOOK_AT_PAIR = auto()
    LOOK_BEHIND = auto()
    LOOK_FIRST = auto()
    ALL_BLIND = auto()
    HALF_PRICE = auto()
    DEAR_TO_LOOK = auto()
    DEAR_FOR_SEEN = auto()
    LIMIT = auto()
    CHEAP_SHOW = auto()
    SETTLE = auto()
    NO_PAIR = auto()
    BEATEN = auto()
    PAYING_DOUBLE = auto()
    MORE_TO_PAY = auto()
    TOO_WEAK = auto()
    BUILD_POT = auto()
    PRESSURE = auto()
    HASTEN_LIMIT = auto()
    BLUFF = auto()
    KEEP_THEM_IN = auto()
    WORTH_PRICE = auto()
    HANG_ON = auto()
    SIDESHOW_AHEAD = auto()
    SIDESHOW_BEHIND = auto()
    KNOCK_OUT = auto()
    FREE_TEST = auto()
    KEEP_ASKER_IN = auto()
    DODGE = auto()
    FREE_SHOW = auto()
    WIN_MORE = auto()
    PLAY_ON = auto()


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


def reason_for(judgement: Judgement) -> Reason:
    table, seat, best = judgement.view.table, judgement.view.seat, judgement.best
    assert seat is not None
    blind = table.status[seat] is Status.BLIND
    if best is None:
        return Reason(Point.WAIT_BLIND) if blind else _ours(Point.WAIT_SEEN, judgement)
    if best is Verb.LOOK:
        return _look(judgement)
    if table.question:
        return _answer(judgement, table.question.verb, table.question.asker)
    if best is Verb.FOLD:
        return _fold(judgement, table, seat)
    if best is Verb.SHOW:
        splits = table.rules.show_tie == "split"
        figure, chance = (Figure.BEST, judgement.share) if splits else (Figure.OUTRIGHT, judgement.outright)
        return Reason(Point.CHEAP_SHOW if chance < 0.45 else Point.SETTLE, figure, chance)
    if ends(table, seat, best):
        return _ours(Point.LIMIT, judgement)
    if best is Verb.SHOWDOWN:
        return _ours(Point.FREE_SHOW, judgement)
    if best is Verb.SIDESHOW:
        asked = _read_of(judgement, table.after(seat, -1))
        return _theirs(Point.SIDESHOW_AHEAD if asked.ahead < 0.45 else Point.SIDESHOW_BEHIND, asked)
    return _blind_bet(judgement, table) if blind else _seen_bet(judgement, table, price(table, seat, best))


def _ours(point: Point, judgement: Judgement, rival: Read | None = None) -> Reason:
    return Reason(point, Figure.BEST, judgement.share, rival)


def _theirs(point: Point, rival: Read) -> Reason:
    return Reason(point, Figure.AHEAD, rival.ahead, rival)


def _read_of(judgement: Judgement, seat: int) -> Read:
    return next(read for read in judgement.reads if read.seat == seat)


def _threat(judgement: Judgement) -> Read | None:
    """The likeliest to be ahead, of those who have looked and paid."""
    return max((read for read in judgement.reads if read.bets), key=lambda read: read.ahead, default=None)


def _look(judgement: Judgement) -> Reason:
    table, threat = judgement.view.table, _threat(judgement)
    if table.question:
        return Reason(Point.LOOK_TO_ANSWER)
    if Verb.BET not in judgement.values:
        return Reason(Point.NO_BLIND_LEFT)
    if threat and table.rules.variation is STANDARD and threat.strong >= 0.45:
        return Reason(Point.LOOK_AT_PAIR, Figure.PAIR, threat.strong, threat)
    return _theirs(Point.LOOK_BEHIND, threat) if threat and threat.ahead >= 0.55 else Reason(Point.LOOK_FIRST)


def _answer(judgement: Judgement, question: Verb, asker: int) -> Reason:
    accepts, rival = judgement.best is Verb.ACCEPT, _read_of(judgement, asker)
    if question is Verb.SHOWDOWN:
        return _ours(
            Point.FREE_SHOW if accepts else Point.WIN_MORE if _favourite(judgement) else Point.PLAY_ON,
            judgement,
        )
    if rival.ahead < 0.45:
        return _theirs(Point.KNOCK_OUT if accepts else Point.KEEP_ASKER_IN, rival)
    return _theirs(Point.FREE_TEST if accepts else Point.DODGE, rival)


def _favourite(judgement: Judgement) -> bool:
    return judgement.share >= 0.55


def _fold(judgement: Judgement, table: Table, seat: int) -> Reason:
    threat, hand, cost = _threat(judgement), judgement.view.hand, price(table, seat, Verb.BET)
    assert hand  # a look is free, so a blind seat is never told to fold
    if threat and threat.ahead >= 0.65:
        no_pair = (
            table.rules.variation is STANDARD and category_of(plain_strength(hand)) is Category.HIGH_CARD
        )
        if no_pair and threat.strong >= 0.65:
            return Reason(Point.NO_PAIR, Figure.PAIR, threat.strong, threat)
        if judgement.share < cost / (table.pot + cost) or threat.ahead >= 0.75:
            return _theirs(Point.BEATEN, threat)
    if judgement.share < cost / (table.pot + cost):
        return _ours(Point.TOO_WEAK, judgement)
    blind = [read for read in judgement.reads if table.status[read.seat] is Status.BLIND]
    return _ours(Point.PAYING_DOUBLE, judgement, blind[0]) if blind else _ours(Point.MORE_TO_PAY, judgement)


def _blind_bet(judgement: Judgement, table: Table) -> Reason:
    seen = [read for read in judgement.reads if table.status[read.seat] is Status.SEEN]
    if judgement.best is Verb.RAISE:
        return Reason(Point.DEAR_FOR_SEEN, rival=seen[0]) if seen else Reason(Point.DEAR_TO_LOOK)
    return Reason(Point.HALF_PRICE, rival=seen[0]) if seen else Reason(Point.ALL_BLIND)


def _seen_bet(judgement: Judgement, table: Table, cost: int) -> Reason:
    if judgement.best is Verb.BET:
        if judgement.share >= 0.75:
            return _ours(Point.KEEP_THEM_IN, judgement)
        return _ours(
            Point.WORTH_PRICE if judgement.share >= cost / (table.pot + cost) else Point.HANG_ON, judgement
        )
    if _favourite(judgement):
        return _ours(Point.BUILD_POT, judgement)
    if judgement.share < BLUFFING:
        return _ours(Point.BLUFF, judgement)
    return _ours(Point.HASTEN_LIMIT if table.pot + 2 * cost >= table.rules.cap else Point.PRESSURE, judgement)
