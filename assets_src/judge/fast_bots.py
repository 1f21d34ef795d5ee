"""The bots at a compiled table. The characters and the model people run their own code; Mira, Arun and the Expert
are copies, which a test holds to the real ones, roll for roll."""

from functools import cache
from math import log2
from typing import Any, NamedTuple

import numpy as np
from numba.np.unsafe import ndarray

from assets_src.judge.fast_table import FastTable, allowed, apply, price, roll, spot_of
from assets_src.judge.people import Person, behave
from assets_src.solver.compiled import compiled
from game.bots.basic import ARUN, MIRA, Temperament
from game.bots.betting import (
    ACCEPT,
    BET,
    FOLD,
    LOOK,
    NO_QUESTION,
    OUT,
    RAISE,
    REFUSE,
    RISES,
    SEEN,
    SHOW,
    SIDESHOW,
    WAIT,
)
from game.bots.expert import STRATEGY_FILE
from game.bots.sharp import IN_BETWEEN
from game.bots.strategy import WHOLE, Strategy
from game.bots.thinking import Style, think

# Who plays a seat. From FIRST_ROLE on, it is one of the arena's networks.
AS_MIRA, AS_ARUN, AS_EXPERT, AS_STYLE, AS_PERSON, FIRST_ROLE = range(6)
_STYLE_SIZE, _PERSON_SIZE = len(Style._fields), len(Person._fields)
_TEMPERAMENTS = np.array([tuple(MIRA), tuple(ARUN)], "f8").view(
    [(name, "f8") for name in Temperament._fields]
)[:, 0]
to_fixed_tuple: Any = ndarray.to_fixed_tuple
_SHARED = -1  # as a line: the history has no table of its own


class Book(NamedTuple):
    """The Expert's strategy, as arrays."""

    body: Any
    starts: Any
    children: Any
    shapes: Any
    keys: Any
    edges: Any


@cache
def read_book() -> Book:
    strategy = Strategy(STRATEGY_FILE.read_bytes())
    body, shapes = (np.frombuffer(part, "u1") for part in (b"".join(strategy._body.pages), strategy._shapes))
    starts, children, keys, edges = (
        np.array(part, "i8")
        for part in (strategy._starts, strategy._children, strategy._keys, strategy.edges)
    )
    return Book(body, starts, children, shapes, keys, edges)


@compiled
def decide(t: FastTable, seat: int, book: Book, chances: Any) -> tuple[int, int]:
    """The choice, and what it pays. `chances` is room to work in."""
    kind = t.plays_as[seat]
    if kind == AS_EXPERT:
        choice = _expert(t, seat, book)
    elif kind <= AS_ARUN:
        choice = _basic(t, seat, _TEMPERAMENTS[kind], (t.low[seat] + t.high[seat]) / 2)
        choice = choice if allowed(t, seat, choice) else BET if choice == RAISE else ACCEPT
    else:
        for each in range(WAIT):
            chances[each] = 0.0
        if kind == AS_STYLE:
            think(
                Style(*to_fixed_tuple(t.traits[seat], _STYLE_SIZE)),
                spot_of(t, seat),
                t.rows[: t.seats],
                chances,
            )
        else:
            behave(
                Person(*to_fixed_tuple(t.traits[seat], _PERSON_SIZE)),
                spot_of(t, seat),
                t.rows[: t.seats],
                chances,
            )
        choice = draw(t, chances)
        if kind == AS_STYLE and choice == RAISE and has_between(t) and roll(t) < IN_BETWEEN:
            return BET, in_between(t, seat)
    return choice, price(t, seat, choice)


@compiled
def draw(t: FastTable, chances: Any) -> int:
    left, choice = roll(t), LOOK
    for each in range(WAIT):
        if chances[each] > 0 and left >= 0:
            left, choice = left - chances[each], each
    return choice


@compiled
def has_between(t: FastTable) -> bool:
    return bool(t.classic and min(2 * t.stake, t.top_stake) > t.stake + 1)


@compiled
def in_between(t: FastTable, seat: int) -> int:
    amounts = min(2 * t.stake, t.top_stake) - t.stake - 1
    return int((t.stake + 1 + int(roll(t) * amounts)) * (1 + t.rows[seat, SEEN]))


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
