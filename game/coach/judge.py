"""The one judge: what each legal action is worth to a seat, from its view alone.

Told nothing of the rivals it gives sound play, which is what the game shows. Told who they are, it gives the best
play against just them.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.bots.base import Mix, Policy
from game.bots.betting import BETS, RISES, WAIT, Row, may
from game.bots.learned.inputs import rival_inputs, table_inputs
from game.bots.learned.network import Network, load_network
from game.bots.position import Betting, rows_of, spot_of
from game.coach import outputs
from game.coach.outputs import AHEAD, ALL_FOLD, ILLEGAL, OUTRIGHT, SHARE, STRONG, chance
from game.coach.rivals import KIND_INPUTS, UNREAD, Rivals, kind_inputs, kind_of
from game.engine.options import price
from game.engine.state import CHOICES, Action, Status, Table, Verb
from game.engine.view import View

SOUND_FILE, TOLD_FILE = (Path(__file__).with_name(f"{name}.weights") for name in ("sound", "told"))


class Read(NamedTuple):
    """What one rival's betting says."""

    seat: int
    bets: int  # payments since it looked
    raised: bool  # since it looked
    ahead: float  # the chance that its hand beats ours
    strong: float  # the chance that it is a pair or better; in a variation, as rare a hand


class Judgement(NamedTuple):
    """Values are the chips that the seat can expect from here on, if it then obeys the judge. A fold is 0."""

    view: View
    values: dict[Verb, float]  # of every legal verb
    best: Verb | None  # None out of turn: wait
    value: float  # of the best
    margin: float  # a move that costs no more than this is close
    share: float  # the chance that ours is the best hand, a tie being shared
    outright: float  # the chance that it beats every other
    reads: tuple[Read, ...]  # of the rivals still in
    all_fold: float | None  # the chance that a raise now makes every rival fold, if they must match it
    rivals: Rivals = ()  # what the judge was told

    @property
    def near(self) -> list[Verb]:
        """The other moves on turn that are nearly as good, best first. A showdown only puts off the choice."""
        others = [verb for verb in self.values if self.best and verb not in (self.best, Verb.SHOWDOWN)]
        near = [verb for verb in others if self.is_near(Action(self.view.seat or 0, verb))]
        return sorted(near, key=lambda verb: -self.values[verb])

    def is_near(self, action: Action) -> bool:
        return self.value - self.value_of(action) <= self.margin / 2

    def value_of(self, action: Action) -> float:
        """Of any legal action. An amount in between is valued in between, unless it reaches the pot limit."""
        table = self.view.table
        if action.amount is None:
            return self.values[action.verb]
        if table.pot + action.amount >= table.rules.cap:
            return min(self.value, self.share * (table.pot + action.amount) - action.amount)
        least, most = (price(table, action.seat, verb) for verb in (Verb.BET, Verb.RAISE))
        if action.amount == least:
            return self.values[Verb.BET]
        rise = (action.amount - least) / (most - least)
        return (1 - rise) * self.values[Verb.BET] + rise * self.values[Verb.RAISE]


def can_judge(view: View) -> bool:
    """The seat is still playing, no result is awaited, and the game knows each card that the seat has seen."""
    table, seat = view.table, view.seat
    if seat is None or table.turn is None or table.status[seat] is Status.FOLDED:
        return False
    joker_known = table.joker is not None or not table.rules.variation.turns_up
    return table.status[seat] is Status.BLIND or (view.hand is not None and joker_known)


@cache
def judge_network(told: bool = False) -> Network:
    """It is read at first need, which takes a few milliseconds."""
    return load_network(TOLD_FILE, KIND_INPUTS) if told else load_network(SOUND_FILE)


def judge(view: View, rivals: Rivals = (), betting: Betting | None = None) -> Judgement:
    """Sound play, unless `rivals` knows somebody. `betting`, if kept up to this view, saves rereading the moves."""
    table, seat, boot = view.table, view.seat, view.table.rules.boot
    if seat is None or not can_judge(view):
        raise ValueError("only a seat that is still playing, with cards that the game knows, can be judged")
    spot, rows = spot_of(view), betting.rows if betting else rows_of(table)
    others = [other for other in table.active if other != seat]
    told = any(rival not in UNREAD for other, rival in enumerate(rivals) if other != seat)
    results, hands = judge_network(told).run(
        table_inputs(spot, rows),
        [rival_inputs(spot, rows, other) + (kind_inputs(rivals[other]) if told else ()) for other in others],
    )
    values = [ILLEGAL] * (WAIT + 1)
    for number, verb in enumerate(CHOICES):
        if may(spot, number):
            cost = price(table, seat, verb) / boot
            values[number] = outputs.worth(spot, results, number, cost, ends(table, seat, verb))
    if may(spot, WAIT):
        values[WAIT] = outputs.worth(spot, results, WAIT, 0, False)
    best = outputs.best_choice(spot, results, values, not told)
    legal: dict[Verb, float] = {
        verb: boot * value for verb, value in zip(CHOICES, values, strict=False) if value != ILLEGAL
    }
    return Judgement(
        view,
        legal,
        None if best == WAIT else CHOICES[best],
        boot * values[best],
        boot * outputs.margin(spot, values[best]),
        chance(results[SHARE]),
        chance(results[OUTRIGHT]),
        tuple(_read(other, rows[other], hand) for other, hand in zip(others, hands, strict=True)),
        chance(results[ALL_FOLD]) if Verb.RAISE in legal and not ends(table, seat, Verb.RAISE) else None,
        tuple(rivals) if told else (),
    )


def _read(seat: int, row: Row, hand: list[float]) -> Read:
    return Read(seat, int(row[BETS]), row[RISES] > 0, chance(hand[AHEAD]), chance(hand[STRONG]))


def ends(table: Table, seat: int, verb: Verb) -> bool:
    """Whether this legal verb brings every hand to a comparison at once."""
    if verb is Verb.ACCEPT:
        return table.question == (Verb.SHOWDOWN, table.after(seat))
    return verb is Verb.SHOW or table.pot + price(table, seat, verb) >= table.rules.cap


def coach_bot(characters: Sequence[str] = ()) -> Policy:
    """It always takes the judge's advice: sound play, unless it is given the character in each seat."""
    rivals = tuple(map(kind_of, characters))

    def mix(view: View) -> Mix:
        best = judge(view, rivals).best
        assert view.seat is not None and best
        return Action(view.seat, best)

    return Policy(mix)
