"""The stored form of a party. Its unfinished match is stored beside it, as any match is."""

import json
import re
from typing import Any

from game.features.match.save import Save, read_save, write_save
from game.features.phones.limits import MOST_GUESTS, MOST_SEATS
from game.features.phones.model import CODE_DIGITS, Guest, Party
from game.play.table_fields import player_fields, read_player
from game.storage.checks import listed, read_versioned, require
from game.storage.files import Storage, StoredFile

PARTY_FILE, MATCH_FILE = "phones.json", "phones-match.json"
VERSION = 1


def match_file(storage: Storage) -> StoredFile[Save]:
    return storage.file(MATCH_FILE, read_save, write_save)


def write_party(party: Party) -> str:
    fields = party._asdict() | {
        "players": list(map(player_fields, party.players)),
        "guests": [{"phone": guest.phone, **player_fields(guest.player)} for guest in party.guests],
    }
    return json.dumps({"version": VERSION, **fields}) + "\n"


def read_party(text: str) -> Party:
    fields = read_versioned(text, VERSION)
    port, used = fields.get("port"), fields.get("used")
    require(type(port) is int and 0 <= port < 2**16 and type(used) is int and 0 <= used < 2**40)
    require(len(listed(fields.get("players"))) <= MOST_SEATS)
    require(len(listed(fields.get("guests"))) <= MOST_GUESTS)
    players, guests = tuple(map(read_player, fields["players"])), tuple(map(_guest, fields["guests"]))
    for some in (players, [guest.phone for guest in guests], [guest.player for guest in guests]):
        require(len(set(some)) == len(some))
    key, code = _like(fields.get("key"), r"[\w-]{22}"), _like(fields.get("code"), rf"\d{{{CODE_DIGITS}}}")
    return Party(key, code, fields["port"], fields["used"], players, guests)


def _guest(fields: Any) -> Guest:
    player = read_player(fields)
    require(player.face and not player.bot)
    return Guest(_like(fields.get("phone"), "[0-9a-f]{64}"), player)


def _like(value: Any, pattern: str) -> str:
    require(isinstance(value, str) and re.fullmatch(pattern, value, re.ASCII))
    return str(value)
