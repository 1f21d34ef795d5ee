"""`teen-patti advise`: the coach's advice to the seat on turn in each record."""

import json
from argparse import Namespace

from game.cli.output import complain
from game.coach.judge import Judgement, can_judge, judge
from game.coach.rivals import rivals_at
from game.engine.record import Record
from game.engine.rules import PRACTICE
from game.engine.view import view_of
from game.records.link import load_record
from game.records.typed import InputError
from game.text.commentary import Names
from game.text.reasons import coach_sentence


def advise(arguments: Namespace) -> int:
    status = 0
    for source in arguments.files:
        try:
            record = load_record(source)
            judgement = _judged(record, arguments.opponents)
        except InputError as error:
            complain(f"{source}: {error}")
            status = 2
            if arguments.json:
                print(json.dumps({"error": str(error)} | ({"action": error.action} if error.action else {})))
            continue
        seat = (judgement.view.seat or 0) + 1
        names = record.names or tuple(f"Seat {number + 1}" for number in range(record.rules.seats))
        reason = coach_sentence(judgement, Names(names, None))
        values = {verb: round(value, 2) + 0.0 for verb, value in judgement.values.items()}
        if arguments.json:
            print(json.dumps({"seat": seat, "best": judgement.best, "values": values, "reason": reason}))
            continue
        worths = ", ".join(
            f"{verb} {values[verb]:+.1f}" for verb in sorted(values, key=lambda verb: -values[verb])
        )
        print(f"{source}, seat {seat}: {reason}\n  Chips to expect from here: {worths}")
    return status


def _judged(record: Record, opponents: str | None) -> Judgement:
    state, practice = record.final(), record.rules == PRACTICE
    if opponents == "expert" and not practice:
        raise InputError("expert plays only the Practice table")
    if state.table.turn is None:
        why = "the round is over" if state.table.outcome else "the round awaits the result of a comparison"
        raise InputError(f"{why}, so no seat is on turn; remove actions from the end to ask about a turn")
    view = view_of(state, state.table.turn)
    if not can_judge(view):
        raise InputError(f"seat {state.table.turn + 1} has seen cards that the record does not give")
    return judge(view, rivals_at(opponents or ("basic" if practice else "sharp"), record.rules.seats))
