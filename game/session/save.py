"""The stored forms of an unfinished match, and of the last set-up."""

import json
from typing import Any, NamedTuple

from game.engine.record import Record
from game.engine.rules import PRACTICE, SETTINGS, Rules
from game.records.toml import MOST_CHIPS, read_record_text, write_record
from game.records.typed import NewerFormatError
from game.session.checks import NewerError, among, listed, read_versioned, require
from game.session.match import Match
from game.session.players import CHARACTERS, Player, clean_name, people
from game.session.setup import LENGTHS, Setup

MATCH_FILE, SETUP_FILE = "match.json", "setup.json"
VERSION = 1


class Save(NamedTuple):
    match: Match
    record: Record
    yet_to_see: tuple[int, ...]  # as in Round


def write_save(save: Save) -> str:
    match = save.match
    fields = {
        "version": VERSION,
        **_setup_fields(match.setup),
        "seeded": match.seed is not None,
        "loans": match.loans,
        "history": match.history,
        "untold": save.yet_to_see,
        "round": write_record(save.record),
    }
    return json.dumps(fields) + "\n"


def read_save(text: str) -> Save:
    fields = read_versioned(text, VERSION)
    require(isinstance(fields.get("round"), str))
    try:
        record = read_record_text(fields["round"])
    except NewerFormatError:
        raise NewerError from None
    rules = record.rules
    require(rules != PRACTICE and record.chips and record.deal.seed)
    setup = _setup(fields, rules)
    match = Match(
        setup,
        record.dealer,
        record.deal.seed if among(fields.get("seeded"), (False, True)) else None,
        record.chips or (),
        _chips(fields.get("loans"), rules.seats),
        tuple(_chips(worth, rules.seats) for worth in listed(fields.get("history"))),
    )
    require(not match.over and min(match.loans) >= 0)
    yet_to_see = tuple(among(seat, tuple(people(setup.players))) for seat in listed(fields.get("untold")))
    if yet_to_see:
        last = record.final().table.moves[-1:]
        require(last and last[0].answered and last[0].loser is not None)
        require(last[0].answered and set(yet_to_see) <= {last[0].action.seat, last[0].answered.asker})
    return Save(match, record, yet_to_see)


def write_setup(setup: Setup) -> str:
    rules = {key: str(getattr(setup.rules, key)) for key in SETTINGS}
    return json.dumps({"version": VERSION, **_setup_fields(setup), "rules": rules}) + "\n"


def read_setup(text: str) -> Setup:
    fields = read_versioned(text, VERSION)
    require(isinstance(fields.get("rules"), dict))
    rules: dict[str, Any] = {}
    for key, values in SETTINGS.items():
        names = tuple(map(str, values))
        rules[key] = values[names.index(among(fields["rules"].get(key), names))]
    return _setup(fields, Rules(**rules))


def _setup_fields(setup: Setup) -> dict[str, object]:
    players = [player._asdict() for player in setup.players]
    return {"players": players, "dealers_choice": setup.dealers_choice, "deals": setup.deals}


def _setup(fields: dict[str, Any], rules: Rules) -> Setup:
    players = tuple(map(_player, listed(fields.get("players"))))
    require(len(players) == rules.seats)
    choice = among(fields.get("dealers_choice"), (False, True))
    return Setup(rules, players, choice, among(fields.get("deals"), LENGTHS))


def _chips(value: Any, seats: int) -> tuple[int, ...]:
    require(
        len(listed(value)) == seats and all(type(held) is int and abs(held) <= MOST_CHIPS for held in value)
    )
    return tuple(value)


def _player(value: Any) -> Player:
    require(isinstance(value, dict) and isinstance(value.get("name"), str))
    return Player(among(value.get("bot"), (None, *CHARACTERS)), clean_name(value["name"]))
