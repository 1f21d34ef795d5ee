"""Print the tables of docs/bots.md: python -m assets_src.bots.measure [--deals N]"""

import argparse
from collections import Counter
from collections.abc import Iterable
from time import thread_time

from assets_src.bots.habits import Habits, habits
from game.bots.base import decide
from game.bots.roster import bot_named
from game.bots.simulate import play_round, simulate
from game.bots.yardsticks import YARDSTICKS
from game.engine.play import apply, start
from game.engine.rules import PRACTICE, Rules
from game.engine.shuffle import deal
from game.engine.variations import (
    VARIATIONS,
)


def row(cells: Iterable[object]) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells: str) -> None:
    print()
    row(cells)
    print("|---" * len(cells) + "|")


def winnings(opponent: str, rules: Rules, deals: int) -> str:
    score = simulate(["sharp", *[opponent] * (rules.seats - 1)], rules, deals, seed=2)[0]
    return f"{score.mean:+.2f} ± {score.ci95:.2f}"


def decision_times(deals: int) -> list[float]:
    """Of six sharp bots in every variation, in milliseconds, sorted."""
    times = []
    for variation in VARIATIONS.values():
        rules = Rules(seats=6, pot_limit=1024, variation=variation)
        for seed in range(1, deals + 1):
            state = start(rules, deal(rules, seed, 0), 0)
            while (seat := state.table.turn) is not None:
                began = thread_time()
                action = decide(bot_named("sharp", seat), state, seat, seed)
                times.append(1000 * (thread_time() - began))
                state = apply(state, action)
    return sorted(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100_000)
    deals = parser.parse_args().deals
    fewer = max(1, deals // 5)

    # First, while every cache is cold.
    times = decision_times(200)
    heading("Decisions", "Median, ms", "Slowest, ms")
    row((len(times), f"{times[len(times) // 2]:.3f}", f"{times[-1]:.2f}"))

    heading("Practice table, against two", "`sharp` wins")
    for opponent in ("basic", *YARDSTICKS):
        row((f"`{opponent}`", winnings(opponent, PRACTICE, deals)))

    heading("Classic table, against two `basic`", "`sharp` wins")
    for place, variation in enumerate(VARIATIONS.values()):
        row((f"`{variation}`", winnings("basic", Rules(variation=variation), deals if place < 7 else fewer)))

    heading("Classic seats, the rest `basic`", "`sharp` wins")
    for seats in (2, 4, 5, 6):
        row((seats, winnings("basic", Rules(seats=seats), fewer)))

    heading("Character", *Habits._fields)
    for character, (blind_bets, *rates) in habits(max(1, deals * 6 // 100)).items():
        row((character.title(), f"{blind_bets:.2f}", *(f"{rate:.0%}" for rate in rates)))

    heading("Three `basic` on the Practice table", "Rounds")
    bots = [bot_named("basic", seat) for seat in range(3)]
    outcomes = (play_round(bots, PRACTICE, seed).table.outcome for seed in range(1, fewer + 1))
    for finish, count in Counter(outcome.finish for outcome in outcomes if outcome).most_common():
        row((finish, f"{count / fewer:.0%}"))


if __name__ == "__main__":
    main()
