"""Plays each night of the Diwali circuit many times, and prints how often each kind of player lights each lamp.

python -m assets_src.circuit [--nights 400] [--seed 1] [--players coach,simple,master,folder]
"""

import argparse
from collections import Counter
from math import sqrt
from random import Random

from game.bots.base import Bot, Dice, decide
from game.bots.roster import bot_named, bot_playing
from game.coach.judge import coach_bot
from game.engine.play import apply
from game.engine.shuffle import LARGEST_SEED
from game.engine.state import Action, Verb
from game.engine.view import View
from game.features.circuit.nights import LAMPS, NIGHTS, YOU, Night, mistakes_in
from game.features.match.model import new_match


def folder(view: View, _dice: Dice) -> Action:
    """Looks, then folds whatever it holds: the cheapest way to sit a night out."""
    return Action(YOU, Verb.REFUSE if view.table.question else Verb.FOLD if view.hand else Verb.LOOK)


def play_night(night: Night, player: str, seed: int) -> tuple[tuple[str, ...], int]:
    """The lamps earned, and the moves made. `basic` and `sharp` take a character by the seed."""
    if player == "coach":
        own: Bot = coach_bot()
    else:
        own = folder if player == "folder" else bot_named(player, seed)
    bots: list[Bot] = [own, *map(bot_playing, night.rivals)]
    match = new_match(night.setup, seed)
    mistakes = moves = 0
    while not match.over:
        record = match.dealt()
        state = record.final()
        while (seat := state.table.turn) is not None:
            state = apply(state, decide(bots[seat], state, seat, record.deal.seed or 0))
        actions = tuple(move.action for move in state.table.moves)
        if player != "coach" and mistakes <= night.mistakes:  # reviewing is most of the work
            mistakes += mistakes_in(record._replace(actions=actions))
        match, moves = match.settled(state.table), moves + len(actions)
    return night.earned(match.gains, mistakes, coached=player == "coach"), moves


def per_cent(count: int, of: int) -> str:
    """With Wilson's 95% interval."""
    centre = (count + 1.92) / (of + 3.84)
    half = 1.96 * sqrt(count * (of - count) / of + 0.96) / (of + 3.84)
    return f"{100 * count / of:.0f}% ({100 * max(0, centre - half):.0f}–{100 * (centre + half):.0f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nights", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--players", default="coach,simple")
    arguments = parser.parse_args()
    print("| Night | Player | Goal | Decisions | Third lamp | Any lamp | Moves |\n" + "|---" * 7 + "|")
    for night in NIGHTS:
        for player in arguments.players.split(","):
            seeds, nights = Random(f"{arguments.seed}:{night.id}"), arguments.nights
            results = [play_night(night, player, seeds.randint(1, LARGEST_SEED)) for _ in range(nights)]
            lit = Counter(lamp for lamps, _moves in results for lamp in lamps)
            counts = (*(lit[lamp] for lamp in LAMPS), sum(bool(lamps) for lamps, _moves in results))
            cells = " | ".join(per_cent(count, nights) for count in counts)
            moves = sum(moves for _lamps, moves in results) / nights
            print(f"| {night.title} | `{player}` | {cells} | {moves:.0f} |", flush=True)


if __name__ == "__main__":
    main()
