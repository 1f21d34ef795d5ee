"""The stored form of an evening: the line-up, and each deal's presses. The ledger is worked out from them."""

import json
from typing import Any

from game.features.real_cards.deal import EveningDeal, dealt
from game.features.real_cards.evening import (
    FEWEST_SEATS,
    MOST_DEALS,
    MOST_PEOPLE,
    MOST_PRESSES,
    MOST_SEATS,
    Evening,
    Lineup,
    chips_after,
    chips_before,
)
from game.play.table_fields import player_fields, read_player, read_rules, rules_fields
from game.storage.checks import among, listed, read_versioned, require
from game.storage.files import Storage, StoredFile

EVENING_FILE = "evening.json"
VERSION = 1


def evening_file(storage: Storage) -> StoredFile[Evening]:
    return storage.file(EVENING_FILE, read_evening, write_evening)


def write_evening(evening: Evening) -> str:
    lineup, deals = evening.lineup, []
    house = None
    for deal in evening.deals:
        fields: dict[str, object] = {"seats": deal.seats, "dealer": deal.dealer, "presses": deal.presses}
        if house != (house := (deal.rules._replace(seats=0), deal.choices)):
            fields["rules"] = rules_fields(deal.rules, deal.choices)  # they hold until a deal gives others
        deals.append(fields)
    whole = {
        "version": VERSION,
        "people": list(map(player_fields, lineup.people)),
        "order": lineup.order,
        "resting": lineup.resting,
        "dealer": lineup.dealer,
        "rules": rules_fields(lineup.rules, lineup.choices),
        "deals": deals,
    }
    return json.dumps(whole) + "\n"


def read_evening(text: str) -> Evening:
    fields = read_versioned(text, VERSION)
    require(len(listed(fields.get("people"))) <= MOST_PEOPLE)
    people = tuple(map(read_player, fields["people"]))
    everyone = tuple(range(len(people)))
    order = _some_of(fields.get("order"), everyone)
    resting, dealer = _some_of(fields.get("resting"), order), among(fields.get("dealer"), (None, *everyone))
    lineup = Lineup(people, order, resting, dealer, *read_rules(fields.get("rules")))
    require(FEWEST_SEATS <= len(lineup.playing) <= MOST_SEATS and not any(player.bot for player in people))
    return Evening(lineup, _deals(listed(fields.get("deals")), everyone))


def _deals(stored: list[Any], everyone: tuple[int, ...]) -> tuple[EveningDeal, ...]:
    require(len(stored) <= MOST_DEALS)
    deals: list[EveningDeal] = []
    held: dict[int, int] = {}
    pressed = 0
    for fields in stored:
        require(pressed < MOST_PRESSES)
        require(isinstance(fields, dict) and (not deals or deals[-1].table.outcome))
        if "rules" in fields or not deals:
            rules, choices = read_rules(fields.get("rules"))
        seats, presses = _some_of(fields.get("seats"), everyone), listed(fields.get("presses"))
        require(FEWEST_SEATS <= len(seats) <= MOST_SEATS and all(isinstance(press, str) for press in presses))
        dealer = seats.index(among(fields.get("dealer"), seats))
        deal = dealt(seats, rules, choices, dealer, chips_before(seats, held, rules.stack_chips))
        deals.append(deal.with_presses(presses))
        pressed += len(presses)
        held |= chips_after(deals[-1])
    return tuple(deals)


def _some_of(value: Any, people: tuple[int, ...]) -> tuple[int, ...]:
    require(len(listed(value)) <= len(people))
    some = tuple(among(person, people) for person in value)
    require(len(set(some)) == len(some))
    return some
