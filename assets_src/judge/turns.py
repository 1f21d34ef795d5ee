"""The arena's compiled steps: play each table up to a network's turn, pose that turn, and play the answer.

Every turn leaves a note, which is linked to the same seat's next one. Amounts in notes are in boots.
"""

from typing import Any, NamedTuple

import numpy as np

from assets_src.judge.fast_bots import (
    AS_PERSON,
    FIRST_ROLE,
    Book,
    decide,
    draw,
    has_between,
    in_between,
    play,
)
from assets_src.judge.fast_table import OVER, FastTable, allowed, ends, price, roll, share, spot_of, start
from assets_src.judge.seating import DEALT, HANDS, UNFORCED
from assets_src.solver.compiled import compiled
from game.bots.betting import BET, FOLD, LOOK, OUT, RAISE, SEEN, SHOWDOWN, WAIT, Spot
from game.bots.learned.inputs import RIVAL_INPUTS, TABLE_INPUTS, rival_inputs, table_inputs
from game.bots.learned.mixing import RARE, considered, mix_likings
from game.coach.outputs import ALL_FOLD, ILLEGAL, PAIR_STANDING, best_choice, unit, worth
from game.coach.rivals import KIND_INPUTS

SOUND, TOLD, GREEDY, MIXED = range(4)  # how a network chooses. GREEDY is TOLD without being told
FIRST_LIKING = ALL_FOLD + 1  # in training, the Master's likings follow the judge's outputs
TABLE_SIZE, RIVAL_SIZE, KIND_SIZE = len(TABLE_INPUTS), len(RIVAL_INPUTS), len(KIND_INPUTS)
NONE, LAST = -1, -2  # as the next note: it is yet to come, or the seat's deal is over
UNTAUGHT = -1  # as a choice: its value is not learned
_TRACE = 0.7  # how far a return trusts what really followed, beside the next estimate

NOTE = np.dtype(
    [
        *((name, "i8") for name in ("owner", "choice", "next", "considered")),
        *((name, "f4") for name in ("unit", "price", "best", "expected", "obeyed", "gain", "chips")),
        ("truths", "f4", 3),  # what SHARE, OUTRIGHT and ALL_FOLD estimate
        ("target", "f4"),
        ("values", "f4", WAIT),
        ("likings", "f4", WAIT),
    ]
)


class Turns(NamedTuple):
    """One turn at each table, in the order of the roles."""

    tables: Any  # the inputs
    rivals: Any  # the inputs, a row a rival, table after table
    hands: Any  # for each of those rows, what AHEAD and STRONG estimate
    firsts: Any  # each turn's first row in `rivals`, and then the end
    bounds: Any  # each role's first turn, and then the end


class Deals(NamedTuple):
    """What the tables are dealt from. Deal n has the same cards and dice whoever plays it."""

    seatings: Any  # taken in turn
    pools: Any
    count: Any  # the deals begun so far, the most to begin, and the seed
    gains: Any  # the hero's in each deal, in boots, as far as there is room


@compiled
def _pick(t: FastTable, count: int) -> int:
    return int(roll(t) * count)


@compiled
def _deal(tables: Any, number: int, deals: Deals) -> None:
    serial = deals.count[0]
    deals.count[0] += 1
    tables[number] = deals.seatings[serial % len(deals.seatings)]
    t = tables[number]
    t.deal, t.dice = serial, np.uint64(serial + (deals.count[2] << 40))
    for _ in range(3):  # neighbouring deals must share nothing
        t.dice = (t.dice ^ t.dice >> np.uint64(29)) * np.uint64(0xBF58476D1CE4E5B9) + np.uint64(1)
    for seat in range(t.seats):
        t.pending[seat] = NONE
        if t.pool != DEALT:
            hand = deals.pools[t.pool, _pick(t, HANDS)]
            t.strength[seat], t.low[seat], t.high[seat] = hand[0], hand[1], hand[2]
    if t.pool != DEALT:
        start(t)


@compiled
def _any_choice(t: FastTable, seat: int, taught: bool) -> int:
    """Evenly among the legal choices, or among those whose value is learned; UNTAUGHT if there is none."""
    count, chosen = 0, UNTAUGHT
    for choice in range(WAIT + 1):
        if allowed(t, seat, choice) and not (taught and (choice == FOLD or ends(t, seat, choice))):
            count += 1
            chosen = choice if _pick(t, count) == 0 else chosen
    return chosen


@compiled
def _play_on(t: FastTable, book: Book, room: Any) -> bool:
    """Whether a network has a turn. A hero that explores has one out of turn now and then: to look or to wait."""
    if t.forced != UNFORCED:
        play(t, t.hero, t.forced, t.forced_paid, book)
        t.forced = UNFORCED
    while t.turn != OVER and not t.rows[t.hero, OUT] * (t.whims == 0):
        seat = t.actor = t.turn
        if t.plays_as[seat] >= FIRST_ROLE:
            return True
        idle = t.whims > 0 and not t.waited and not t.rows[t.hero, OUT] and t.plays_as[t.hero] >= FIRST_ROLE
        if idle and roll(t) < (0.03 if t.rows[t.hero, SEEN] else 0.12) / t.active:
            t.actor = t.hero
            return True
        if t.whims > 0 and not _network_is_in(t):
            break
        t.waited = 0
        choice, paid = decide(t, seat, book, room)
        if t.plays_as[seat] == AS_PERSON and t.slips > 0:
            choice, paid = _slip(t, seat, choice)
        play(t, seat, choice, paid, book)
        blind = t.turn != OVER and not t.rows[seat, OUT] + t.rows[seat, SEEN]
        if t.plays_as[seat] == AS_PERSON and blind and roll(t) < 4 * t.slips:
            play(t, seat, LOOK, 0, book)
    return False


@compiled
def _network_is_in(t: FastTable) -> bool:
    found = False
    for seat in range(t.seats):
        found |= t.plays_as[seat] >= FIRST_ROLE and not t.rows[seat, OUT]
    return found


@compiled
def _slip(t: FastTable, seat: int, choice: int) -> tuple[int, int]:
    if roll(t) < t.slips:
        choice = _any_choice(t, seat, False)
    if choice == RAISE and has_between(t) and roll(t) < 8 * t.slips:
        return BET, in_between(t, seat)
    return choice, price(t, seat, choice)


@compiled
def _close(t: FastTable, seat: int, notes: Any, following: int) -> None:
    """Ends the seat's open note, unless it has waited so long that its place has been used again."""
    serial, t.pending[seat] = t.pending[seat], following
    if serial >= 0 and notes[serial % len(notes)].owner == t.deal * 16 + seat:
        note = notes[serial % len(notes)]
        note.next, note.gain = following, (t.gain[seat] - note.chips) / t.boot
        note.truths[2] = following == LAST and t.active == 1 and not t.rows[seat, OUT]


@compiled
def advance(tables: Any, deals: Deals, notes: Any, book: Book, room: Any) -> None:
    """Brings each table to a network's turn, dealing afresh as needed. One with no deal left has actor NONE."""
    for number in range(len(tables)):
        t = tables[number]
        while t.actor == NONE or not _play_on(t, book, room):
            if t.actor != NONE:
                for seat in range(t.seats):
                    _close(t, seat, notes, LAST)
                if t.deal < len(deals.gains):
                    deals.gains[t.deal] = t.gain[t.hero] / t.boot
                t.actor = NONE
            if deals.count[0] >= deals.count[1]:
                break
            _deal(tables, number, deals)
        if t.actor != NONE:
            for seat in range(t.seats):
                if t.rows[seat, OUT] and t.pending[seat] >= 0:
                    _close(t, seat, notes, LAST)


@compiled
def pose(tables: Any, turns: Turns, order: Any, notes: Any, first: int) -> None:
    """Fills in the inputs and truths. `order` gets each turn's table; its note is number `first` onwards."""
    at = row = 0
    for role in range(len(turns.bounds) - 1):
        turns.bounds[role] = at
        for number in range(len(tables)):
            t = tables[number]
            if t.actor != NONE and t.plays_as[t.actor] == FIRST_ROLE + role:
                order[at], turns.firsts[at] = number, row
                _close(t, t.actor, notes, first + at)
                row = _pose_one(t, turns, at, row, notes[(first + at) % len(notes)])
                at += 1
    turns.bounds[-1], turns.firsts[at] = at, row


@compiled
def _pose_one(t: FastTable, turns: Turns, at: int, row: int, note: Any) -> int:
    seat, rows = t.actor, t.rows[: t.seats]
    spot = spot_of(t, seat)
    for column, value in enumerate(table_inputs(spot, rows)):
        turns.tables[at, column] = value
    note.owner, note.next, note.unit, note.chips = t.deal * 16 + seat, NONE, unit(spot), t.gain[seat]
    note.truths[0], note.truths[1] = share(t, seat, OVER), share(t, seat, seat)
    for rival in range(t.seats):
        if rival != seat and not rows[rival, OUT]:
            for column, value in enumerate(rival_inputs(spot, rows, rival)):
                turns.rivals[row, column] = value
            for column in range(KIND_SIZE):
                turns.rivals[row, RIVAL_SIZE + column] = t.told[rival, column]
            turns.hands[row, 0] = t.strength[rival] > t.strength[seat]
            turns.hands[row, 1] = t.low[rival] + t.high[rival] > 2 * PAIR_STANDING
            row += 1
    return row


@compiled
def answer(
    tables: Any, order: Any, notes: Any, outputs: Any, manner: int, learns: bool, book: Book, room: Any
) -> None:
    """One role's seats choose and play. A seat that learns explores too. `room` has two rows to work in."""
    values, chances = room[0], room[1]
    for at in range(len(order)):
        t, note = tables[order[at]], notes[at]
        seat = t.actor
        spot = spot_of(t, seat)
        for choice in range(WAIT + 1):
            values[choice] = ILLEGAL
            if allowed(t, seat, choice):
                values[choice] = worth(
                    spot, outputs[at], choice, price(t, seat, choice) / t.boot, ends(t, seat, choice)
                )
        for choice in range(WAIT):
            note.values[choice] = values[choice]
        if manner == MIXED and t.turn == seat:
            choice = _mix(t, spot, note, outputs[at, FIRST_LIKING:], 0.0 if learns else RARE, chances)
        else:
            choice = best_choice(spot, outputs[at], values, manner == SOUND)
            note.best, note.considered = values[choice], 0
        meant = choice
        if learns:
            choice = _explore(t, note, values, choice, manner)
        paid, taught = price(t, seat, choice), choice != FOLD and not ends(t, seat, choice)
        note.expected = values[WAIT] if choice == WAIT else note.values[choice]
        note.price = paid / t.boot
        note.obeyed = taught and (choice == meant or values[choice] > note.best - 0.02 * note.unit)
        if choice == RAISE and choice != meant and has_between(t) and roll(t) < 0.12:
            choice, paid, taught, note.obeyed = BET, in_between(t, seat), False, False
        note.choice, t.waited = choice if taught else UNTAUGHT, t.turn != seat
        if choice != WAIT:
            play(t, seat, choice, paid, book)


@compiled
def _mix(t: FastTable, spot: Spot, note: Any, likings: Any, rare: float, chances: Any) -> int:
    mix_likings(spot, likings, rare, chances)
    note.best = note.considered = 0
    for choice in range(WAIT):
        note.likings[choice] = likings[choice]
        if considered(spot, choice):
            note.considered |= 1 << choice
            note.best += chances[choice] * note.values[choice]
    return draw(t, chances)


@compiled
def _explore(t: FastTable, note: Any, values: Any, choice: int, manner: int) -> int:
    """Only the hero strays far, or seats would learn to play against rivals who all move at random."""
    other = _any_choice(t, t.actor, True)
    if other == UNTAUGHT or t.actor != t.hero:
        return choice
    near = np.exp(min(0.0, values[other] - note.best) / (0.06 * note.unit))
    if manner == MIXED:
        return other if roll(t) < (t.whims + 0.2 * near) * (0.4 if other == SHOWDOWN else 1) else choice
    # A fold teaches nothing, so it is worth straying from more often.
    chance = 0.5 if choice == FOLD or ends(t, t.actor, choice) else t.whims + 0.4 * near
    return other if roll(t) < chance * (0.4 if other == SHOWDOWN else 1) else choice


@compiled
def set_targets(notes: Any, first: int, last: int) -> None:
    """Each note's return: what followed, as far as the seat played as it meant to, and then the estimate."""
    for at in range(first, last):
        note = following = notes[at]
        total, trust = 0.0, 1.0
        if note.next == NONE:
            note.choice = UNTAUGHT
        while following.next != NONE and trust > 0:
            total += trust * following.gain
            if following.next == LAST:
                break
            following = notes[following.next % len(notes)]
            total += trust * following.best
            trust *= _TRACE * following.obeyed * (following.next != NONE)
            total -= trust * following.expected
        note.target = total
