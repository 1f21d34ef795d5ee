"""Made-up endings of the round on the table. Their pictures are drawn while the player thinks, and never shown."""

from collections.abc import Iterator
from itertools import product

from game.engine.cards import DECK
from game.engine.state import Action, Finish, Move, Outcome, Status, Verb
from game.engine.view import View
from game.ui.table.screen import Reaction, Reveal, TableScreen

_MOST_RIVALS = 3  # at a larger table, any one of them is unlikely to be at the end


def likely_endings(screen: TableScreen) -> Iterator[TableScreen]:
    """The near seat against each of a few rivals, and against all: won, and lost."""
    near, seats = screen.nearest, range(len(screen.players))
    rivals = [seat for seat in seats if seat != near][:_MOST_RIVALS]
    groups = dict.fromkeys([*((near, rival) for rival in rivals), (near, *rivals)])
    for group, winner in product(groups, (0, 1)) if screen.dealt else ():
        yield from _ending(
            screen._replace(prompt=None, skip=None, banner=None, reveal=None), group, group[winner]
        )


def _ending(screen: TableScreen, group: tuple[int, ...], winner: int) -> Iterator[TableScreen]:
    table, seat, _hands = screen.view
    seats, size = range(table.rules.seats), table.rules.hand_size
    outcome = Outcome(Finish.SHOW, (winner,), tuple(table.pot * (at == winner) for at in seats))
    table = table._replace(
        status=tuple(Status.SEEN if at in group else Status.FOLDED for at in seats),
        moves=(Move(Action(winner, Verb.SHOW), True, table.stake, table.stake),),
        turn=None,
        question=None,
        outcome=None,
    )
    hands = tuple(tuple(DECK[at :: len(seats)][:size]) if at in group else None for at in seats)
    moods = Reaction(tuple("pleased" if at == winner else "glum" if at in group else "" for at in seats))
    reveal = Reveal(Finish.SHOW, (), lambda: None)
    yield screen._replace(view=View(table, seat, (None,) * len(seats)), reveal=reveal)
    verdict = reveal._replace(face_up=group, verdict=outcome, grand="pot" if winner == screen.nearest else "")
    yield screen._replace(view=View(table, seat, hands), reveal=verdict, reaction=moods)
    yield screen._replace(view=View(table._replace(outcome=outcome), seat, hands), reaction=moods)
