"""Which sounds follow a move."""

from game.engine.state import Verb
from game.session.round import Round


def cues_after_move(round: Round) -> list[str]:
    table = round.table
    if not table.moves:
        return []
    move = table.moves[-1]
    cues = ["chips" if move.paid else "flip"]
    if table.outcome:
        cues.append("win" if set(table.outcome.winners) & set(round.people) else "flip")
    elif round.wanted not in (None, move.action.seat) and move.action.verb is not Verb.LOOK:
        cues.append("turn")
    return cues
