"""`python -m assets_src.judge train` rebuilds the weights; `exploit` and `measure` give the figures of the docs."""

import argparse
from importlib.util import find_spec
from pathlib import Path

PARTS = ("winnings", "strangers", "master", "mistakes", "figures", "footprint")


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m assets_src.judge")
    commands = parser.add_subparsers(dest="command", required=True)
    training = commands.add_parser("train", help="rebuild the weights; run it again to resume")
    training.add_argument("--folder", type=Path, help="for the weights; default: the game's own")
    exploiting = commands.add_parser("exploit", help="train a fresh rival against three of one bot")
    exploiting.add_argument("--against", choices=("master", "sound", "sharp", "soft"), default="master")
    measuring = commands.add_parser("measure", help="measure the game's weights")
    measuring.add_argument("--part", choices=PARTS, help="default: all")
    for command in (training, exploiting):
        command.add_argument("--checkpoints", type=Path, default=Path("build/out/judge"))
    for command in (training, exploiting, measuring):
        command.add_argument("--effort", type=float, default=1.0, help="such as 0.1, for a tenth of the work")
        command.add_argument("--seed", type=int, default=1)
    given = parser.parse_args(arguments)
    if not 0 < given.effort <= 1000 or given.seed < 0:
        parser.error("--effort must be above 0 and at most 1000, and --seed at least 0")
    if given.command == "measure":
        from assets_src.judge import measure

        for part in [given.part] if given.part else PARTS:
            getattr(measure, part)(given.effort, given.seed)
        return
    if given.command == "train" and given.folder and not given.folder.is_dir():
        parser.error(f"--folder must exist, and {given.folder} does not")
    if not find_spec("torch"):
        parser.error('training needs PyTorch: pip install -e ".[training]"')
    from assets_src.judge import train

    try:
        given.checkpoints.mkdir(parents=True, exist_ok=True)
        if given.command == "train":
            train.train_all(given.checkpoints, given.folder, given.effort, given.seed)
        else:
            train.exploit(given.against, given.checkpoints, given.effort, given.seed)
    except (train.OtherRunError, OSError) as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
