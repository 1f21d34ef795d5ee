"""The evenings that have ended. They have a file of their own, which no press at the table reads or writes."""

import json
from collections import Counter
from datetime import date
from typing import Any, NamedTuple

from game.features.real_cards.evening import MOST_DEALS, Evening
from game.features.real_cards.save import read_day, read_id, read_people, write_evening
from game.play.table_fields import player_fields
from game.storage.checks import listed, read_versioned, require
from game.storage.files import Storage, StoredFile
from game.text.players import Players, face_of, names_of
from game.text.squaring import Balance

KEPT_FILE = "evenings.json"
VERSION = 1
MOST_KEPT = 30
MOST_CHARACTERS = 1_000_000  # in all their texts, since a browser's store is small


class Kept(NamedTuple):
    """An evening's results, and its stored text, which is read only when that evening is opened."""

    id: int
    day: int
    deals: int
    people: Players
    nets: tuple[tuple[int, int], ...]  # a person, and what they won or lost
    text: str

    @property
    def balances(self) -> tuple[Balance, ...]:
        names = names_of(self.people).seats
        return tuple(Balance(names[person], face_of(self.people, person), net) for person, net in self.nets)


KeptEvenings = tuple[Kept, ...]  # the newest first


def kept_file(storage: Storage) -> StoredFile[KeptEvenings]:
    return storage.file(KEPT_FILE, read_kept, write_kept)


def kept_form(evening: Evening) -> Kept:
    nets = tuple(evening.results().items())
    return Kept(evening.id, evening.day, len(evening.finished), evening.people, nets, write_evening(evening))


def without(kept: KeptEvenings | None, id: int) -> KeptEvenings:
    return tuple(one for one in kept or () if one.id != id)


def with_kept(kept: KeptEvenings | None, new: Kept) -> KeptEvenings:
    """With that evening in place of its earlier self. The oldest others go, if there is no room."""
    others = list(without(kept, new.id))
    while others and (
        len(others) >= MOST_KEPT or sum(len(one.text) for one in (new, *others)) > MOST_CHARACTERS
    ):
        others.pop()
    return tuple(sorted((new, *others), key=lambda one: -one.day))


def totals(kept: KeptEvenings) -> list[tuple[Balance, int]]:
    """Each name's total, most first, and in how many evenings it played. Its face is the latest."""
    latest: dict[str, Balance] = {}
    nets, evenings = Counter[str](), Counter[str]()
    for balance in (balance for one in kept for balance in one.balances):
        key = balance.name.casefold()
        latest.setdefault(key, balance)
        nets[key] += balance.net
        evenings[key] += 1
    return [(latest[key]._replace(net=net), evenings[key]) for key, net in nets.most_common()]


def write_kept(kept: KeptEvenings) -> str:
    evenings = [
        {
            "id": one.id,
            "date": date.fromordinal(one.day).isoformat(),
            "deals": one.deals,
            "people": list(map(player_fields, one.people)),
            "nets": one.nets,
            "evening": one.text,
        }
        for one in kept
    ]
    return json.dumps({"version": VERSION, "evenings": evenings}) + "\n"


def read_kept(text: str) -> KeptEvenings:
    evenings = listed(read_versioned(text, VERSION).get("evenings"))
    require(len(evenings) <= MOST_KEPT)
    return tuple(map(_read_one, evenings))


def _read_one(fields: Any) -> Kept:
    require(isinstance(fields, dict) and isinstance(fields.get("evening"), str))
    people, deals = read_people(fields.get("people")), fields.get("deals")
    nets = tuple((person, net) for person, net in map(listed, listed(fields.get("nets"))))
    require(type(deals) is int and 0 < deals <= MOST_DEALS and 2 <= len(nets) <= len(people))
    require(all(type(person) is type(net) is int and 0 <= person < len(people) for person, net in nets))
    require(all(abs(net) < 10**12 for _person, net in nets) and not sum(net for _person, net in nets))
    return Kept(
        read_id(fields.get("id")), read_day(fields.get("date")), deals, people, nets, fields["evening"]
    )
