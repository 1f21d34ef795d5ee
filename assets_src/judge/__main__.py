"""`python -m assets_src.judge train` rebuilds the judge's weights; `measure` gives the figures of docs/coach.md."""

import argparse
from pathlib import Path

from assets_src.progress import progress
from game.coach.network import weights_file

BATCHES = {"practice": 1100, "classic": 600}


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m assets_src.judge")
    commands = parser.add_subparsers(dest="command", required=True)
    training = commands.add_parser("train", help="rebuild the weights")
    training.add_argument("--table", choices=list(BATCHES), help="default: both")
    training.add_argument(
        "--folder", type=Path, default=weights_file("").parent, help="default: the game's own"
    )
    measuring = commands.add_parser("measure", help="measure the game's weights through the real engine")
    measuring.add_argument(
        "--part", choices=("winnings", "breadth", "mistakes", "figures", "footprint"), help="default: all"
    )
    for command in (training, measuring):
        command.add_argument("--effort", type=float, default=1.0, help="such as 0.1, for a tenth of the work")
        command.add_argument("--seed", type=int, default=1)
    given = parser.parse_args(arguments)
    if not 0 < given.effort <= 1000 or given.seed < 0:
        parser.error("--effort must be above 0 and at most 1000, and --seed at least 0")
    if given.command == "measure":
        from assets_src.judge.measure import PARTS

        for part in [given.part] if given.part else PARTS:
            PARTS[part](given.effort, given.seed)
        return
    if not given.folder.is_dir():
        parser.error(f"--folder must exist, and {given.folder} does not")
    from assets_src.judge.train import train

    for table in [given.table] if given.table else BATCHES:
        batches = max(1, round(BATCHES[table] * given.effort))
        learner = train(table == "practice", ((done - 1) / batches for done in progress(batches)), given.seed)
        file = given.folder / weights_file(table).name
        print(f"Wrote {file}: {file.write_bytes(learner.export()):,} bytes.")


if __name__ == "__main__":
    main()
