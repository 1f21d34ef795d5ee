"""A seat's view: the only window on the state for scenes, bots and the coach."""

from typing import NamedTuple

from game.engine.cards import Hand
from game.engine.state import Finish, State, Table, Verb


class View(NamedTuple):
    table: Table
    seat: int | None  # None for an onlooker
    hands: tuple[Hand | None, ...]  # None where this seat may not see, or the game does not know

    @property
    def hand(self) -> Hand | None:
        return None if self.seat is None else self.hands[self.seat]


def view_of(state: State, seat: int | None) -> View:
    table = state.table
    known = set(revealed(table))
    for move in table.moves:
        mover = move.action.seat
        if mover == seat and move.action.verb is Verb.LOOK:
            known.add(mover)
        elif move.loser is not None and seat in move.compared:
            known.update(move.compared)
    hands = [hand if hand and owner in known else None for owner, hand in enumerate(state.deal.hands)]
    return View(table, seat, tuple(hands))


def revealed(table: Table) -> list[int]:
    """The seats whose cards everyone sees."""
    if not table.outcome:
        return []
    if table.rules.reveal_all:
        return list(range(table.rules.seats))
    return [] if table.outcome.finish is Finish.LAST_SEAT else table.active
