"""Turns a seat's view into the numbers of `betting.py`, and chances by number back into actions."""

from collections.abc import Sequence

from game.bots import betting
from game.bots.betting import FRESH_ROW, NO_LIMIT, NO_QUESTION, WAIT, Row, Spot
from game.bots.standing import standing_span
from game.engine.options import allowed
from game.engine.rules import Rules
from game.engine.state import CHOICES, Action, Move, Table, Verb
from game.engine.view import View

NUMBERS: dict[Verb, int] = {verb: number for number, verb in enumerate(CHOICES)}


class Betting:
    """The public moves so far, summed up a move at a time."""

    def __init__(self, rules: Rules) -> None:
        self.rows: list[Row] = [list(FRESH_ROW) for _ in range(rules.seats)]
        self._boot, self._pot = rules.boot, rules.boot * rules.seats

    def note(self, move: Move) -> None:
        rows, boot, (seat, verb, _) = self.rows, self._boot, move.action
        if move.paid:
            betting.note_payment(
                rows, seat, NUMBERS[verb], move.paid / boot, move.stake / boot, self._pot / boot
            )
            self._pot += move.paid
        elif move.loser is not None:
            betting.note_sideshow(rows[sum(move.compared) - move.loser], rows[move.loser])
        elif verb is not Verb.WINS:
            question = NUMBERS[move.answered.verb] if move.answered else NO_QUESTION
            betting.note_free_move(rows[seat], NUMBERS[verb], question)


def rows_of(table: Table) -> list[Row]:
    so_far = Betting(table.rules)
    for move in table.moves:
        so_far.note(move)
    return so_far.rows


def spot_of(view: View) -> Spot:
    table, seat, rules, question = view.table, view.seat, view.table.rules, view.table.question
    assert table.turn is not None and seat is not None
    low, high = standing_span(view.hand, table) if view.hand else (0.0, 0.0)
    legal = sum(allowed(table, seat, verb) << number for verb, number in NUMBERS.items())
    return Spot(
        seat=seat,
        seats=rules.seats,
        turn=table.turn,
        legal=legal | (table.turn != seat) << WAIT,
        question=NUMBERS[question.verb] if question else NO_QUESTION,
        asker=question.asker if question else seat,
        proposed=table.proposed,
        moves=len(table.moves),
        pot=table.pot / rules.boot,
        stake=table.stake / rules.boot,
        low=low,
        high=high,
        cap=rules.pot_limit,
        top_stake=(rules.top_stake or rules.cap) / rules.boot,
        blind_limit=rules.blind_limit,
        refusals=NO_LIMIT if isinstance(rules.sideshow_refusals, str) else rules.sideshow_refusals,
        sideshow=rules.sideshow,
        showdown=rules.showdown,
        show_blind=rules.show_blind,
        splits=rules.show_tie == "split",
        wilds=rules.variation.is_wild is not None,
    )


def mix_of(seat: int, chances: Sequence[float]) -> list[tuple[float, Action]]:
    return [
        (chance, Action(seat, verb)) for verb, chance in zip(CHOICES, chances, strict=False) if chance > 0
    ]
