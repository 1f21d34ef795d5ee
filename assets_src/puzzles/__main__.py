"""python -m assets_src.puzzles make|filter|check|engine [--seed N] [--sample N]"""

import argparse
import sys
from collections import Counter
from collections.abc import Collection, Sequence
from random import Random

from assets_src.progress import progress
from assets_src.puzzles.make import make, still_fair
from assets_src.puzzles.proof import companies, engine_lead, holds
from game.features.learn.puzzles.model import LEVELS, PUZZLES_FILE, THEMES, Puzzle, puzzles

_ENGINE_ROUNDS = 150


def write(made: Sequence[Puzzle]) -> None:
    PUZZLES_FILE.write_text("".join(f"{puzzle.line}\n" for puzzle in made), newline="\n")
    for theme in THEMES:
        own = [puzzle for puzzle in made if puzzle.theme == theme]
        levels = [sum(puzzle.level == level for puzzle in own) for level in LEVELS]
        print(f"{theme:<11}{levels}  {_answers(own)}")
    print(f"{len(made)} puzzles: {_answers(made)}")


def _answers(made: Collection[Puzzle]) -> str:
    counts = Counter(puzzle.answer for puzzle in made)
    return ", ".join(f"{verb} {count / len(made):.0%}" for verb, count in counts.most_common())


def check(sample: Sequence[Puzzle], seed: int) -> bool:
    failed = [sample[at - 1] for at in progress(len(sample)) if not holds(sample[at - 1], seed, -2)]
    for puzzle in failed:
        print("Not proved again:", puzzle.line)
    print(f"{len(sample) - len(failed)} of {len(sample)} proved again.")
    return not failed


def check_by_engine(sample: Sequence[Puzzle], seed: int) -> bool:
    """Too slow to prove an answer, so it fails only where one trails by three standard errors."""
    leads = []
    for puzzle in sample:
        tables = companies(puzzle, puzzle.position().view.table)
        own = [engine_lead(puzzle, company, _ENGINE_ROUNDS, seed) for company in tables]
        print(puzzle.id, puzzle.answer, *(f"{lead.value:+.1f} ± {lead.error:.1f}" for lead in own), sep="\t")
        leads += own
    print(f"The answer leads in {sum(lead.value > 0 for lead in leads)} of {len(leads)}.")
    return all(lead.value + 3 * lead.error >= 0 for lead in leads)


parser = argparse.ArgumentParser(prog="python -m assets_src.puzzles")
parser.add_argument("command", choices=("make", "filter", "check", "engine"))
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--sample", type=int, help="how many to check; all, unless given")
arguments = parser.parse_args()
if arguments.command == "make":
    write(make(arguments.seed))
elif arguments.command == "filter":
    write(still_fair(puzzles().values()))
else:
    shuffled = Random(arguments.seed).sample(list(puzzles().values()), len(puzzles()))
    checker = check if arguments.command == "check" else check_by_engine
    sys.exit(not checker(shuffled[: arguments.sample], arguments.seed))
