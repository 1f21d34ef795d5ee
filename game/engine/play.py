"""Starting a round, and applying one action to it."""

from fractions import Fraction
from typing import TypeVar

from game.engine.options import Refusal, price, refusal
from game.engine.rules import Rules
from game.engine.shuffle import Deal
from game.engine.state import Action, Chips, Finish, Move, Outcome, Question, State, Status, Table, Verb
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
        table = table._replace(status=_put(table.status, seat, Status.SEEN), moves=(*table.moves, move))
    elif verb is Verb.FOLD:
        table = _fold(table._replace(moves=(*table.moves, move)), seat, seat)
    elif verb is Verb.SHOWDOWN:
        table = table._replace(
            question=Question(verb, seat), turn=table.after(seat), moves=(*table.moves, move)
        )
    elif table.question:
        table = _answer(table, deal, move, table.question)
    else:
        table = _pay(table, deal, move)
    return State(table, deal)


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
        stake=paid // 2 if move.seen else paid,
        turn=table.after(seat) if asked is None else asked,
        chips=_put(table.chips, seat, table.chips[seat] + borrowed - paid),
        loans=_put(table.loans, seat, table.loans[seat] + borrowed) if borrowed else table.loans,
        moves=(*table.moves, Move(move.action, move.seen, move.stake, paid, borrowed, asked)),
        question=None if asked is None else Question(verb, seat),
        proposed=False,
    )
    if verb is Verb.SHOW:
        loser = _loser(table, deal, seat, table.after(seat))
        return _settle(table, Finish.SHOW, [table.after(loser)])
    return _settle(table, Finish.CAP, _best(table, deal)) if capped else table


def _answer(table: Table, deal: Deal, move: Move, question: Question) -> Table:
    seat, asker = move.action.seat, question.asker
    accepted = move.action.verb is Verb.ACCEPT
    loser = _loser(table, deal, asker, seat) if accepted and question.verb is Verb.SIDESHOW else None
    table = table._replace(question=None, moves=(*table.moves, move._replace(answered=question, loser=loser)))
    if loser is not None:
        return _fold(table, loser, asker)
    if question.verb is Verb.SIDESHOW:
        return table._replace(turn=table.after(asker))
    if not accepted:
        return table._replace(turn=asker, proposed=True)
    if table.after(seat) == asker:
        return _settle(table, Finish.AGREED, _best(table, deal))
    return table._replace(question=question, turn=table.after(seat))


def _fold(table: Table, seat: int, on_turn: int) -> Table:
    table = table._replace(status=_put(table.status, seat, Status.FOLDED), proposed=False)
    if len(table.active) == 1:
        return _settle(table, Finish.LAST_SEAT, table.active)
    return table._replace(turn=table.after(on_turn))


def _loser(table: Table, deal: Deal, asker: int, other: int) -> int:
    """Whoever asks for a comparison loses a tie."""
    strength = strength_under(table.rules, table.joker)
    return other if strength(deal.hands[asker]) > strength(deal.hands[other]) else asker


def _best(table: Table, deal: Deal) -> list[int]:
    strength = strength_under(table.rules, table.joker)
    strengths = {seat: strength(deal.hands[seat]) for seat in table.active}
    best = max(strengths.values())
    return [seat for seat, own in strengths.items() if own == best]


def _settle(table: Table, finish: Finish, winners: list[int]) -> Table:
    seats = table.rules.seats
    share, odd = divmod(table.pot, len(winners))
    awards: list[Chips] = [0] * seats
    for place, seat in enumerate(sorted(winners, key=lambda seat: (seat - table.dealer - 1) % seats)):
        exact = odd and not table.rules.whole_chips
        awards[seat] = Fraction(table.pot, len(winners)) if exact else share + (place < odd)
    return table._replace(
        turn=None,
        chips=tuple(held + award for held, award in zip(table.chips, awards, strict=True)),
        outcome=Outcome(finish, tuple(winners), tuple(awards)),
    )
