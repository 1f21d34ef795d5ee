"""A puzzle's words: what has happened, and what each move is called."""

from game.coach.judge import Judgement, Read
from game.engine.options import price
from game.engine.state import Action, Status, Table, Verb
from game.engine.view import View
from game.text.commentary import Names, verb_name
from game.text.language import _

_MOST_TOLD = 3  # rivals; the list of the betting has the rest


def story(judgement: Judgement, names: Names) -> str:
    """What the rivals who are still in have done, the most telling first."""
    table = judgement.view.table
    reads = sorted(
        judgement.reads, key=lambda read: (-read.raised, -read.bets, table.status[read.seat] is Status.BLIND)
    )
    return " ".join(_did(table, read, names.seats[read.seat]) for read in reads[:_MOST_TOLD])


def _did(table: Table, read: Read, name: str) -> str:
    raises = [move for move in table.moves if move.action.seat == read.seat and move.raised]
    if table.status[read.seat] is Status.BLIND:
        return _("{name} raised blind.", name=name) if raises else _("{name} is blind.", name=name)
    if (times := sum(move.seen for move in raises)) > 1:
        return _("{name} looked and raised {count} times.", name=name, count=times)
    if times:
        return _("{name} looked and raised.", name=name)
    if read.bets > 1:
        return _("{name} looked, and has bet {count} times since.", name=name, count=read.bets)
    return _("{name} looked and stayed in.", name=name) if read.bets else _("{name} looked.", name=name)


def move_name(view: View, action: Action) -> str:
    """A move's name and price, as its button has it."""
    table, (seat, verb, amount) = view.table, action
    name = verb_name(Verb.RAISE if amount else verb, table.status[seat] is Status.SEEN)
    paid = amount or price(table, seat, verb)
    return f"{name} {paid}" if paid else name
