"""The engine's betting, compiled, for training and measuring. A test holds it to the real engine, move by move.

A table is one numpy record, dealt by its last seat. A hand is only a strength and a standing.
"""

from inspect import isfunction
from typing import Any

import numpy as np
from numba.extending import register_jitable

from assets_src.judge import people
from assets_src.solver.compiled import compiled
from game.bots import betting, thinking
from game.bots.betting import (
    ACCEPT,
    BLIND_BETS,
    FOLD,
    FRESH_ROW,
    LOOK,
    NO_LIMIT,
    NO_QUESTION,
    OUT,
    RAISE,
    REFUSE,
    SEEN,
    SHOW,
    SHOWDOWN,
    SIDESHOW,
    SIDESHOWS_REFUSED,
    WAIT,
    Spot,
    note_free_move,
    note_payment,
    note_sideshow,
)
from game.bots.learned import inputs, mixing
from game.coach import outputs
from game.coach.rivals import KIND_INPUTS

for _module in (betting, thinking, inputs, mixing, outputs, people):
    for _shared in vars(_module).values():
        if isfunction(_shared) and _shared.__module__ == _module.__name__:
            register_jitable(_nrt=False, fastmath=True, error_model="numpy")(_shared)

MOST_SEATS, OVER = 10, -1
_RULES = ("seats", "boot", "cap", "top_stake", "blind_limit", "refusals")
_SWITCHES = ("sideshow", "show_blind", "splits", "wilds", "classic")
_PLAY = ("pot", "stake", "turn", "question", "asker", "proposed", "moves", "active", "expert_line")
# `pool` is the variation's hands, or DEALT. `hero` is the seat that is measured, and that explores in training.
_ARENA = ("pool", "hero", "deal", "actor", "waited", "forced", "forced_paid")
TABLE = np.dtype(
    [
        *((name, "i8") for name in (*_RULES, *_SWITCHES, *_PLAY, *_ARENA)),
        ("whims", "f8"),  # how often the hero explores
        ("slips", "f8"),  # how often a model person makes any move at all
        ("dice", "u8"),
        *((name, "i8", MOST_SEATS) for name in ("plays_as", "strength", "looked_early", "pending")),
        *((name, "f8", MOST_SEATS) for name in ("low", "high", "gain")),
        ("rows", "f8", (MOST_SEATS, len(FRESH_ROW))),
        ("traits", "f4", (MOST_SEATS, len(people.Person._fields))),  # a Person's or a Style's
        ("told", "f4", (MOST_SEATS, len(KIND_INPUTS))),
    ]
)
FastTable = Any  # a record of that type


@compiled
def roll(t: FastTable) -> float:
    t.dice = t.dice * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return float(t.dice >> np.uint64(11)) / 2.0**53


@compiled
def start(t: FastTable) -> None:
    t.pot, t.stake, t.active = t.seats * t.boot, t.boot, t.seats
    t.turn = t.asker = t.proposed = t.moves = t.expert_line = t.waited = 0
    t.question = NO_QUESTION
    for seat in range(t.seats):
        t.gain[seat], t.looked_early[seat] = -t.boot, 0
        for column in range(len(FRESH_ROW)):
            t.rows[seat, column] = FRESH_ROW[column]


@compiled
def after(t: FastTable, seat: int, step: int) -> int:
    while True:
        seat = (seat + step) % t.seats
        if not t.rows[seat, OUT]:
            return int(seat)


@compiled
def price(t: FastTable, seat: int, choice: int) -> int:
    if choice in (LOOK, FOLD) or choice >= SHOWDOWN:
        return 0
    seen = t.rows[seat, SEEN] > 0
    if choice == RAISE:
        return int(min(2 * t.stake, t.top_stake) * (1 + seen))
    doubled = choice == SHOW and seen and not t.rows[after(t, seat, 1), SEEN]
    return int(t.stake * (1 + seen) * (1 + doubled))


@compiled
def allowed(t: FastTable, seat: int, choice: int) -> bool:
    seen = t.rows[seat, SEEN] > 0
    if choice == LOOK:
        return not seen
    if t.turn != seat or choice == WAIT:
        return bool(t.turn != seat and choice == WAIT)
    if choice == REFUSE and t.question == SIDESHOW:
        return bool(t.refusals == NO_LIMIT or t.rows[seat, SIDESHOWS_REFUSED] < t.refusals)
    if choice == RAISE and t.stake >= t.top_stake:
        return False
    if t.question != NO_QUESTION or choice >= ACCEPT:
        return bool(t.question != NO_QUESTION and choice >= ACCEPT)
    if choice == FOLD:
        return True
    if choice == SHOWDOWN:
        return bool(t.classic and not t.proposed)
    if choice == SIDESHOW:
        return bool(t.sideshow and t.active > 2 and seen and t.rows[after(t, seat, -1), SEEN] > 0)
    if choice == SHOW and (
        t.active > 2 or (seen and not t.show_blind and not t.rows[after(t, seat, 1), SEEN])
    ):
        return False
    return bool(seen or not 0 < t.blind_limit <= t.rows[seat, BLIND_BETS])


@compiled
def ends(t: FastTable, seat: int, choice: int) -> bool:
    if choice == ACCEPT:
        return bool(t.question == SHOWDOWN and after(t, seat, 1) == t.asker)
    return bool(choice == SHOW or t.pot + price(t, seat, choice) >= t.cap)


@compiled
def apply(t: FastTable, seat: int, choice: int, paid: int) -> None:
    t.moves += 1
    if paid:
        note_payment(t.rows[: t.seats], seat, choice, paid / t.boot, t.stake / t.boot, t.pot / t.boot)
        t.pot += paid
        t.gain[seat] -= paid
        t.stake = paid // 2 if t.rows[seat, SEEN] else paid
        t.turn, t.proposed = after(t, seat, 1), 0
        if choice == SHOW or t.pot >= t.cap:
            _settle(t, seat if choice == SHOW and not t.splits else OVER)
        elif choice == SIDESHOW:
            t.question, t.asker, t.turn = SIDESHOW, seat, after(t, seat, -1)
        return
    note_free_move(t.rows[seat], choice, t.question)
    if choice == FOLD:
        _leave(t, seat)
    elif choice == SHOWDOWN:
        t.question, t.asker, t.turn = SHOWDOWN, seat, after(t, seat, 1)
    elif choice != LOOK:
        _answer(t, seat, choice)


@compiled
def _answer(t: FastTable, seat: int, choice: int) -> None:
    question, t.question = t.question, NO_QUESTION
    if question == SIDESHOW and choice == ACCEPT:
        loser = seat if t.strength[t.asker] > t.strength[seat] else t.asker
        note_sideshow(t.rows[seat + t.asker - loser], t.rows[loser])
        _leave(t, t.asker)
    elif question == SIDESHOW:
        t.turn = after(t, t.asker, 1)
    elif choice == REFUSE:
        t.turn, t.proposed = t.asker, 1
    elif after(t, seat, 1) == t.asker:
        _settle(t, OVER)
    else:
        t.question, t.turn = SHOWDOWN, after(t, seat, 1)


@compiled
def _leave(t: FastTable, on_turn: int) -> None:
    t.active -= 1
    t.turn, t.proposed = after(t, on_turn, 1), 0
    if t.active == 1:
        _settle(t, OVER)


@compiled
def share(t: FastTable, seat: int, loses_ties: int) -> float:
    """The seat's part of the pot, were all to show."""
    sharing = 1
    for other in range(t.seats):
        if other != seat and not t.rows[other, OUT] and t.strength[other] >= t.strength[seat]:
            if t.strength[other] > t.strength[seat] or seat == loses_ties:
                return 0.0
            sharing += other != loses_ties
    return 1 / sharing


@compiled
def _settle(t: FastTable, loses_ties: int) -> None:
    t.turn = OVER
    for seat in range(t.seats):
        if not t.rows[seat, OUT]:
            t.gain[seat] += t.pot * share(t, seat, loses_ties)


@compiled
def spot_of(t: FastTable, seat: int) -> Spot:
    seen, legal = t.rows[seat, SEEN], 0
    for choice in range(WAIT + 1):
        legal |= allowed(t, seat, choice) << choice
    return Spot(
        seat, t.seats, t.turn, legal, t.question, t.asker, t.proposed > 0, t.moves, t.pot / t.boot,
        t.stake / t.boot, seen * t.low[seat], seen * t.high[seat], t.cap / t.boot, t.top_stake / t.boot,
        t.blind_limit, t.refusals, t.sideshow > 0, t.classic > 0, t.show_blind > 0, t.splits > 0, t.wilds > 0,
    )  # fmt: skip
