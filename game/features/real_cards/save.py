"""The stored form of an evening: the line-up, and each deal's presses. The ledger is worked out from them."""

import json
from collections.abc import Iterator
from datetime import date
from typing import Any

from game.features.real_cards.deal import EveningDeal, Terms, dealt
from game.features.real_cards.evening import (
    MOST_DEALS,
    MOST_PRESSES,
    Evening,
    TakenBack,
    chips_after,
    chips_before,
)
from game.features.real_cards.lineup import FEWEST_SEATS, MOST_PEOPLE, MOST_SEATS, Lineup
from game.play.table_fields import player_fields, read_player, read_rules, rules_fields
from game.storage.checks import among, listed, read_versioned, require
from game.storage.files import Storage, StoredFile
from game.text.players import Players, clean_name
from game.ui.sheets.own_games import MOST_OWN_GAMES, OwnGames

EVENING_FILE = "evening.json"
VERSION = 2
# What version 1 lacks. Such an evening gets its id and its date when it ends.
_NEW_IN_2: dict[str, object] = {
    "id": 0,
    "date": None,
    "over": False,
    "circle": [],
    "taken_back": [],
    "own": {"names": [], "chosen": "", "ticked": []},
}


def evening_file(storage: Storage) -> StoredFile[Evening]:
    return storage.file(EVENING_FILE, read_evening, write_evening)


def write_evening(evening: Evening) -> str:
    lineup = evening.lineup
    deals = [(deal.terms, {"dealer": deal.dealer, "presses": deal.presses}) for deal in evening.deals]
    whole = {
        "version": VERSION,
        "id": evening.id,
        "date": date.fromordinal(evening.day).isoformat() if evening.day else None,
        "over": evening.over,
        "people": list(map(player_fields, lineup.people)),
        "order": lineup.order,
        "resting": lineup.resting,
        "circle": lineup.circle,
        "dealer": lineup.dealer,
        "rules": rules_fields(lineup.rules, lineup.choices),
        "own": lineup.own._asdict(),
        "deals": list(_with_terms(deals)),
        "taken_back": list(
            _with_terms([(terms, {"dealer": dealer}) for terms, dealer in evening.taken_back])
        ),
    }
    return json.dumps(whole) + "\n"


def _with_terms(deals: list[tuple[Terms, dict[str, Any]]]) -> Iterator[dict[str, Any]]:
    """Rules hold until a deal gives others."""
    house = None
    for (seats, rules, choices, games), fields in deals:
        if house != (house := (rules._replace(seats=0), choices, games)):
            fields |= {"rules": rules_fields(rules, choices), "games": games}
        yield {"seats": seats} | fields


def read_evening(text: str) -> Evening:
    fields = read_versioned(text, VERSION)
    if fields["version"] == 1:
        fields |= _NEW_IN_2
    lineup = _lineup(fields)
    everyone = tuple(range(len(lineup.people)))
    played, ahead = listed(fields.get("deals")), listed(fields.get("taken_back"))
    require(len(played) + len(ahead) <= MOST_DEALS and (played or not ahead))
    taken_back = tuple(
        TakenBack(terms, among(one.get("dealer"), (None, *terms.seats)))
        for terms, one in _terms(ahead, everyone)
    )
    day = 0 if fields.get("date") is None else read_day(fields["date"])
    over = among(fields.get("over"), (False, True))
    evening = Evening(lineup, _deals(played, everyone), taken_back, read_id(fields.get("id")), day, over)
    require(not over or (evening.finished and day))
    return evening


def read_id(value: Any) -> int:
    require(type(value) is int and 0 <= value < 2**53)
    return int(value)


def read_day(value: Any) -> int:
    require(isinstance(value, str))
    return date.fromisoformat(value).toordinal()


def read_people(value: Any) -> Players:
    require(len(listed(value)) <= MOST_PEOPLE)
    people = tuple(map(read_player, value))
    require(not any(player.bot for player in people))
    return people


def _lineup(fields: dict[str, Any]) -> Lineup:
    people = read_people(fields.get("people"))
    everyone = tuple(range(len(people)))
    order, circle = _some_of(fields.get("order"), everyone), _some_of(fields.get("circle"), everyone)
    resting, dealer = _some_of(fields.get("resting"), order), among(fields.get("dealer"), (None, *everyone))
    rules, choices = read_rules(fields.get("rules"))
    lineup = Lineup(people, order, resting, dealer, rules, choices, _own_games(fields.get("own")), circle)
    require(FEWEST_SEATS <= len(lineup.playing) <= MOST_SEATS)
    return lineup


def _own_games(fields: Any) -> OwnGames:
    require(isinstance(fields, dict))
    names = _names(fields.get("names"))
    return OwnGames(names, among(fields.get("chosen"), ("", *names)), _some_of(fields.get("ticked"), names))


def _names(value: Any) -> tuple[str, ...]:
    names = tuple(listed(value))
    require(len(names) <= MOST_OWN_GAMES)
    require(all(isinstance(name, str) and name and name == clean_name(name) for name in names))
    require(len(set(names)) == len(names))
    return names


def _terms(stored: list[Any], everyone: tuple[int, ...]) -> Iterator[tuple[Terms, dict[str, Any]]]:
    for at, fields in enumerate(stored):
        require(isinstance(fields, dict))
        if "rules" in fields or not at:
            (rules, choices), games = read_rules(fields.get("rules")), _names(fields.get("games", []))
        seats = _some_of(fields.get("seats"), everyone)
        require(FEWEST_SEATS <= len(seats) <= MOST_SEATS and (choices or len(games) <= 1))
        yield Terms(seats, rules._replace(seats=len(seats)), choices, games), fields


def _deals(stored: list[Any], everyone: tuple[int, ...]) -> tuple[EveningDeal, ...]:
    deals: list[EveningDeal] = []
    held: dict[int, int] = {}
    pressed = 0
    for terms, fields in _terms(stored, everyone):
        presses = listed(fields.get("presses"))
        require(pressed < MOST_PRESSES and (not deals or deals[-1].table.outcome))
        require(all(isinstance(press, str) for press in presses))
        deal = dealt(terms, among(fields.get("dealer"), terms.seats), chips_before(terms, held))
        deals.append(deal.with_presses(presses))
        pressed += len(presses) - deals[-1].corrected  # a correction can come after the last deal has begun
        held |= chips_after(deals[-1])
    return tuple(deals)


def _some_of(value: Any, all_of_them: tuple[Any, ...]) -> tuple[Any, ...]:
    require(len(listed(value)) <= len(all_of_them))
    some = tuple(among(one, all_of_them) for one in value)
    require(len(set(some)) == len(some))
    return some
