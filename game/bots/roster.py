"""Every bot, by the name that the command line and the settings use."""

from functools import cache

from game.bots.base import Bot
from game.bots.basic import ARUN, MIRA, basic
from game.bots.sharp import CHARACTERS, sharp
from game.bots.yardsticks import YARDSTICKS

NAMES: tuple[str, ...] = ("basic", "sharp", "expert", *YARDSTICKS)


def bot_named(name: str, seat: int) -> Bot:
    """The seat, counted from 0, picks the temperament or character: seat 1 has Mira's, or Kabir's."""
    if name == "basic":
        return basic(MIRA if seat % 2 else ARUN)
    if name == "sharp":
        return sharp(CHARACTERS[(seat - 1) % len(CHARACTERS)])
    if name == "expert":
        return _expert()
    if name not in YARDSTICKS:
        raise ValueError(f"there is no bot named {name!r}; choose from {', '.join(NAMES)}")
    return YARDSTICKS[name]


@cache
def _expert() -> Bot:
    from game.bots.expert import STRATEGY_FILE, Strategy, expert

    return expert(Strategy(STRATEGY_FILE.read_bytes()))
