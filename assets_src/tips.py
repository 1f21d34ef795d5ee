"""Measures the coach's tips: how often one is given, and what following one gains.

Each tip's move is rolled out beside sound play's, against the rivals who are really seated.
"""

from argparse import ArgumentParser
from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev

from assets_src.judge.people import any_person
from assets_src.judge.rollout import Company, Rollouts, policy_of
from game.bots.base import Bot, decide
from game.bots.sharp import STYLES
from game.coach.judge import Judgement, coach_bot, judge
from game.coach.tips import Tip, tip_for
from game.coach.watching import Sighting, habits_in, sightings
from game.engine.play import apply, start
from game.engine.record import READABLE
from game.engine.rules import Rules
from game.engine.shuffle import deal
from game.engine.state import Action, State
from game.engine.view import view_of
from game.play.rounds_played import MOST_KEPT

RULES, DEALS = Rules(seats=4), 100  # in one sitting
ROLLOUTS = 400


def played_out(state: State, bots: Sequence[Bot], seed: int) -> list[State]:
    states = [state]
    while (seat := states[-1].table.turn) is not None:
        states.append(apply(states[-1], decide(bots[seat], states[-1], seat, seed)))
    return states


def tips_in_a_sitting(rivals: Company, random: Random) -> Iterator[tuple[Judgement, Tip]]:
    """Those given to a player who keeps to sound play."""
    bots, seen = [coach_bot(), *map(policy_of, rivals)], deque[list[Sighting]](maxlen=MOST_KEPT)
    for number in range(DEALS):
        seed, dealer = random.randrange(1, 10**9), number % RULES.seats
        habits = [
            habit
            for seat in range(1, RULES.seats)
            for habit in habits_in((one for past in seen for one in past if one.seat == seat), seat)
            if habit.kind in READABLE
        ]
        states = played_out(start(RULES, deal(RULES, seed, dealer), dealer), bots, seed)
        for state in states:
            if habits and state.table.turn == 0:
                sound = judge(view_of(state, 0))
                if tip := tip_for(sound, habits):
                    yield sound, tip
        seen.append(list(sightings([state.table for state in states])))


def gain(sound: Judgement, tip: Tip, rivals: Company) -> float:
    assert sound.best
    rollouts = Rollouts(sound.view, (rivals[0], *rivals), seed=1)
    return rollouts.lead(Action(0, tip.verb), Action(0, sound.best), ROLLOUTS).value


def _summary(gains: Sequence[float]) -> str:
    error = 1.96 * stdev(gains) / sqrt(len(gains)) if len(gains) > 1 else float("nan")
    won = sum(gain > 0 for gain in gains)
    return f"{len(gains)} tips, of which {won} gain; {fmean(gains or [0]):+.1f} ± {error:.1f} chips each"


TABLES: dict[str, Callable[[Random], Company]] = {
    "The default table": lambda _random: list(STYLES)[:3],
    "Any three characters": lambda random: random.sample(list(STYLES), 3),
    "Model people": lambda random: [any_person(random, random.random()) for _ in range(3)],
}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--sittings", type=int, default=15, help=f"of {DEALS} deals, at each kind of table")
    sittings, found = parser.parse_args().sittings, defaultdict(list)
    for number in range(sittings):
        for title, seated in TABLES.items():
            rivals = seated(random := Random(f"{title}, sitting {number}"))
            for sound, tip in tips_in_a_sitting(rivals, random):
                gained = gain(sound, tip, rivals)
                for row in (title, tip.lesson.name, "All"):
                    found[row].append(gained)
    for row, gains in sorted(found.items()):
        print(f"{row}: {_summary(gains)}")


if __name__ == "__main__":
    main()
