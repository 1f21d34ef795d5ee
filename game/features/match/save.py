"""The stored forms of an unfinished match, and of the last set-up."""

import json
from typing import Any, NamedTuple

from game.engine.record import Record
from game.engine.rules import PRACTICE, RANGES, Rules
from game.features.match.highlights import Highlights, highlights_fields, read_highlights
from game.features.match.model import Match, Setup
from game.play.table_fields import DEALERS_CHOICES, player_fields, read_player, read_rules, rules_fields
from game.records.toml import MOST_CHIPS, read_record_text, write_record
from game.records.typed import NewerFormatError
from game.storage.checks import NewerError, among, listed, read_versioned, require
from game.storage.files import Storage
from game.text.players import people

MATCH_FILE, SETUP_FILE = "match.json", "setup.json"
MATCH_VERSION, SETUP_VERSION = 2, 1
_MOST_DEALS = 1000


class Save(NamedTuple):
    match: Match
    record: Record
    yet_to_see: tuple[int, ...]  # as in Round
    highlights: Highlights | None = None  # of the earlier deals
    mistakes: int = 0  # the player's in those deals, on a night of the circuit


def write_save(save: Save) -> str:
    match = save.match
    fields = {
        "version": MATCH_VERSION,
        **_setup_fields(match.setup),
        "seeded": match.seed is not None,
        "loans": match.loans,
        "history": match.history,
        "untold": save.yet_to_see,
        "highlights": highlights_fields(save.highlights),
        **({"mistakes": save.mistakes} if save.mistakes else {}),
        "round": write_record(save.record),
    }
    return json.dumps(fields) + "\n"


def read_save(text: str) -> Save:
    fields = read_versioned(text, MATCH_VERSION)
    require(isinstance(fields.get("round"), str))
    try:
        record = read_record_text(fields["round"])
    except NewerFormatError:
        raise NewerError from None
    rules = record.rules
    require(rules != PRACTICE and record.chips and record.deal.seed)
    setup = _setup(_from_version_1(fields, rules) if fields["version"] == 1 else fields)
    record = _under(setup, record)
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
    highlights, mistakes = read_highlights(fields.get("highlights"), rules.seats), fields.get("mistakes", 0)
    require(type(mistakes) is int and 0 <= mistakes <= MOST_CHIPS)
    return Save(match, record, yet_to_see, highlights, mistakes)


def _from_version_1(fields: dict[str, Any], rules: Rules) -> dict[str, Any]:
    """Its rules were only in its round, and dealer's choice had no list."""
    choices = DEALERS_CHOICES if among(fields.get("dealers_choice"), (False, True)) else ()
    return fields | {"rules": rules_fields(rules, choices)}


def _under(setup: Setup, record: Record) -> Record:
    """The round must follow the match's rules. It names the wild ranks only while they count."""
    rules = setup.rules._replace(variation=record.rules.variation) if setup.choices else setup.rules
    require(record.rules == (rules if rules.variation.chooses else rules._replace(wild=record.rules.wild)))
    return record._replace(rules=rules)


def write_setup(setup: Setup) -> str:
    return json.dumps({"version": SETUP_VERSION, **_setup_fields(setup)}) + "\n"


def read_setup(text: str) -> Setup:
    return _setup(read_versioned(text, SETUP_VERSION))


def _setup_fields(setup: Setup) -> dict[str, object]:
    players = list(map(player_fields, setup.players))
    return {"players": players, "rules": rules_fields(setup.rules, setup.choices), "deals": setup.deals}


def _setup(fields: dict[str, Any]) -> Setup:
    require(len(listed(fields.get("players"))) in RANGES["seats"])
    players, (rules, choices) = tuple(map(read_player, fields["players"])), read_rules(fields.get("rules"))
    deals = among(fields.get("deals"), tuple(range(_MOST_DEALS + 1)))
    return Setup(rules._replace(seats=len(players)), players, choices, deals)


def _chips(value: Any, seats: int) -> tuple[int, ...]:
    require(
        len(listed(value)) == seats and all(type(held) is int and abs(held) <= MOST_CHIPS for held in value)
    )
    return tuple(value)


class SavedMatch:
    """The one match that is saved, and the set-up that was used last."""

    def __init__(self, storage: Storage) -> None:
        self.match = storage.file(MATCH_FILE, read_save, write_save)
        self._setup = storage.file(SETUP_FILE, read_setup, write_setup)

    @property
    def setup(self) -> Setup:
        saved = self.match.value
        return self._setup.value or (saved.match.setup if saved else Setup())

    def remember(self, setup: Setup) -> None:
        """Stores the set-up. If another game has changed the set-up meanwhile, that one is shown instead."""
        self._setup.swap(self._setup.value, setup)
