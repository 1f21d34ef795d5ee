"""A position as plain numbers: one row a seat that sums up its public moves, and a `Spot`. Amounts are in boots.

The trainer compiles these same functions with numba, so they keep to numbers, tuples and rows of numbers.
"""

from math import log, log2
from typing import NamedTuple

# A seat's choices: the engine's, in its order, and waiting for the turn.
LOOK, BET, RAISE, FOLD, SHOW, SIDESHOW, SHOWDOWN, ACCEPT, REFUSE, WAIT = range(10)
NO_QUESTION = NO_LIMIT = -1

# The columns of a seat's row. The seat is taken to hold the best of WEIGHT random hands, so a hand that beats
# a share s of all hands beats it with chance s ** WEIGHT. NEWS is how much its next bet will still tell.
SEEN, OUT, WEIGHT, NEWS, BLIND_BETS, BLIND_RISES, BETS, RISES, LAST_RISE, LAST_PRICE = range(10)
BET_STAKE, RAISE_STAKE, BET_FACED, RAISE_FACED, RAISES_MET, SHOWS_PASSED, SIDESHOWS_ASKED = range(10, 17)
SIDESHOWS_REFUSED, SIDESHOWS_WON, SHOWDOWNS_ASKED, SHOWDOWNS_REFUSED, SHOWDOWNS_AGREED = range(17, 22)
FRESH_ROW = tuple(float(column in (WEIGHT, NEWS)) for column in range(22))

BIG_POT = 30  # in a smaller one, proposing a showdown only holds up the game

Row = list[float]


class Spot(NamedTuple):
    """All that one seat knows, beside the rows."""

    seat: int
    seats: int
    turn: int
    legal: int  # a bit for each choice
    question: int  # SIDESHOW, SHOWDOWN or NO_QUESTION
    asker: int
    proposed: bool
    moves: int
    pot: float
    stake: float
    low: float  # the share of hands that the seat's own beats; 0 while blind
    high: float  # the share that it beats or ties
    cap: float
    top_stake: float  # under a chaal limit; else the cap
    blind_limit: int
    refusals: int  # of sideshows, in a deal; or NO_LIMIT
    sideshow: bool
    showdown: bool
    show_blind: bool
    splits: bool  # a tied show splits the pot
    wilds: bool


def may(spot: Spot, choice: int) -> bool:
    return spot.legal >> choice & 1 > 0


def lean(spot: Spot, chances: list[float], choice: int, part: float) -> None:
    """Gives a choice this part of the chance that no other has yet, if it is legal."""
    if may(spot, choice):
        left = 1.0
        for given in chances:
            left -= given
        if left > 1e-9:
            chances[choice] += left * part


def note_payment(rows: list[Row], seat: int, choice: int, paid: float, stake: float, pot: float) -> None:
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
    rise = paid / (2 * stake) - 1  # 0 for a chaal, 1 for a full raise
    # A bet means more when it is dear, and when it is made in the face of other raises.
    nerve = (0.7 + paid / (pot + paid)) * (1 + 0.3 * min(raises, 4.0))
    row[WEIGHT] += (1.1 + 2.3 * rise) * nerve * row[NEWS]
    row[NEWS] *= 0.6
    row[RAISES_MET] = raises - row[RISES]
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
    winner[WEIGHT] += loser[WEIGHT]  # the best of both their hands
    winner[SIDESHOWS_WON] += 1
    loser[OUT] = 1.0
