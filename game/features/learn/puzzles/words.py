"""A puzzle's words: what has happened."""

from game.coach.judge import Judgement, Read
from game.engine.state import Status, Table
from game.text.commentary import Names
from game.text.language import _

_MOST_TOLD = 3  # rivals; the list of the betting has the rest


def story(judgement: Judgement, names: Names) -> str:
    """What the rivals who are still in have done, the most telling first."""
    table = judgement.view.table
    reads = sorted(
        judgement.reads, key=lambda read: (-read.raised, -read.bets, table.status[read.seat] is Status.BLIND)
    )
    told = [_did(table, read, names.seats[read.seat]) for read in reads[:_MOST_TOLD]]
    if len(reads) > _MOST_TOLD:
        told[-1] = _("{count} others are still in.", count=len(reads) - _MOST_TOLD + 1)
    return " ".join(told)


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
