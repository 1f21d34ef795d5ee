"""How hard a table's bots are. A level is only an order in which characters are seated, so nothing more is stored."""

from typing import NamedTuple

from game.text.language import N_
from game.text.players import CHARACTERS, MASTER, Player, Players


class Level(NamedTuple):
    title: str
    bots: tuple[str, ...]


_WEAKEST_FIRST = ("chacha", "kabir", "tara", "nani", "vikram", "dev", "zoya", "meher", "leela", "gopal")
LEVELS = {
    "easy": Level(N_("Easy bots"), _WEAKEST_FIRST),
    "medium": Level(N_("Medium bots"), tuple(CHARACTERS)),
    "hard": Level(N_("Hard bots"), (MASTER, *reversed(_WEAKEST_FIRST))),
}
USUAL = "medium"


def at_level(players: Players, level: str) -> Players:
    """With that level's characters in the bots' seats."""
    bots = iter(LEVELS[level].bots)
    return tuple(Player(next(bots)) if player.bot else player for player in players)


def level_of(players: Players) -> str:
    """The level whose characters these are, in any seats; or "" for bots picked by hand, or none."""
    if not any(player.bot for player in players):
        return ""
    levels = sorted(
        LEVELS, key=lambda level: at_level(players, level) != players
    )  # a full table fits several
    return next((level for level in levels if set(at_level(players, level)) == set(players)), "")
