"""`python -m assets_src.solver solve` rebuilds the Expert's strategy; `measure` gives its exploitability."""

import argparse
import sys
from pathlib import Path

from assets_src.progress import progress
from assets_src.solver.cfr import Solver
from assets_src.solver.export import export
from assets_src.solver.response import Responder, exploitability
from assets_src.solver.tree import grow_tree
from assets_src.solver.yardsticks import KNOWN, yardstick
from game.bots.expert import STRATEGY_FILE, Strategy
from game.bots.strategy_tree import SEATS
from game.engine.rules import PRACTICE

ITERATIONS = 12000


def solve(file: Path, cap: int, iterations: int, seed: int) -> None:
    if not file.parent.is_dir() or file.is_dir():
        sys.exit(f"Cannot write {file}: name a file in a folder that exists.")
    solver = Solver(cap, seed)
    for _ in progress(iterations):
        solver.iterate()
    data = export(solver)
    unfinished = file.with_name(file.name + ".part")
    unfinished.write_bytes(data)
    unfinished.replace(file)
    print(f"Wrote {file}: {len(data):,} bytes.")


def measure(file: Path, cut: float) -> None:
    try:
        strategy = Strategy(file.read_bytes())
    except (OSError, ValueError) as error:
        sys.exit(f"Cannot read {file}: {error}.")
    print(f"{'Chips a deal won from':24}{'Seat 1':>9}{'Seat 2':>9}{'Seat 3':>9}{'Exploitability':>16}")
    tree = grow_tree(PRACTICE.cap)
    for name, known in KNOWN.items():
        if round(_report(name, Strategy(yardstick(name, tree)), cut), 2) != known:
            sys.exit(f"The figure for {name} should be {known}, so this measurement cannot be trusted.")
    _report(file.name, strategy, cut)


def _report(name: str, strategy: Strategy, cut: float) -> float:
    print(f"{name:24}", end="", flush=True)
    responder, winnings = Responder(strategy), []
    for seat in range(SEATS):
        winnings.append(responder.winnings(seat, cut))
        print(f"{winnings[-1]:+9.3f}", end="", flush=True)
    print(f"{exploitability(winnings):16.3f}")
    return exploitability(winnings)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m assets_src.solver")
    commands = parser.add_subparsers(dest="command", required=True)
    solving = commands.add_parser("solve", help="rebuild the strategy file")
    solving.add_argument("--cap", type=int, default=PRACTICE.cap, help="the pot that ends a round")
    solving.add_argument("--iterations", type=int, default=ITERATIONS)
    solving.add_argument("--seed", type=int, default=1)
    measuring = commands.add_parser("measure", help="check the yardsticks, then measure a strategy file")
    measuring.add_argument("--cut", type=float, default=1e-8, help="leave out lines less likely than this")
    for command in (solving, measuring):
        command.add_argument("--file", type=Path, default=STRATEGY_FILE, help="default: the game's own")
    given = parser.parse_args(arguments)
    if given.command == "measure":
        if not 0 <= given.cut < 1:
            parser.error("--cut must be at least 0 and less than 1")
        measure(given.file, given.cut)
        return
    if not SEATS < given.cap <= PRACTICE.cap:
        parser.error(f"--cap must be from {SEATS + 1} to {PRACTICE.cap}")
    if given.cap != PRACTICE.cap and given.file == STRATEGY_FILE:
        parser.error("the game cannot use another cap, so name another file with --file")
    if given.iterations < 1:
        parser.error("--iterations must be at least 1")
    if not 0 <= given.seed < 2**32:
        parser.error(f"--seed must be from 0 to {2**32 - 1}")
    solve(given.file, given.cap, given.iterations, given.seed)


if __name__ == "__main__":
    main()
