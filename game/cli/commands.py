"""The commands that open no window."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable

from game.engine.job import finish
from game.engine.record import Record
from game.engine.rules import PRACTICE, SETTINGS, Rules
from game.engine.strength import played
from game.engine.variations import (
    STANDARD,
    VARIATIONS,
    Variation,
)
from game.records.files import read_file
from game.records.link import PREFIX, read_link
from game.records.summary import summary
from game.records.toml import read_record
from game.records.typed import InputError, quoted, read_hand, read_joker, refuse_repeats
from game.session.match import system_seed
from game.text.hands import hand_name, percent


def load_record(source: str) -> Record:
    return read_link(source) if f"#{PREFIX}" in source else read_record(read_file(source))


def replay(arguments: Namespace) -> int:
    status = 0
    for source in arguments.files:
        try:
            result = summary(load_record(source).final())
        except InputError as error:
            result = {"error": str(error)} | ({"action": error.action} if error.action else {})
            print(f"teen-patti: {' '.join(source.splitlines())}: {error}", file=sys.stderr)
            status = 2
        print(json.dumps(result))
    return status


def odds(arguments: Namespace) -> int:
    from game.coach.odds import odds as count

    joker = None if arguments.joker is None else read_joker(arguments.joker)
    rules = Rules(variation=VARIATIONS[arguments.variation or ("joker" if joker else "standard")])
    if bool(joker) != rules.variation.turns_up:
        raise InputError("--joker CARD goes with --variation joker, and that variation needs it")
    hand = read_hand(" ".join(arguments.hand), rules.hand_size)
    refuse_repeats(hand, (joker,) if joker else ())
    counted, (beats, ties, loses) = played(hand, rules, joker), finish(count(hand, rules, joker))
    if arguments.json:
        category = None if counted.order.numbered else counted.category.slug
        number = {} if category else {"number": counted.strength}
        print(json.dumps({"category": category, "beats": beats, "ties": ties, "loses": loses} | number))
    else:
        total = beats + ties + loses
        print(
            f"{hand_name(counted)} beats {percent(beats / total, 1)} of the {total:,} hands that the unseen"
            f" cards can make: it beats {beats:,}, ties {ties:,} and loses to {loses:,}."
        )
    return 0


def simulate(arguments: Namespace) -> int:
    from game.bots.simulate import simulate as play

    names = arguments.bots.lower().replace(",", " ").split()
    rules = _simulated_rules(names, arguments.table, VARIATIONS[arguments.variation or "standard"])
    bar = _progress_bar(arguments.deals) if sys.stderr.isatty() else None
    scores = play(names, rules, arguments.deals, arguments.seed or system_seed(), bar)
    if bar:
        print("\r\033[K", end="", file=sys.stderr)
    if arguments.json:
        bots = [{"name": name, "mean": round(mean, 4), "ci95": round(ci95, 4)} for name, mean, ci95 in scores]
        print(json.dumps({"deals": arguments.deals, "bots": bots}))
    else:
        print(f"Chips a deal over {arguments.deals:,} deals, with 95% intervals")
        for name, mean, ci95 in scores:
            print(f"{name:<12} {mean:+8.3f} +/- {ci95:.3f}")
    return 0


def _simulated_rules(names: list[str], table: str, variation: Variation) -> Rules:
    from game.bots.roster import NAMES

    for name in names:
        if name not in NAMES:
            raise InputError(f"no bot is named {quoted(name)}; there are: {', '.join(NAMES)}")
    if table == "practice":
        if variation is not STANDARD:
            raise InputError("variations are played on the Classic table; add --table classic")
        if len(names) != PRACTICE.seats:
            raise InputError(f"the Practice table seats 3 bots, not {len(names)}")
        return PRACTICE
    if len(names) not in SETTINGS["seats"]:
        raise InputError(f"the Classic table seats 2 to 6 bots, not {len(names)}")
    if "expert" in names:
        raise InputError("expert plays only the Practice table")
    return Rules(seats=len(names), variation=variation)


def _progress_bar(deals: int) -> Callable[[int], None]:
    def show(done: int) -> None:
        print(
            f"\r[{'#' * (30 * done // deals):<30}] {done:,} of {deals:,}", end="", file=sys.stderr, flush=True
        )

    return show


COMMANDS = {"replay": replay, "odds": odds, "simulate": simulate}
