"""Print the tables of docs/bots.md: python -m assets_src.bots.measure [--part P] [--deals N]"""

import argparse
from collections import Counter
from collections.abc import Iterable

from assets_src.bots.habits import Habits, habits
from game.bots.roster import bot_named
from game.bots.simulate import play_round, simulate
from game.bots.yardsticks import YARDSTICKS
from game.engine.rules import PRACTICE, Rules


def row(cells: Iterable[object]) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells: str) -> None:
    print()
    row(cells)
    print("|---" * len(cells) + "|")


def winnings(opponent: str, rules: Rules, deals: int) -> str:
    score = simulate(["sharp", *[opponent] * (rules.seats - 1)], rules, deals, seed=2)[0]
    return f"{score.mean:+.2f} ± {score.ci95:.2f}"


def strength(deals: int) -> None:
    heading("Practice table, against two", "`sharp` wins")
    for opponent in ("basic", *YARDSTICKS):
        row((f"`{opponent}`", winnings(opponent, PRACTICE, deals)))


def leaks(deals: int) -> None:
    watched = habits(deals)
    heading("", *(character.title() for character in watched))
    for name, rates in zip(Habits._fields, zip(*watched.values(), strict=True), strict=True):
        row((name, *(f"{rate:.2f}" if name == "blind_bets" else f"{rate:.0%}" for rate in rates)))


def endings(deals: int) -> None:
    heading("Three `basic` on the Practice table", "Rounds")
    bots = [bot_named("basic", seat) for seat in range(3)]
    outcomes = (play_round(bots, PRACTICE, seed).table.outcome for seed in range(1, deals + 1))
    for finish, count in Counter(outcome.finish for outcome in outcomes if outcome).most_common():
        row((finish, f"{count / deals:.0%}"))


PARTS = {"strength": strength, "habits": leaks, "endings": endings}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=PARTS, help="default: all")
    parser.add_argument("--deals", type=int, default=4000)
    given = parser.parse_args()
    if given.deals < 2:
        parser.error("--deals must be at least 2")
    for part in [given.part] if given.part else PARTS:
        PARTS[part](given.deals)


if __name__ == "__main__":
    main()
