"""What a rival might react to. It is given an onlooker's view, so no reaction can be a tell."""

from typing import NamedTuple

from game.engine.orders import USUAL
from game.engine.ranking import Category
from game.engine.state import Finish, Table, Verb
from game.engine.strength import played
from game.engine.view import View
from game.text.reading import net

_BOLD_STAKE = 4  # in boots, before the raise
_MOST_GLUM = 3  # where more lose together, nobody takes it personally
_DROUGHT, _COMEBACK = 4, 10  # deals lost in a row, and then boots won


class Moment(NamedTuple):
    seat: int
    kind: str  # "raise", "refusal", "beaten" or "comeback"


def moments(view: View, droughts: list[int]) -> list[Moment]:
    """Of the latest move. `droughts` holds how many deals in a row each seat had lost before this one."""
    table = view.table
    if outcome := table.outcome:
        beaten = (seat for seat in table.active if seat not in outcome.winners and _is_strong(view, seat))
        back = (seat for seat in outcome.winners if droughts[seat] >= _DROUGHT)
        return [
            *(Moment(seat, "beaten") for seat in beaten),
            *(Moment(seat, "comeback") for seat in back if net(table, seat) >= _COMEBACK * table.rules.boot),
        ]
    return _in_play(table)


def moods(table: Table) -> tuple[str, ...]:
    felt: dict[int | None, str] = {}
    if outcome := table.outcome:
        losers = [seat for seat in table.active if seat not in outcome.winners]
        if outcome.finish is not Finish.LAST_SEAT and len(losers) <= _MOST_GLUM:
            felt = dict.fromkeys(losers, "glum")
        felt.update(dict.fromkeys(outcome.winners, "pleased"))
    elif table.moves and table.moves[-1].loser is not None:
        felt = {table.moves[-1].loser: "glum"}
    for seat, _kind in [] if outcome else _in_play(table):
        question = table.moves[-1].answered
        felt = {question.asker if question else table.turn: "surprised", seat: "sly"}
    return tuple(felt.get(seat, "") for seat in range(len(table.status)))


def _in_play(table: Table) -> list[Moment]:
    for move in table.moves[-1:]:
        if move.raised and move.stake >= _BOLD_STAKE * table.rules.boot:
            return [Moment(move.action.seat, "raise")]
        if move.action.verb is Verb.REFUSE and move.answered and move.answered.verb is Verb.SIDESHOW:
            return [Moment(move.action.seat, "refusal")]
    return []


def _is_strong(view: View, seat: int) -> bool:
    rules, hand = view.table.rules, view.hands[seat]
    if not hand or rules.variation.order is not USUAL:
        return False
    plain = rules.hand_size == 3 and not rules.variation.is_wild
    return played(hand, rules, view.table.joker).category >= (
        Category.COLOUR if plain else Category.PURE_SEQUENCE
    )
