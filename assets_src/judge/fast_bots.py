"""The bots, compiled, for training alone. A test holds each to the real one, roll for roll."""

from math import log2
from typing import Any, NamedTuple

import numpy as np

from assets_src.judge.fast_table import FastTable, allowed, apply, price, roll
from assets_src.solver.compiled import compiled
from game.bots.basic import ARUN, MIRA, Temperament
from game.bots.expert import STRATEGY_FILE
from game.bots.sharp import STYLES, Style
from game.bots.strategy import WHOLE, Strategy
from game.coach.inputs import (
    ACCEPT,
    BET,
    BLIND_BETS,
    FOLD,
    LOOK,
    NO_QUESTION,
    OUT,
    RAISE,
    REFUSE,
    RISES,
    SEEN,
    SHOW,
    SHOWDOWN,
    SIDESHOW,
    WEIGHT,
)
from game.coach.rivals import KINDS

PERSON, EXPERT, FIRST_BASIC, FIRST_SHARP = map(KINDS.index, ("person", "expert", "mira", "kabir"))
_TEMPERAMENTS = np.array([tuple(MIRA), tuple(ARUN)], "f8").view(
    [(name, "f8") for name in Temperament._fields]
)[:, 0]
_STYLES = np.array(list(STYLES.values()), "f8").view([(name, "f8") for name in Style._fields])[:, 0]
_SHARED = -1  # as a line: the history has no table of its own


class Book(NamedTuple):
    """The Expert's strategy, as arrays."""

    body: Any
    starts: Any
    children: Any
    shapes: Any
    keys: Any
    edges: Any


def read_book() -> Book:
    strategy = Strategy(STRATEGY_FILE.read_bytes())
    body, shapes = (np.frombuffer(part, "u1") for part in (b"".join(strategy._body.pages), strategy._shapes))
    starts, children, keys, edges = (
        np.array(part, "i8")
        for part in (strategy._starts, strategy._children, strategy._keys, strategy.edges)
    )
    return Book(body, starts, children, shapes, keys, edges)


@compiled
def decide(t: FastTable, seat: int, book: Book) -> tuple[int, int]:
    """The choice, and what it pays."""
    kind, share = t.plays_as[seat], (t.low[seat] + t.high[seat]) / 2
    if kind == EXPERT:
        choice = _expert(t, seat, book)
    elif kind < FIRST_SHARP:
        choice = _basic(t, seat, _TEMPERAMENTS[kind - FIRST_BASIC], share)
    else:
        choice = _sharp(t, seat, _STYLES[kind - FIRST_SHARP], share)
        if choice == RAISE and t.classic and t.stake > 1 and roll(t) < 0.4:
            return BET, in_between(t, seat)
    return choice, price(t, seat, choice)


@compiled
def in_between(t: FastTable, seat: int) -> int:
    return int((t.stake + 1 + int(roll(t) * (t.stake - 1))) * (1 + t.rows[seat, SEEN]))


@compiled
def play(t: FastTable, seat: int, choice: int, paid: int, book: Book) -> None:
    """`apply`, and the Expert's place in its strategy. It counts a look out of turn at the looker's turn."""
    if not t.classic:
        if choice == LOOK and t.turn != seat:
            t.looked_early[seat] = 1
        else:
            _catch_up(t, seat, book)
            _follow(t, book, _step_index(t, seat, choice))
    apply(t, seat, choice, paid)


@compiled
def _catch_up(t: FastTable, seat: int, book: Book) -> None:
    if t.looked_early[seat]:
        _follow(t, book, _step_index(t, seat, LOOK))
        t.looked_early[seat] = 0


@compiled
def _standing_in_tree(t: FastTable, seat: int) -> int:
    row = t.rows[seat]
    return 3 if row[OUT] else 0 if t.looked_early[seat] or not row[SEEN] else 1 + int(row[RISES] > 0)


@compiled
def _steps(t: FastTable, seat: int) -> tuple[bool, bool]:
    """Whether the Expert's tree has a show here, and a look."""
    blind = _standing_in_tree(t, seat) == 0
    all_seen = _standing_in_tree(t, 0) * _standing_in_tree(t, 1) * _standing_in_tree(t, 2) > 0
    return t.active == 2 and (blind or all_seen), blind


@compiled
def _step_index(t: FastTable, seat: int, choice: int) -> int:
    shows, looks = _steps(t, seat)
    if choice in (FOLD, RAISE):
        return int(choice == RAISE)
    return 2 if choice == SHOW else 2 + shows + (looks and choice == BET)


@compiled
def _follow(t: FastTable, book: Book, index: int) -> None:
    line = t.expert_line
    if line == _SHARED or not book.shapes[line] >> index & 1:
        t.expert_line = _SHARED
        return
    t.expert_line = book.children[line]
    for earlier in range(index):
        t.expert_line += book.shapes[line] >> earlier & 1


@compiled
def _count_below(values: Any, limit: int) -> int:
    low, high = 0, len(values)
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if values[middle] < limit else (low, middle)
    return low


@compiled
def _expert(t: FastTable, seat: int, book: Book) -> int:
    _catch_up(t, seat, book)
    table = t.expert_line
    if table == _SHARED:
        key = seat << 16 | t.stake << 8 | t.pot
        for other in range(3):
            key |= _standing_in_tree(t, other) << 22 - 2 * other
        table = len(book.shapes) - len(book.keys) + _count_below(book.keys, key)
    shows, blind = _steps(t, seat)
    at = book.starts[table] + (0 if blind else _count_below(book.edges, t.strength[seat] + 1))
    left = int(roll(t) * WHOLE)
    for choice in (FOLD, RAISE, SHOW, LOOK):
        if (choice != SHOW or shows) and (choice != LOOK or blind):
            left -= int(book.body[at])
            at += 1 if blind else len(book.edges) + 1
            if left < 0:
                return choice
    return BET


@compiled
def _basic(t: FastTable, seat: int, own: Any, share: float) -> int:
    seen, nerves = t.rows[seat, SEEN], int(log2(t.stake // t.boot + 0.5))
    if t.question != NO_QUESTION:
        willing = (share < own.strong or roll(t) < 0.4) if seen else roll(t) < 0.5
        return ACCEPT if willing else REFUSE
    if not seen:
        if roll(t) < own.curiosity + 0.1 * nerves + 0.04 * t.moves / t.seats or not allowed(t, seat, BET):
            return LOOK
        if roll(t) < 0.08 and allowed(t, seat, SHOW):
            return SHOW
        return RAISE if roll(t) < own.blind_raise else BET
    caution = 1 - 0.88**nerves
    if share < own.weak + (1 - own.weak) * caution:
        return FOLD if roll(t) >= own.bluffs else RAISE if roll(t) < 0.5 else BET
    strong = share > own.strong + (1 - own.strong) * caution / 2
    if roll(t) < (own.shows / 4 if strong else own.shows):
        for choice in (SHOW, SIDESHOW):
            if allowed(t, seat, choice):
                return choice
    return RAISE if roll(t) < (own.raises if strong else own.bluffs / 2) else BET


@compiled
def _sharp(t: FastTable, seat: int, style: Any, share: float) -> int:
    if t.question != NO_QUESTION and style.secretive:
        return REFUSE
    weight = stakes = stubborn = 0.0
    chance = if_called = 1.0
    for rival in range(t.seats):
        row = t.rows[rival]
        if rival != seat and not row[OUT]:
            weight, stakes = weight + row[WEIGHT], stakes + 1 + row[SEEN]
            stubborn = max(stubborn, row[BLIND_BETS] * (1 - row[SEEN]))
            chance *= _beats(style, share, row[WEIGHT])
            if_called *= _beats(style, share, row[WEIGHT] + 1.5 * row[SEEN])
    if not t.rows[seat, SEEN]:
        return _sharp_blind(t, seat, style, 1 / (1 + weight), stakes)
    our_part = 2 / (2 + stakes)
    if t.question == SHOWDOWN:
        return ACCEPT if chance < our_part + 0.05 else REFUSE
    if t.question == SIDESHOW:
        bluffing = _beats(style, share, t.rows[t.asker, WEIGHT]) < 0.15 and roll(t) < 2 * style.bluffs
        return ACCEPT if style.loves_sideshows or not (if_called > our_part + 0.1 or bluffing) else REFUSE

    cost, show, room = 2 * t.stake, price(t, seat, SHOW), t.cap - t.pot
    to_come = min((1.5 + 0.5 * (t.active - 1) + stubborn**2 / 2) * cost / our_part, room + cost / 2)
    needed = cost / (t.pot + cost) if cost >= room else max(cost, to_come * our_part) / (t.pot + to_come)
    may_show = allowed(t, seat, SHOW) and not (show > cost and show / (t.pot + show) > needed)
    may_ask = allowed(t, seat, SIDESHOW)
    needed = show / (t.pot + show) if may_show else needed
    if style.impatient and may_show and chance > needed:
        return SHOW
    if style.loves_sideshows and may_ask and chance > needed / 2.5 and if_called < 0.7:
        return SIDESHOW
    if if_called > our_part + style.raise_margin:
        return BET if 2 * cost >= room or roll(t) < style.slow_plays else RAISE
    stays = chance > needed + style.margin
    if not stays and weight < 4.5 and stubborn < 3 and 12 * t.stake < room and roll(t) < style.bluffs:
        return RAISE
    proposes = chance > needed / 2 and (
        style.sociable > 0 or (t.pot >= 30 * t.boot and not style.secretive and roll(t) < 0.15)
    )
    if proposes and allowed(t, seat, SHOWDOWN):
        return SHOWDOWN
    if not stays:
        return FOLD
    if may_show and if_called <= our_part:
        return SHOW
    return SIDESHOW if may_ask and roll(t) < style.sideshows else BET


@compiled
def _beats(style: Any, share: float, weight: float) -> float:
    return float(style.doubt * share + (1 - style.doubt) * share**weight)


@compiled
def _sharp_blind(t: FastTable, seat: int, style: Any, chance: float, stakes: float) -> int:
    worth_it = chance * (1 + stakes) > style.blind_return
    roomy = t.pot + 10 * t.stake < min(t.cap, 128 * t.boot)
    if t.question != NO_QUESTION:
        return REFUSE if worth_it and roomy else ACCEPT
    if not roomy or not allowed(t, seat, BET):
        return LOOK
    if style.impatient and worth_it and allowed(t, seat, SHOW):
        return SHOW
    if worth_it and roll(t) < style.stays_blind:
        return RAISE if t.stake < 4 * t.boot and roll(t) < style.blind_raise else BET
    shows = t.pot < 6 * t.stake and chance > 0.3 and roll(t) < 0.3 and allowed(t, seat, SHOW)
    return SHOW if shows else LOOK
