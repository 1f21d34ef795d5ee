"""The stored forms of a match, and of the last set-up."""

import json
from typing import Any, NamedTuple

from game.engine.record import Record
from game.engine.rules import PRACTICE, RANGES, Rules
from game.features.match.highlights import Highlights, highlights_fields, read_highlights
from game.features.match.kept import KeptDeal, kept_fields, read_kept
from game.features.match.model import MOST_AWAY, Match, Setup, charted
from game.features.match.seating import MOST_MEMBERS, Seating
from game.features.progress.model import LONGEST_NAME, MOST_NAMES
from game.play.table_fields import DEALERS_CHOICES, player_fields, read_player, read_rules, rules_fields
from game.records.toml import MOST_CHIPS, read_record_text, write_record
from game.records.typed import NewerFormatError
from game.storage.checks import NewerError, among, listed, read_versioned, require
from game.storage.files import Storage
from game.text.players import Player, people

MATCH_FILE, SETUP_FILE = "match.json", "setup.json"
MATCH_VERSION, SETUP_VERSION = 3, 2
_MOST_DEALS, _MOST_PLAYED = 1000, 10**9


class Save(NamedTuple):
    match: Match
    record: Record
    yet_to_see: tuple[int, ...]  # as in Round
    highlights: Highlights | None = None  # of the earlier deals
    mistakes: int = 0  # the player's in those deals, on a night of the circuit
    kept: tuple[KeptDeal, ...] = ()  # the latest of those deals
    coming: Seating | None = None  # from the next deal, if it is to change
    ended: bool = False  # early, by the players' wish
    coached: bool = False  # the coach has been on
    lamps: tuple[str, ...] = ()  # of the circuit, as they were when this night began

    @property
    def number(self) -> int:
        """That of the deal on the table."""
        return self.match.played + 1

    @property
    def finished(self) -> bool:
        """Only its podium is left."""
        return self.ended or (
            self.number == self.match.setup.deals and bool(self.record.final().table.outcome)
        )


def write_save(save: Save) -> str:
    match = save.match
    fields = {
        "version": MATCH_VERSION,
        **_setup_fields(match.setup),
        "seeded": match.seed is not None,
        "seating": _seating_fields(match.reseating),
        "coming": _seating_fields(save.coming),
        "played": match.played,
        "chips": match.chips,
        "loans": match.loans,
        "history": match.history,
        "untold": save.yet_to_see,
        "highlights": highlights_fields(save.highlights),
        "ended": save.ended,
        "mistakes": save.mistakes,
        "coached": save.coached,
        "lamps": save.lamps,
        "kept": list(map(kept_fields, save.kept)),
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
    require(record.rules != PRACTICE and record.chips and record.deal.seed)
    if fields["version"] == 1:
        fields = _from_version_1(fields, record.rules)
    if fields["version"] < 3:
        fields = _from_version_2(fields, record)
    match = _match(fields, record)
    coming, mistakes = _seating(fields.get("coming")), _count(fields.get("mistakes", 0), MOST_CHIPS)
    require(not coming or len(coming.everyone) >= len(match.chips))
    lamps = tuple(listed(fields.get("lamps")))
    require(len(lamps) <= MOST_NAMES and all(map(_is_name, lamps)))
    return Save(
        match,
        _under(match.setup, record),
        _yet_to_see(fields.get("untold"), match.setup, record),
        read_highlights(fields.get("highlights"), len(match.chips)),
        mistakes,
        read_kept(fields.get("kept"), match.setup.rules, match.played),
        coming,
        _flag(fields.get("ended")),
        _flag(fields.get("coached")),
        lamps,
    )


def _match(fields: dict[str, Any], record: Record) -> Match:
    setup, seating = _setup(fields), _seating(fields.get("seating"))
    members = len(seating.everyone if seating else setup.players)
    played, rows = _count(fields.get("played"), _MOST_PLAYED), listed(fields.get("history"))
    require(len(rows) == len(charted(played)))
    match = Match(
        setup,
        record.dealer,
        record.deal.seed if _flag(fields.get("seeded")) else None,
        _chips(fields.get("chips"), members),
        _chips(fields.get("loans"), members),
        tuple(_chips(worth, members) for worth in rows),
        played - len(rows),
        seating,
    )
    require(not match.over and min(match.loans) >= 0 and match.seating.players == setup.players)
    require(record.chips == tuple(match.chips[member] for member in match.seating.seats))
    return match


def _yet_to_see(value: Any, setup: Setup, record: Record) -> tuple[int, ...]:
    seats = tuple(among(seat, tuple(people(setup.players))) for seat in listed(value))
    if seats:
        last = record.final().table.moves[-1:]
        require(last and last[0].answered and last[0].loser is not None)
        require(last[0].answered and set(seats) <= {last[0].action.seat, last[0].answered.asker})
    return seats


def _seating_fields(seating: Seating | None) -> object:
    return seating and {"everyone": list(map(player_fields, seating.everyone)), "seats": seating.seats}


def _seating(fields: Any) -> Seating | None:
    if fields is None:
        return None
    require(isinstance(fields, dict) and len(listed(fields.get("everyone"))) <= MOST_MEMBERS)
    everyone = tuple(map(read_player, fields["everyone"]))
    require(len(listed(fields.get("seats"))) in RANGES["seats"])
    seats = tuple(_count(member, len(everyone) - 1) for member in fields["seats"])
    require(len(set(seats)) == len(seats))
    return Seating(everyone, seats)


def _from_version_2(fields: dict[str, Any], record: Record) -> dict[str, Any]:
    """It kept no deals, its seats never changed, and its history had a row for every deal."""
    rows = listed(fields.get("history"))
    history = [rows[number - 1] for number in charted(len(rows))]
    known = {"played": len(rows), "history": history, "chips": list(record.chips or ())}
    return fields | known | {"kept": [], "lamps": [], "ended": False, "coached": False}


def _from_version_1(fields: dict[str, Any], rules: Rules) -> dict[str, Any]:
    """Its rules were only in its round, and dealer's choice had no list."""
    choices = DEALERS_CHOICES if among(fields.get("dealers_choice"), (False, True)) else ()
    return fields | {"rules": rules_fields(rules, choices)}


def _under(setup: Setup, record: Record) -> Record:
    """The round must follow the match's rules. It names the wild ranks only while they count, and no next dealer."""
    rules = setup.rules._replace(variation=record.rules.variation) if setup.choices else setup.rules
    wild = rules.wild if rules.variation.chooses else record.rules.wild
    require(record.rules == rules._replace(wild=wild, winner_deals=False))
    return record._replace(rules=rules)


def write_setup(setup: Setup) -> str:
    away = [[seat, player_fields(player)] for seat, player in setup.away]
    return json.dumps({"version": SETUP_VERSION, **_setup_fields(setup), "away": away}) + "\n"


def read_setup(text: str) -> Setup:
    fields = read_versioned(text, SETUP_VERSION)
    away = listed(fields.get("away", []))
    require(len(away) <= MOST_AWAY)
    return _setup(fields)._replace(away=tuple(map(_away, away)))


def _away(value: Any) -> tuple[int, Player]:
    seat, fields = listed(value)
    player = read_player(fields)
    require(not player.bot)
    return _count(seat, MOST_MEMBERS), player


def _setup_fields(setup: Setup) -> dict[str, object]:
    players = list(map(player_fields, setup.players))
    return {"players": players, "rules": rules_fields(setup.rules, setup.choices), "deals": setup.deals}


def _setup(fields: dict[str, Any]) -> Setup:
    require(len(listed(fields.get("players"))) in RANGES["seats"])
    players, (rules, choices) = tuple(map(read_player, fields["players"])), read_rules(fields.get("rules"))
    deals = _count(fields.get("deals"), _MOST_DEALS)
    return Setup(rules._replace(seats=len(players)), players, choices, deals)


def _count(value: Any, most: int) -> int:
    require(type(value) is int and 0 <= value <= most)
    return int(value)


def _flag(value: Any) -> bool:
    return bool(among(value, (False, True)))


def _is_name(value: Any) -> bool:
    return isinstance(value, str) and len(value) <= LONGEST_NAME and value.isascii()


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
        return self._setup.value or (saved.match.fresh_setup if saved else Setup())

    def remember(self, setup: Setup) -> None:
        """Stores the set-up. If another game has changed the set-up meanwhile, that one is shown instead."""
        self._setup.swap(self._setup.value, setup)
