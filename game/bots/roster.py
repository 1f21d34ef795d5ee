"""Every bot, by the name that the command line and the settings use."""

from functools import cache

from game.bots.base import Policy
from game.bots.basic import ARUN, MIRA, basic
from game.bots.sharp import CHARACTERS, STYLES, sharp
from game.bots.yardsticks import YARDSTICKS

MASTER = "master"
NAMES: tuple[str, ...] = ("basic", "sharp", "expert", MASTER, *YARDSTICKS)


def bot_named(name: str, seat: int) -> Policy:
    if name not in NAMES:
        raise ValueError(f"there is no bot named {name!r}; choose from {', '.join(NAMES)}")
    return bot_playing(character_of(name, seat))


def character_of(name: str, seat: int) -> str:
    """The seat, counted from 0, picks the temperament or character: seat 1 has Mira's, or Kabir's."""
    if name == "basic":
        return "mira" if seat % 2 else "arun"
    return CHARACTERS[(seat - 1) % len(CHARACTERS)] if name == "sharp" else name


def bot_playing(character: str) -> Policy:
    if character in ("mira", "arun"):
        return basic(MIRA if character == "mira" else ARUN)
    if character in STYLES:
        return sharp(character)
    if character == MASTER:
        from game.bots.learned.master import master

        return master
    return _expert() if character == "expert" else YARDSTICKS[character]


@cache
def _expert() -> Policy:
    from game.bots.expert import STRATEGY_FILE, Strategy, expert

    return expert(Strategy(STRATEGY_FILE.read_bytes()))
