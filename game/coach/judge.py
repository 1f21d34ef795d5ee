"""The one judge: what each legal action is worth to a seat, from its view and who its rivals are."""

from collections.abc import Sequence
from typing import NamedTuple

from game.bots.base import Bot, Dice
from game.bots.standing import standing_span
from game.coach import inputs, outputs
from game.coach.inputs import FOLD, FRESH_ROW, NO_QUESTION, WAIT, Row, Spot
from game.coach.network import network_for
from game.coach.outputs import AHEAD, ILLEGAL, OUTRIGHT, SHARE, STRONG, chance
from game.coach.rivals import KINDS, Rivals, kind_of
from game.engine.options import allowed, price
from game.engine.rules import Rules
from game.engine.state import CHOICES, Action, Move, Status, Table, Verb
from game.engine.view import View

_NUMBERS: dict[Verb, int] = {verb: number for number, verb in enumerate(CHOICES)}
_NOTHING = 0.01  # in units: a gain so slight is likelier the network's error than a reason to play on
_KIND_INPUTS = {kind: tuple(float(kind == other) for other in KINDS) for kind in KINDS}


class Read(NamedTuple):
    """What one rival's betting says."""

    seat: int
    kind: str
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

    @property
    def close(self) -> Verb | None:
        """The next best move on turn, if it is very close. Proposing a showdown only puts off the choice."""
        others = [verb for verb in self.values if self.best and verb not in (self.best, Verb.SHOWDOWN)]
        second = max(others, key=self.values.__getitem__, default=None)
        return second if second and self.value - self.values[second] <= self.margin / 2 else None

    def value_of(self, action: Action) -> float:
        """Of any legal action. An amount in between is valued in between, unless it reaches the pot limit."""
        table = self.view.table
        if action.amount is None:
            return self.values[action.verb]
        if table.pot + action.amount >= table.rules.cap:
            return min(self.value, self.share * (table.pot + action.amount) - action.amount)
        rise = action.amount / price(table, action.seat, Verb.BET) - 1
        return (1 - rise) * self.values[Verb.BET] + rise * self.values[Verb.RAISE]


class Betting:
    """The public moves so far, summed up a move at a time."""

    def __init__(self, rules: Rules) -> None:
        self.rows: list[Row] = [list(FRESH_ROW) for _ in range(rules.seats)]
        self._boot, self._pot = rules.boot, rules.boot * rules.seats

    def note(self, move: Move) -> None:
        rows, boot, (seat, verb, _) = self.rows, self._boot, move.action
        if move.paid:
            inputs.note_payment(
                rows, seat, _NUMBERS[verb], move.paid / boot, move.stake / boot, self._pot / boot
            )
            self._pot += move.paid
        elif move.loser is not None:
            inputs.note_sideshow(rows[sum(move.compared) - move.loser], rows[move.loser])
        elif verb is not Verb.WINS:
            question = _NUMBERS[move.answered.verb] if move.answered else NO_QUESTION
            inputs.note_free_move(rows[seat], _NUMBERS[verb], question)


def can_judge(view: View) -> bool:
    """The seat is still playing, no result is awaited, and the game knows each card that the seat has seen."""
    table, seat = view.table, view.seat
    if seat is None or table.turn is None or table.status[seat] is Status.FOLDED:
        return False
    joker_known = table.joker is not None or not table.rules.variation.turns_up
    return table.status[seat] is Status.BLIND or (view.hand is not None and joker_known)


def judge(view: View, rivals: Rivals, betting: Betting | None = None) -> Judgement:
    """`betting`, if it has been kept up to this view, saves reading the moves again."""
    table, seat, boot = view.table, view.seat, view.table.rules.boot
    if seat is None or not can_judge(view):
        raise ValueError("only a seat that is still playing, with cards that the game knows, can be judged")
    if betting is None:
        betting = Betting(table.rules)
        for move in table.moves:
            betting.note(move)
    spot, rows = spot_of(view, seat), betting.rows
    others = [other for other in table.active if other != seat]
    results, hands = network_for(table.rules.table).run(
        inputs.table_inputs(spot, rows),
        [inputs.rival_inputs(spot, rows, other) + _KIND_INPUTS[rivals[other]] for other in others],
    )
    values = [ILLEGAL] * (WAIT + 1)
    for number, verb in enumerate(CHOICES):
        if allowed(table, seat, verb):
            cost = price(table, seat, verb) / boot
            values[number] = outputs.worth(spot, results, number, cost, ends(table, seat, verb))
    if table.turn != seat:
        values[WAIT] = outputs.worth(spot, results, WAIT, 0, False)
    best = outputs.best_choice(spot, values)
    if view.hand and values[FOLD] == 0 and values[best] < _NOTHING * outputs.unit(spot):
        best, values = FOLD, [min(value, 0.0) for value in values]
    return Judgement(
        view,
        {verb: boot * value for verb, value in zip(CHOICES, values, strict=False) if value != ILLEGAL},
        None if best == WAIT else CHOICES[best],
        boot * values[best],
        boot * outputs.margin(spot, values[best]),
        chance(results[SHARE]),
        chance(results[OUTRIGHT]),
        tuple(
            _read(other, rivals[other], rows[other], hand) for other, hand in zip(others, hands, strict=True)
        ),
    )


def _read(seat: int, kind: str, row: Row, hand: list[float]) -> Read:
    return Read(
        seat, kind, int(row[inputs.BETS]), row[inputs.RISES] > 0, chance(hand[AHEAD]), chance(hand[STRONG])
    )


def ends(table: Table, seat: int, verb: Verb) -> bool:
    """Whether this legal verb brings every hand to a comparison at once."""
    if verb is Verb.ACCEPT:
        return table.question == (Verb.SHOWDOWN, table.after(seat))
    return verb is Verb.SHOW or table.pot + price(table, seat, verb) >= table.rules.cap


def spot_of(view: View, seat: int) -> Spot:
    table, rules, question = view.table, view.table.rules, view.table.question
    assert table.turn is not None
    low, high = standing_span(view.hand, table) if view.hand else (0.0, 0.0)
    return Spot(
        seat=seat,
        turn=table.turn,
        question=_NUMBERS[question.verb] if question else NO_QUESTION,
        asker=question.asker if question else seat,
        proposed=table.proposed,
        moves=len(table.moves),
        pot=table.pot / rules.boot,
        stake=table.stake / rules.boot,
        low=low,
        high=high,
        cap=rules.pot_limit,
        blind_limit=rules.blind_limit,
        sideshow=rules.sideshow,
        show_blind=rules.show_blind,
        splits=rules.show_tie == "split",
        wilds=rules.variation.is_wild is not None,
    )


def coach_bot(characters: Sequence[str]) -> Bot:
    """It always takes the judge's advice, given the character in each seat."""
    rivals = tuple(map(kind_of, characters))

    def play(view: View, _dice: Dice) -> Action:
        best = judge(view, rivals).best
        assert view.seat is not None and best
        return Action(view.seat, best)

    return play
