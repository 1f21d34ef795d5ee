"""python -m assets_src.puzzles make|check [--seed N]"""

import argparse
import sys
from collections import Counter
from collections.abc import Collection

from assets_src.progress import progress
from assets_src.puzzles.make import make
from assets_src.puzzles.proof import confirmation
from game.features.learn.puzzles.model import LEVELS, PUZZLES_FILE, THEMES, Puzzle, puzzles


def write(seed: int) -> int:
    made, doubted = make(seed)
    PUZZLES_FILE.write_text("".join(f"{puzzle.line}\n" for puzzle in made), newline="\n")
    print(f"Rollouts found no clear answer to {doubted} more, which the judge was sure of.")
    _summarise(made)
    return 0


def check(seed: int) -> int:
    shipped = list(puzzles().values())
    found = [confirmation(shipped[number - 1], seed) for number in progress(len(shipped))]
    failed = [puzzle for puzzle, rounds in zip(shipped, found, strict=True) if not rounds]
    for puzzle in failed:
        print("Not confirmed:", puzzle.line)
    print(f"{len(shipped) - len(failed)} of {len(shipped)} confirmed, by up to {max(found)} rounds a move.")
    _summarise(shipped)
    return bool(failed)


def _summarise(made: Collection[Puzzle]) -> None:
    for theme in THEMES:
        own = [puzzle for puzzle in made if puzzle.theme == theme]
        levels = [sum(puzzle.level == level for puzzle in own) for level in LEVELS]
        print(f"{theme:<11}{levels}  {_answers(own)}")
    print(f"{len(made)} puzzles: {_answers(made)}")


def _answers(made: Collection[Puzzle]) -> str:
    counts = Counter(puzzle.answer for puzzle in made)
    return ", ".join(f"{verb} {count / len(made):.0%}" for verb, count in counts.most_common())


parser = argparse.ArgumentParser(prog="python -m assets_src.puzzles")
parser.add_argument("command", choices=("make", "check"))
parser.add_argument("--seed", type=int, default=1)
arguments = parser.parse_args()
sys.exit((write if arguments.command == "make" else check)(arguments.seed))
