"""Finding a player's habits, from public moves alone.

Each chance to show a habit is evidence for it or against it: the ratio of how likely the move was from a player with
the habit, and from an ordinary one. A habit is found once the evidence makes it `SURE` times the likelier.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import log
from typing import NamedTuple

from game.engine.options import allowed
from game.engine.record import Habit
from game.engine.state import Move, Table, Verb

SURE = 15
_FEWEST_CHANCES = 8


class Sighting(NamedTuple):
    """One chance to show a habit."""

    seat: int
    kind: str
    did: bool
    usual: float  # how often an ordinary player would do it there
    leaky: float  # and one with the habit


def habits_in(seen: Iterable[Sighting], seat: int) -> list[Habit]:
    """What one player's sightings prove, the plainest habit first, for that player in this seat."""
    times, chances, evidence = Counter[str](), Counter[str](), defaultdict[str, float](float)
    for _seat, kind, did, usual, leaky in seen:
        times[kind] += did
        chances[kind] += 1
        evidence[kind] += log(leaky / usual if did else (1 - leaky) / (1 - usual))
    return [
        Habit(seat, kind, times[kind], chances[kind])
        for kind in sorted(evidence, key=lambda kind: -evidence[kind])
        if evidence[kind] >= log(SURE) and chances[kind] >= _FEWEST_CHANCES
    ]


def sightings(tables: Sequence[Table]) -> Iterator[Sighting]:
    """Of one round, given its table at the deal and after each move."""
    turns: defaultdict[int, list[tuple[Table, Move]]] = defaultdict(list)
    for table, move in zip(tables, tables[-1].moves, strict=False):
        if move.action.verb not in (Verb.LOOK, Verb.WINS):
            turns[move.action.seat].append((table, move))
    for seat, own in turns.items():
        yield from _betting(seat, [turn for turn in own if turn[1].paid or turn[1].action.verb is Verb.FOLD])
        yield from _comparing(seat, [turn for turn in own if turn[1].seen])
    yield from _raises_met(tables[-1].moves)


def _betting(seat: int, turns: list[tuple[Table, Move]]) -> Iterator[Sighting]:
    if turns:
        yield Sighting(seat, "blind", any(move.raised and not move.seen for _, move in turns), 0.25, 0.55)
    if seen := [(table, move) for table, move in turns if move.seen]:
        table, first = seen[0]
        usual = {2: 0.52, 3: 0.42, 4: 0.36}.get(len(table.active), 0.3)  # by how many are still in
        yield Sighting(seat, "calls", first.paid > 0, usual, usual + 0.3)
        yield Sighting(seat, "bluffs", any(move.raised for _, move in seen), 0.22, 0.45)


def _raises_met(moves: Sequence[Move]) -> Iterator[Sighting]:
    """One for each seat that had to answer a raise with its cards seen: whether a raise then put it out."""
    raises, met, folded = 0, Counter[int](), {}
    for move in moves:
        seat, folds = move.action.seat, move.action.verb is Verb.FOLD
        if move.seen and (move.paid or folds) and met[seat] < raises:
            folded[seat] = folds
        if move.paid:
            raises += move.raised
            met[seat] = raises
    return (Sighting(seat, "folds", folds, 0.5, 0.78) for seat, folds in folded.items())


def _comparing(seat: int, turns: list[tuple[Table, Move]]) -> Iterator[Sighting]:
    """`turns` are those since the seat looked. Only a deal's first chance counts, as the rest have the same hand."""
    for kind, verb, usual in (("sideshows", Verb.SIDESHOW, 0.4), ("shows", Verb.SHOW, 0.55)):
        for move in [move for table, move in turns if move.paid and allowed(table, seat, verb)][:1]:
            yield Sighting(seat, kind, move.action.verb is verb, usual, usual + 0.35)
    for move in [move for _, move in turns if move.answered and move.answered.verb is Verb.SIDESHOW][:1]:
        yield Sighting(seat, "refuses", move.action.verb is Verb.REFUSE, 0.6, 0.97)
    if any(allowed(table, seat, Verb.SHOWDOWN) for table, _ in turns):
        yield Sighting(
            seat, "showdowns", any(move.action.verb is Verb.SHOWDOWN for _, move in turns), 0.08, 0.3
        )
