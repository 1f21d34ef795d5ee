"""A round's state. `Table` is all that is public; the hidden cards lie beside it, in `State`."""

from collections.abc import Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple, Union

from game.engine.cards import Card
from game.engine.rules import Rules
from game.engine.shuffle import Deal

if TYPE_CHECKING:
    from fractions import Fraction

Chips = Union[int, "Fraction"]  # fractions arise only from a tie at the Practice cap


class Status(StrEnum):
    BLIND = "blind"
    SEEN = "seen"
    FOLDED = "folded"


class Verb(StrEnum):
    LOOK = "look"
    BET = "bet"
    RAISE = "raise"
    FOLD = "fold"
    SHOW = "show"
    SIDESHOW = "sideshow"
    SHOWDOWN = "showdown"
    ACCEPT = "accept"
    REFUSE = "refuse"
    WINS = "wins"  # not a seat's choice: the result of a comparison of real cards


CHOICES = tuple(verb for verb in Verb if verb is not Verb.WINS)


class Finish(StrEnum):
    LAST_SEAT = "last-seat"
    SHOW = "show"
    CAP = "cap"
    AGREED = "agreed"


class Action(NamedTuple):
    seat: int
    verb: Verb
    amount: int | None = None  # only for a Classic bet that names its amount, and for `wins`

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that a `wins` action names, ascending."""
        sharers = self.amount or 0
        return self.seat, *(seat for seat in range(sharers.bit_length()) if sharers >> seat & 1)


def wins(*seats: int) -> Action:
    """The action that declares a result. In a split, `amount` has a bit for each seat but the first."""
    first, *others = sorted(set(seats))
    return Action(first, Verb.WINS, sum(1 << seat for seat in others) or None)


class Question(NamedTuple):
    """A sideshow or a showdown that awaits an answer from the seat on turn."""

    verb: Verb
    asker: int


class Comparison(NamedTuple):
    """Hands that are set against each other."""

    seats: tuple[int, ...]  # ascending
    finish: Finish | None  # None at a sideshow
    asker: int | None = None  # who loses a tie; None where a tie splits the pot


class Move(NamedTuple):
    """An action as every seat witnessed it. It names no card, so nothing needs filtering."""

    action: Action
    seen: bool  # before the action
    stake: int  # before the action
    paid: int = 0
    borrowed: int = 0
    asked: int | None = None  # whom a sideshow was put to
    answered: Question | None = None
    loser: int | None = None  # who folded at an accepted sideshow, or at its declared result

    @property
    def raised(self) -> bool:
        return self.paid > self.stake * (2 if self.seen else 1) and self.action.verb is not Verb.SHOW

    @property
    def compared(self) -> tuple[int, ...]:
        """The two seats of the sideshow that this move settled, if it settled one."""
        if self.loser is None:
            return ()
        return self.action.seat, self.answered.asker if self.answered else self.loser


class Outcome(NamedTuple):
    finish: Finish
    winners: tuple[int, ...]
    awards: tuple[Chips, ...]  # one a seat


class Table(NamedTuple):
    rules: Rules
    dealer: int
    joker: Card | None
    pot: int  # keeps its value after the award
    stake: int
    turn: int | None  # who must act or answer
    status: tuple[Status, ...]
    chips: tuple[Chips, ...]
    loans: tuple[int, ...]  # taken in this round
    moves: Sequence[Move] = ()
    question: Question | None = None
    proposed: bool = False  # a showdown was already refused in this turn
    outcome: Outcome | None = None
    comparison: Comparison | None = None  # one that awaits its result, since a hand in it is unknown

    @property
    def awaiting(self) -> tuple[int, ...]:
        """The seats among which a winner must be named."""
        return self.comparison.seats if self.comparison else ()

    @property
    def active(self) -> list[int]:
        return [seat for seat, status in enumerate(self.status) if status != "folded"]

    def after(self, seat: int, step: int = 1) -> int:
        """The next active seat clockwise; with step -1, the one before."""
        while True:
            seat = (seat + step) % len(self.status)
            if self.status[seat] != "folded":
                return seat


class State(NamedTuple):
    table: Table
    deal: Deal
