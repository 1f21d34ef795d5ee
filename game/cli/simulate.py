"""`teen-patti simulate`: bots play each other, and their winnings are printed."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable

from game.bots.roster import NAMES
from game.bots.simulate import COACH, SOUND
from game.bots.simulate import simulate as play
from game.coach.judge import coach_bot
from game.engine.rules import PRACTICE, RANGES, Rules
from game.engine.variations import STANDARD, VARIATIONS, Variation
from game.play.round import system_seed
from game.records.typed import InputError, quoted, read_wild

_NAMES = (*NAMES, COACH, SOUND)


def simulate(arguments: Namespace) -> int:
    names = arguments.bots.lower().replace(",", " ").split()
    variation = VARIATIONS[arguments.variation or ("standard" if arguments.wild is None else "wild")]
    rules = _simulated_rules(names, arguments.table, variation)
    if arguments.wild is not None:
        if not variation.chooses:
            raise InputError("--wild RANKS goes with --variation wild")
        rules = rules._replace(wild=read_wild(arguments.wild))
    bar = _progress_bar(arguments.deals) if sys.stderr.isatty() else None
    scores = play(
        names, rules, arguments.deals, arguments.seed or system_seed(), bar, arguments.fixed_seats, coach_bot
    )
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
    for name in names:
        if name not in _NAMES:
            raise InputError(f"no bot is named {quoted(name)}; there are: {', '.join(_NAMES)}")
    if table not in ("practice", "classic"):
        raise InputError("bots play on the Practice table or the Classic table")
    if table == "practice":
        if variation is not STANDARD:
            raise InputError("variations are played on the Classic table; add --table classic")
        if len(names) != PRACTICE.seats:
            raise InputError(f"the Practice table seats 3 bots, not {len(names)}")
        return PRACTICE
    if len(names) not in RANGES["seats"]:
        raise InputError(f"the Classic table seats 2 to 10 bots, not {len(names)}")
    if "expert" in names:
        raise InputError("expert plays only the Practice table")
    return Rules(seats=len(names), variation=variation)


def _progress_bar(deals: int) -> Callable[[int], None]:
    def show(done: int) -> None:
        print(
            f"\r[{'#' * (30 * done // deals):<30}] {done:,} of {deals:,}", end="", file=sys.stderr, flush=True
        )

    return show
