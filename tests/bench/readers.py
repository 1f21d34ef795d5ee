"""Each reader's cost for ten times the input, beside its cost for the input. Rows are as in desktop.py."""

import base64
import gc
import json
import tracemalloc
import zlib
from contextlib import suppress
from time import process_time

from game.features.match.save import read_save
from game.play.settings import preferences_in, read_fields
from game.records.actions import read_typed
from game.records.cards import read_cards
from game.records.link import PREFIX, read_link
from game.records.toml import read_record, read_record_text
from tests.tools import ROOT

TARGET = 15
SMALL = 9_000  # characters, so that ten times as many are still within every file's limit
STORED = ROOT / "tests/samples/stored_v1"


def long_round(size):
    """About one action for each 13 characters: ten seats, and a showdown refused at every turn."""
    actions = []
    for turn in range(size // 130):
        seats = [(turn + step) % 10 + 1 for step in range(9)]
        actions += [f"{seats[0]} showdown", *(f"{seat} accept" for seat in seats[1:8])]
        actions += [f"{seats[8]} refuse", f"{seats[0]} bet"]
    rules = 'table = "classic"\nseats = 10\npot_limit = 1024\nblind_limit = 0\nseed = 1\n'
    return f"{rules}actions = {json.dumps(actions)}\n"


def filled(before, unit, after=""):
    return lambda size: before + unit * (size // len(unit)) + after


def link(make):
    return lambda size: PREFIX + base64.urlsafe_b64encode(zlib.compress(make(size).encode())).decode()


def stored(name, key, make):
    return lambda size: json.dumps(json.loads((STORED / name).read_text("utf-8")) | {key: make(size)})


RECORDS = {
    "a long round": long_round,
    "colons in an action": filled('seed = 1\nactions = ["1', ":", ' a b"]'),
    "a dotted key": filled('seed = 1\nx = {"=".', "a.", "a = 1}"),
    "many keys": lambda size: "seed = 1\n" + "".join(f"k{at:05} = 1\n" for at in range(size // 11)),
    "open quotes": filled("seed = 1\n", "\"'\\"),
    "open brackets": filled("seed = ", "["),
    "a long number": filled("seed = ", "9"),
    "blank lines": filled("", " \r\r\n", "seed: 1"),
    "spaces": filled("seed", " ", "1"),
    "combining marks": filled('hands = ["a', "\u0301\u0323", '", "", ""]'),
    "many hands": filled('table = "classic"\nhands = [', '"2c 3c 4c", ', "]"),
}
READERS = {
    "Record": (lambda text: read_record(text.encode()), RECORDS),
    "Link": (
        read_link,
        {name: link(make) for name, make in RECORDS.items()} | {"rubbish": filled("", PREFIX[:-1])},
    ),
    "Cards": (
        read_cards,
        {"many": filled("", "2c "), "spaces": filled("2", " ", "c"), "marks": filled("", "\u0301\u0323")},
    ),
    "Action": (
        read_typed,
        {
            "colons": filled("1", ":", " a b"),
            "seats": filled("", "1+", "2 wins"),
            "spaces": filled("1", " ", "bet"),
        },
    ),
    "Match": (
        read_save,
        {
            "a long round": stored("match.json", "round", long_round),
            "many deals": stored("match.json", "history", lambda size: [[1, 1, 1]] * (size // 11)),
            "many players": stored("match.json", "players", lambda size: [{"name": "a"}] * (size // 15)),
            "open brackets": filled("", "["),
        },
    ),
    "Preferences": (
        lambda text: preferences_in(read_fields(text)),
        {
            "a long value": stored("preferences.json", "language", filled("", "x")),
            "a long number": filled('{"version": 1, "volume": ', "9", "}"),
            "many keys": lambda size: json.dumps(
                {"version": 1} | {f"k{at:05}": 1 for at in range(size // 13)}
            ),
        },
    ),
}


def milliseconds(read, text):
    """Processor time: the best of five batches, each long enough for the clock."""

    def batch():
        gc.collect()
        began, runs = process_time(), 0
        while process_time() - began < 0.01:
            with suppress(ValueError):
                read(text)
            runs += 1
        return 1000 * (process_time() - began) / runs

    return min(batch() for _ in range(5))


def kilobytes_of_states(size):
    record = read_record_text(long_round(size))
    tracemalloc.start()
    record.states()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1000


def measure():
    for reader, (read, shapes) in READERS.items():
        costs = {
            name: [milliseconds(read, make(size)) for size in (10 * SMALL, SMALL)]
            for name, make in shapes.items()
        }
        worst = max(costs, key=lambda name: costs[name][0] / costs[name][1])
        yield (
            f"{reader} reader, ten times the input; worst of {len(shapes)} shapes: {worst}",
            *costs[worst],
            "ms",
            TARGET,
        )
    sizes = (10 * SMALL, SMALL)
    records = [read_record_text(long_round(size)) for size in sizes]
    figure = f"Every state of a round of {len(records[0].actions):,} actions, against a tenth of it"
    yield f"{figure}: time", *(milliseconds(type(record).states, record) for record in records), "ms", TARGET
    yield f"{figure}: memory", *map(kilobytes_of_states, sizes), "kB", TARGET
