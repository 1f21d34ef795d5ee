"""What a network is told about a position. The trainer compiles these same functions with numba.

A weights file lists the names below, and is refused if they differ. So rename an input whose meaning changes.
"""

from math import log, log2

from game.bots.betting import (
    BET_FACED,
    BET_STAKE,
    BETS,
    BLIND_BETS,
    BLIND_RISES,
    LAST_PRICE,
    LAST_RISE,
    NEWS,
    NO_LIMIT,
    NO_QUESTION,
    OUT,
    RAISE_FACED,
    RAISE_STAKE,
    RAISES_MET,
    RISES,
    SEEN,
    SHOWDOWN,
    SHOWDOWNS_AGREED,
    SHOWDOWNS_ASKED,
    SHOWDOWNS_REFUSED,
    SHOWS_PASSED,
    SIDESHOW,
    SIDESHOWS_ASKED,
    SIDESHOWS_REFUSED,
    SIDESHOWS_WON,
    WEIGHT,
    Row,
    Spot,
    may,
)

Inputs = tuple[float, ...]

_COMMON = """seen share share^2 share^4 share^8 share^24 rarity ties stake doublings pot-to-stake room
    one-rival rivals own-weight rivals-weight at-chaal-limit"""
_HISTORY = """told blind-bets blind-rises must-look bets all-bets rises raised last-rise last-price bet-stake
    raise-stake bet-faced raise-faced raises-met shows-passed sideshows-asked sideshows-refused must-accept
    sideshows-won showdowns-asked showdowns-refused showdowns-agreed"""
TABLE_INPUTS = f"""{_COMMON} {_HISTORY} beats-all beats-callers beats-random share^64 blind-chance
    seen-rivals all-seen all-blind two-rivals raises room<=1 room<=2 room<=3 room<=4 room<=6 room<=8 room<=12
    room<=16 stakes-to-cap pot-to-cap cap stake-to-pot pot roomy waiting proposed asked-sideshow asked-showdown
    laps seats blind-left no-blind-limit no-sideshow no-showdown show-blind splits wilds
    raises-left refusals-limited may-sideshow""".split()
RIVAL_INPUTS = f"{_COMMON} {_HISTORY} next previous place on-turn asks blind weight beaten".split()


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
        *history_inputs(spot, own),
        *(share**weight, share ** (weight + 1.5 * seen), share**rivals, share**64, 1 / (1 + weight)),
        *(seen / 3, flag(seen == rivals), flag(seen == 0), flag(rivals == 2), min(raises, 4.0) / 2),
        *(flag(room <= 1), flag(room <= 2), flag(room <= 3), flag(room <= 4), flag(room <= 6)),
        *(flag(room <= 8), flag(room <= 12), flag(room <= 16), min(room, 64.0) / 32),
        *(spot.pot / spot.cap, log2(spot.cap) / 4 - 2, spot.stake / spot.pot * 3, log2(spot.pot) / 3 - 1),
        flag(spot.pot + 10 * spot.stake < min(spot.cap, 128.0)),  # while a character may stay blind
        *(flag(spot.turn != spot.seat), flag(spot.proposed), flag(spot.question == SIDESHOW)),
        *(flag(spot.question == SHOWDOWN), min(spot.moves / len(rows), 12.0) / 4, len(rows) / 5 - 1),
        *((1 - own[SEEN]) / (1 + blind_left), flag(spot.blind_limit == 0), flag(not spot.sideshow)),
        *(flag(not spot.showdown), flag(spot.show_blind), flag(spot.splits), flag(spot.wilds)),
        max(0.0, 1 - log2(spot.top_stake / spot.stake) / 5) * flag(4 * spot.top_stake < spot.cap),
        *(flag(spot.refusals != NO_LIMIT) / (1 + max(spot.refusals, 0)), flag(may(spot, SIDESHOW))),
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
    asks = spot.question != NO_QUESTION and rival == spot.asker
    return (
        *common_inputs(spot, rows[spot.seat], rivals, weight),
        *history_inputs(spot, row),
        *(flag(place == 1), flag(place == rivals), place / rivals, flag(rival == spot.turn)),
        flag(asks),
        *(1 - row[SEEN], log(row[WEIGHT]), ((spot.low + spot.high) / 2) ** row[WEIGHT]),
    )


def common_inputs(spot: Spot, own: Row, rivals: float, weight: float) -> Inputs:
    share, nerves = (spot.low + spot.high) / 2, log2(spot.stake)
    return (
        *(own[SEEN], share, share**2, share**4, share**8, share**24, -log(1.002 - share) / 4),
        (spot.high - spot.low) / (1.02 - spot.low),
        *(nerves / 2 - 1, int(nerves + 1e-9) / 2 - 1, log2(spot.pot / spot.stake) / 2 - 1.5),
        log2(1 + (spot.cap - spot.pot) / spot.stake) / 2 - 2,
        *(flag(rivals == 1), log2(rivals) / 2, log(own[WEIGHT]) / 2, log(weight) - 1),
        flag(spot.stake >= spot.top_stake),
    )


def history_inputs(spot: Spot, row: Row) -> Inputs:
    must_look = 0 < spot.blind_limit <= row[BLIND_BETS]
    must_accept = NO_LIMIT < spot.refusals <= row[SIDESHOWS_REFUSED]
    return (
        *(1 - row[NEWS], min(row[BLIND_BETS], 6.0) / 3, min(row[BLIND_RISES], 3.0) / 2),
        (1 - row[SEEN]) * flag(must_look),
        *(min(row[BETS], 6.0) / 3, log(1 + row[BETS]) / 2, min(row[RISES], 5.0) / 2, flag(row[RISES] > 0)),
        *(row[LAST_RISE], 3 * row[LAST_PRICE], row[BET_STAKE] / 3, row[RAISE_STAKE] / 3),
        *(row[BET_FACED] / 2, row[RAISE_FACED] / 2, min(row[RAISES_MET], 4.0) / 2),
        *(min(row[SHOWS_PASSED], 3.0) / 2, min(row[SIDESHOWS_ASKED], 2.0), min(row[SIDESHOWS_REFUSED], 2.0)),
        flag(must_accept),
        *(min(row[SIDESHOWS_WON], 2.0), min(row[SHOWDOWNS_ASKED], 2.0)),
        *(min(row[SHOWDOWNS_REFUSED], 3.0) / 2, min(row[SHOWDOWNS_AGREED], 2.0)),
    )
