"""Starting a round, and applying one action to it."""

from collections.abc import Sequence
from typing import TypeVar

from game.engine.history import extended
from game.engine.options import Refusal, price, refusal
from game.engine.rules import Rules
from game.engine.shuffle import Deal
from game.engine.state import (
    Action,
    Chips,
    Comparison,
    Finish,
    Move,
    Outcome,
    Question,
    State,
    Status,
    Table,
    Verb,
)
from game.engine.strength import strength_under

T = TypeVar("T")


class IllegalActionError(Exception):
    def __init__(self, table: Table, action: Action, why: Refusal) -> None:
        super().__init__(action, why)
        self.table, self.action, self.why = table, action, why


def start(rules: Rules, deal: Deal, dealer: int, chips: tuple[int, ...] | None = None) -> State:
    """`chips` are each seat's, before the boot."""
    held = chips or (rules.stack_chips,) * rules.seats
    loans = tuple(_loan(rules, own, rules.boot) for own in held)
    table = Table(
        rules,
        dealer,
        deal.joker,
        pot=rules.boot * rules.seats,
        stake=rules.boot,
        turn=(dealer + 1) % rules.seats,
        status=(Status.BLIND,) * rules.seats,
        chips=tuple(own + loan - rules.boot for own, loan in zip(held, loans, strict=True)),
        loans=loans,
    )
    return State(table, deal)


def apply(state: State, action: Action) -> State:
    """The next state; its last move says what happened."""
    table, deal = state
    if why := refusal(table, action):
        raise IllegalActionError(table, action, why)
    seat, verb, _ = action
    move = Move(action, table.status[seat] is Status.SEEN, table.stake)
    if verb is Verb.LOOK:
        table = table._replace(
            status=_put(table.status, seat, Status.SEEN), moves=extended(table.moves, move)
        )
    elif verb is Verb.FOLD:
        table = _fold(table._replace(moves=extended(table.moves, move)), seat, seat)
    elif verb is Verb.SHOWDOWN:
        table = table._replace(
            question=Question(verb, seat), turn=table.after(seat), moves=extended(table.moves, move)
        )
    elif table.comparison:
        table = _declare(table, move, table.comparison)
    elif table.question:
        table = _answer(table, deal, move, table.question)
    else:
        table = _pay(table, deal, move)
    return State(table, deal)


def next_dealer(table: Table, winner_deals: bool) -> int:
    """The seat after this round's dealer; or by the house rule, the first winner clockwise from that seat."""
    seats = table.rules.seats
    clockwise = [(table.dealer + step) % seats for step in range(1, seats + 1)]
    winners = table.outcome.winners if winner_deals and table.outcome else clockwise
    return next(seat for seat in clockwise if seat in winners)


def result(rules: Rules, deal: Deal, comparison: Comparison) -> list[int]:
    """The winners by the cards; none if the game does not know every card that matters."""
    if not all(deal.hands[seat] for seat in comparison.seats) or (
        rules.variation.turns_up and not deal.joker
    ):
        return []
    strength = strength_under(rules, deal.joker)
    strengths = {seat: strength(deal.hands[seat]) for seat in comparison.seats}
    best = max(strengths.values())
    tied = [seat for seat, own in strengths.items() if own == best]
    return [seat for seat in tied if seat != comparison.asker] or tied


def _put(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


def _loan(rules: Rules, held: Chips, due: int) -> int:
    return 0 if held >= due else -((held - due) // rules.stack_chips) * rules.stack_chips


def _pay(table: Table, deal: Deal, move: Move) -> Table:
    seat, verb, amount = move.action
    paid = amount or price(table, seat, verb)
    borrowed = _loan(table.rules, table.chips[seat], paid)
    capped = table.pot + paid >= table.rules.cap
    asked = table.after(seat, -1) if verb is Verb.SIDESHOW and not capped else None
    table = table._replace(
        pot=table.pot + paid,
        stake=table.stake if verb is Verb.SHOW else paid // 2 if move.seen else paid,
        turn=table.after(seat) if asked is None else asked,
        chips=_put(table.chips, seat, table.chips[seat] + borrowed - paid),
        loans=_put(table.loans, seat, table.loans[seat] + borrowed) if borrowed else table.loans,
        moves=extended(table.moves, Move(move.action, move.seen, move.stake, paid, borrowed, asked)),
        question=None if asked is None else Question(verb, seat),
        proposed=False,
    )
    if verb is Verb.SHOW:
        return _show_all(table, deal, Finish.SHOW, None if table.rules.show_tie == "split" else seat)
    return _show_all(table, deal, Finish.CAP) if capped else table


def _answer(table: Table, deal: Deal, move: Move, question: Question) -> Table:
    seat, asker = move.action.seat, question.asker
    accepted = move.action.verb is Verb.ACCEPT
    table, move = table._replace(question=None), move._replace(answered=question)
    if accepted and question.verb is Verb.SIDESHOW:
        sideshow = Comparison((min(seat, asker), max(seat, asker)), None, asker)
        if winners := result(table.rules, deal, sideshow):
            return _end_sideshow(table, move, sideshow, winners[0])
        return table._replace(moves=extended(table.moves, move), turn=None, comparison=sideshow)
    table = table._replace(moves=extended(table.moves, move))
    if question.verb is Verb.SIDESHOW:
        return table._replace(turn=table.after(asker))
    if not accepted:
        return table._replace(turn=asker, proposed=True)
    if table.after(seat) == asker:
        return _show_all(table, deal, Finish.AGREED)
    return table._replace(question=question, turn=table.after(seat))


def _show_all(table: Table, deal: Deal, finish: Finish, asker: int | None = None) -> Table:
    comparison = Comparison(tuple(table.active), finish, asker)
    if winners := result(table.rules, deal, comparison):
        return _settle(table, finish, winners)
    return table._replace(turn=None, comparison=comparison)


def _declare(table: Table, move: Move, comparison: Comparison) -> Table:
    table = table._replace(comparison=None)
    if comparison.finish is None:
        return _end_sideshow(table, move, comparison, move.action.seat)
    return _settle(table._replace(moves=extended(table.moves, move)), comparison.finish, move.action.winners)


def _end_sideshow(table: Table, move: Move, sideshow: Comparison, winner: int) -> Table:
    assert sideshow.asker is not None
    loser = sum(sideshow.seats) - winner
    return _fold(
        table._replace(moves=extended(table.moves, move._replace(loser=loser))), loser, sideshow.asker
    )


def _fold(table: Table, seat: int, on_turn: int) -> Table:
    table = table._replace(status=_put(table.status, seat, Status.FOLDED), proposed=False)
    if len(table.active) == 1:
        return _settle(table, Finish.LAST_SEAT, table.active)
    return table._replace(turn=table.after(on_turn))


def _settle(table: Table, finish: Finish, winners: Sequence[int]) -> Table:
    seats = table.rules.seats
    share, odd = divmod(table.pot, len(winners))
    awards: list[Chips] = [0] * seats
    for place, seat in enumerate(sorted(winners, key=lambda seat: (seat - table.dealer - 1) % seats)):
        if odd and not table.rules.whole_chips:
            from fractions import Fraction  # slow to import, and few rounds need it

            awards[seat] = Fraction(table.pot, len(winners))
        else:
            awards[seat] = share + (place < odd)
    return table._replace(
        turn=None,
        chips=tuple(held + award for held, award in zip(table.chips, awards, strict=True)),
        outcome=Outcome(finish, tuple(winners), tuple(awards)),
    )
