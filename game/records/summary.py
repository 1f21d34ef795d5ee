"""What `replay --json` prints."""

from game.engine.cards import spell
from game.engine.state import State


def summary(state: State) -> dict[str, object]:
    table, outcome = state.table, state.table.outcome
    return {
        "hands": [spell(hand) or None for hand in state.deal.hands],
        "pot": table.pot,
        "stake": table.stake,
        "turn": None if table.turn is None else table.turn + 1,
        "status": list(table.status),
        "chips": [int(held) if held == int(held) else round(float(held), 2) for held in table.chips],
        "loans": list(table.loans),
        "finish": outcome.finish if outcome else None,
        "winners": [seat + 1 for seat in outcome.winners] if outcome else [],
    } | ({"awaiting": [seat + 1 for seat in table.awaiting]} if table.awaiting else {})
