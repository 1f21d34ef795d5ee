"""What the page downloads at first, what it fetches when `Host.load` asks, and what it never gets."""

from fnmatch import fnmatchcase
from typing import NamedTuple

from game.render.scripts import SCRIPTS


class Part(NamedTuple):
    patterns: tuple[str, ...]  # of staged files, or of the standard library's; * crosses folders
    offline: bool = True  # stored after the first frame; otherwise only once it has been wanted


PARTS = {
    "encodings": Part(("charset_normalizer/*", "encodings/*.py")),
    "learn": Part(("game/features/learn/*", "*/learn.mo")),
    "circuit": Part(("game/features/circuit/*", "*/circuit.mo")),
    "real-cards": Part(("game/features/real_cards/*",)),
    **{script.part: Part((f"*/NotoSans{script.name}*",), offline=False) for script in SCRIPTS},
}

# A module here is still shipped if a shipped module imports it.
UNUSED = (
    "game/cli/*",
    "game/host/*",
    "game/bots/simulate.py",
    "game/bots/yardsticks.py",
    "game/guide/*",
    "*/guide.mo",
    "pygame/*.py",
)
FIRST = ""


def part_of(path: str) -> str | None:
    """`FIRST` for the first download, and None for a file that the page never asks for."""
    for name, part in PARTS.items():
        if any(fnmatchcase(path, pattern) for pattern in part.patterns):
            return name
    return None if any(fnmatchcase(path, pattern) for pattern in UNUSED) else FIRST
