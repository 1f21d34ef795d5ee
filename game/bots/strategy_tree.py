"""The Practice table's betting, cut down to what the Expert, its solver and the review must walk quickly.

Here a seat looks only on its own turn, and seats are counted from the one that acts first.
"""

from functools import lru_cache
from typing import NamedTuple

from game.engine.state import Table, Verb

SEATS = 3
BLIND, SEEN, RAISED, FOLDED = range(4)  # RAISED: has raised while seen


class Spot(NamedTuple):
    cap: int
    pot: int = SEATS
    stake: int = 1
    turn: int = 0
    seats: tuple[int, ...] = (BLIND,) * SEATS

    @property
    def blind(self) -> bool:
        return self.seats[self.turn] == BLIND

    @property
    def key(self) -> int:
        """Names the spot in a strategy file."""
        a, b, c = self.seats
        return a << 22 | b << 20 | c << 18 | self.turn << 16 | self.stake << 8 | self.pot


class Step(NamedTuple):
    verb: Verb
    price: int
    spot: Spot  # afterwards
    ends: bool


def position(table: Table, seat: int) -> int:
    return (seat - table.dealer - 1) % SEATS


@lru_cache(maxsize=256)  # a larger one gives the garbage collector 20 ms pauses during a review
def steps(spot: Spot) -> tuple[Step, ...]:
    """Every legal step, Fold first. A strategy file's rows follow this order."""
    cap, pot, stake, turn, seats = spot
    rivals = [seat % SEATS for seat in (turn + 1, turn + 2) if seats[seat % SEATS] != FOLDED]
    own, price = seats[turn], stake if spot.blind else 2 * stake

    def step(verb: Verb, paid: int, standing: int, ends: bool = False) -> Step:
        after = Spot(
            cap,
            pot + paid,
            2 * stake if verb is Verb.RAISE else stake,
            turn if verb is Verb.LOOK else rivals[0],
            (*seats[:turn], standing, *seats[turn + 1 :]),
        )
        return Step(verb, paid, after, ends or after.pot >= cap)

    found = [
        step(Verb.FOLD, 0, FOLDED, ends=len(rivals) == 1),
        step(Verb.RAISE, 2 * price, BLIND if own == BLIND else RAISED),
    ]
    if len(rivals) == 1 and (own == BLIND or seats[rivals[0]] != BLIND):
        found.append(step(Verb.SHOW, price, own, ends=True))
    if own == BLIND:
        found.append(step(Verb.LOOK, 0, SEEN))
    return (*found, step(Verb.BET, price, own))


def index_of(spot: Spot, verb: Verb) -> int:
    return [step.verb for step in steps(spot)].index(verb)


def route(table: Table) -> tuple[Verb, ...]:
    """The moves so far, with each look out of turn put off to the looker's next turn."""
    taken, look = [], Verb.LOOK
    looked: set[int] = set()
    for move in table.moves:
        seat, verb, _ = move.action
        if verb is look:
            looked.add(seat)
            continue
        if seat in looked:
            looked.remove(seat)
            taken.append(look)
        taken.append(verb)
    if table.turn in looked:
        taken.append(look)
    return tuple(taken)
