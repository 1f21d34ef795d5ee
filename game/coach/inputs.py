"""What the judge's network is told about a position. Amounts are in boots.

The trainer compiles these same functions with numba, so they keep to numbers, tuples and rows of numbers.
"""

from math import log, log2
from typing import NamedTuple

# A seat's choices: the engine's, in its order, and waiting for the turn.
LOOK, BET, RAISE, FOLD, SHOW, SIDESHOW, SHOWDOWN, ACCEPT, REFUSE, WAIT = range(10)
NO_QUESTION = -1

# Each seat has a row that sums up its public moves.
SEEN, OUT, WEIGHT, NEWS, BLIND_BETS, BLIND_RISES, BETS, RISES, LAST_RISE, LAST_PRICE = range(10)
BET_STAKE, RAISE_STAKE, BET_FACED, RAISE_FACED, SHOWS_PASSED, SIDESHOWS_ASKED = range(10, 16)
SIDESHOWS_REFUSED, SIDESHOWS_WON, SHOWDOWNS_ASKED, SHOWDOWNS_REFUSED, SHOWDOWNS_AGREED = range(16, 21)
FRESH_ROW = tuple(float(column in (WEIGHT, NEWS)) for column in range(21))

Row = list[float]
Inputs = tuple[float, ...]


class Spot(NamedTuple):
    """All else that one seat knows."""

    seat: int
    turn: int
    question: int  # SIDESHOW, SHOWDOWN or NO_QUESTION
    asker: int
    proposed: bool
    moves: int
    pot: float
    stake: float
    low: float  # the share of hands that the seat's own beats; 0 while blind
    high: float  # the share that it beats or ties
    cap: float
    blind_limit: int
    sideshow: bool
    show_blind: bool
    splits: bool  # a tied show splits the pot
    wilds: bool


def note_payment(rows: list[Row], seat: int, choice: int, paid: float, stake: float, pot: float) -> None:
    """WEIGHT follows `bots/reading.py`, since that is how the sharp bots see each seat."""
    row = rows[seat]
    if not row[SEEN]:
        row[BLIND_BETS] += 1
        row[BLIND_RISES] += paid / stake - 1
        return
    raises = faced = others = blind = 0.0
    for other in range(len(rows)):
        raises += rows[other][RISES]
        if other != seat and not rows[other][OUT]:
            faced += rows[other][WEIGHT]
            others += 1
            blind += 1 - rows[other][SEEN]
    rise = paid / (2 * stake) - 1
    nerve = (0.7 + paid / (pot + paid)) * (1 + 0.3 * min(raises, 4.0))
    row[WEIGHT] += (1.1 + 2.3 * rise) * nerve * row[NEWS]
    row[NEWS] *= 0.6
    row[BETS] += 1
    row[RISES] += rise
    row[LAST_RISE] = min(1.0, 4 * rise)
    row[LAST_PRICE] = 2 * stake / (pot + 2 * stake)
    row[BET_STAKE], row[BET_FACED] = 1 + log2(stake), log(faced)
    if rise:
        row[RAISE_STAKE], row[RAISE_FACED] = row[BET_STAKE], row[BET_FACED]
    row[SHOWS_PASSED] += others == 1 and not blind
    row[SIDESHOWS_ASKED] += choice == SIDESHOW


def note_free_move(row: Row, choice: int, question: int) -> None:
    if choice == LOOK:
        row[SEEN] = 1.0
    elif choice == FOLD:
        row[OUT] = 1.0
    elif choice == SHOWDOWN:
        row[SHOWDOWNS_ASKED] += row[SEEN]
    elif choice == REFUSE and row[SEEN]:
        row[WEIGHT] += 1.1 * row[NEWS]
        row[SIDESHOWS_REFUSED if question == SIDESHOW else SHOWDOWNS_REFUSED] += 1
    elif choice == ACCEPT and question == SHOWDOWN:
        row[SHOWDOWNS_AGREED] += row[SEEN]


def note_sideshow(winner: Row, loser: Row) -> None:
    winner[WEIGHT] += loser[WEIGHT]
    winner[SIDESHOWS_WON] += 1
    loser[OUT] = 1.0


def flag(holds: bool) -> float:
    return 1.0 if holds else 0.0


def table_inputs(spot: Spot, rows: list[Row]) -> Inputs:
    own, share = rows[spot.seat], (spot.low + spot.high) / 2
    rivals = seen = weight = raises = 0.0
    for seat in range(len(rows)):
        raises += rows[seat][RISES]
        if seat != spot.seat and not rows[seat][OUT]:
            rivals += 1
            seen += rows[seat][SEEN]
            weight += rows[seat][WEIGHT]
    room = (spot.cap - spot.pot) / spot.stake
    blind_left = spot.blind_limit - own[BLIND_BETS] if spot.blind_limit else 10.0
    return (
        *common_inputs(spot, own, rivals, weight),
        *(share**weight, share ** (weight + 1.5 * seen), share**rivals, share**64, 1 / (1 + weight)),
        *(seen / 3, flag(seen == rivals), flag(seen == 0), flag(rivals == 2), min(raises, 4.0) / 2),
        *(flag(room <= 1), flag(room <= 2), flag(room <= 3), flag(room <= 4), flag(room <= 6)),
        *(flag(room <= 8), flag(room <= 10), flag(room <= 12), flag(room <= 16), min(room, 64.0) / 32),
        *(spot.pot / spot.cap, log2(spot.cap) / 4 - 2, spot.stake / spot.pot * 3, log2(spot.pot) / 3 - 1),
        flag(spot.pot + 10 * spot.stake < min(spot.cap, 128.0)),  # while a sharp bot may stay blind
        *(flag(spot.turn != spot.seat), flag(spot.proposed), flag(spot.question == SIDESHOW)),
        *(flag(spot.question == SHOWDOWN), min(spot.moves / len(rows), 12.0) / 4, len(rows) / 5 - 1),
        *((1 - own[SEEN]) / (1 + blind_left), flag(spot.blind_limit == 0), flag(not spot.sideshow)),
        *(flag(spot.show_blind), flag(spot.splits), flag(spot.wilds)),
        *(own[NEWS], own[LAST_RISE], min(own[BLIND_BETS], 6.0) / 3),
    )


def common_inputs(spot: Spot, own: Row, rivals: float, weight: float) -> Inputs:
    share, nerves = (spot.low + spot.high) / 2, log2(spot.stake)
    return (
        *(own[SEEN], share, share**2, share**4, share**8, share**24, -log(1.002 - share) / 4),
        (spot.high - spot.low) / (1.02 - spot.low),
        *(nerves / 2 - 1, int(nerves) / 2 - 1, log2(spot.pot / spot.stake) / 2 - 1.5),
        log2(1 + (spot.cap - spot.pot) / spot.stake) / 2 - 2,
        *(flag(rivals == 1), log2(rivals) / 2, log(own[WEIGHT]) / 2, log(weight) - 1),
    )


def rival_inputs(spot: Spot, rows: list[Row], rival: int) -> Inputs:
    row, seats = rows[rival], len(rows)
    rivals = weight = place = 0.0
    for step in range(1, seats):
        seat = (spot.seat + step) % seats
        if not rows[seat][OUT]:
            rivals += 1
            weight += rows[seat][WEIGHT]
            place = rivals if seat == rival else place
    blind, must_look = 1 - row[SEEN], 0 < spot.blind_limit <= row[BLIND_BETS]
    asks = spot.question != NO_QUESTION and rival == spot.asker
    return (
        *common_inputs(spot, rows[spot.seat], rivals, weight),
        *(flag(place == 1), flag(place == rivals), place / rivals, flag(rival == spot.turn)),
        flag(asks),
        *(blind, log(row[WEIGHT]), ((spot.low + spot.high) / 2) ** row[WEIGHT], 1 - row[NEWS]),
        *(blind * min(row[BLIND_BETS], 6.0) / 3, min(row[BLIND_RISES], 3.0) / 2),
        blind * flag(must_look),
        *(min(row[BETS], 8.0) / 3, min(row[RISES], 5.0) / 2, flag(row[RISES] > 0), row[LAST_RISE]),
        *(3 * row[LAST_PRICE], row[BET_STAKE] / 3, row[RAISE_STAKE] / 3, row[BET_FACED] / 2),
        *(row[RAISE_FACED] / 2, min(row[SHOWS_PASSED], 3.0) / 2, min(row[SIDESHOWS_ASKED], 2.0)),
        *(min(row[SIDESHOWS_REFUSED], 2.0), min(row[SIDESHOWS_WON], 2.0), min(row[SHOWDOWNS_ASKED], 2.0)),
        *(min(row[SHOWDOWNS_REFUSED], 3.0) / 2, min(row[SHOWDOWNS_AGREED], 2.0)),
    )
