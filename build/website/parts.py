"""What the page downloads at first, what it fetches when `Host.load` asks, and what it never gets."""

from fnmatch import fnmatchcase
from typing import NamedTuple

from game.features import FEATURES
from game.play.host import WEIGHTS
from game.render.scripts import DEVANAGARI, SCRIPTS
from game.text.language import ESSENTIAL, languages


class Part(NamedTuple):
    patterns: tuple[str, ...]  # of staged files, or of the standard library's; * crosses folders
    offline: bool = True  # stored after the first frame; otherwise only once it has been wanted


PARTS = {
    "encodings": Part(("charset_normalizer/*", "encodings/*.py")),
    WEIGHTS: Part(("game/*.weights",)),
    **{
        one.part: Part((f"game/features/{one.folder}/*",))
        for one in FEATURES
        if one.late and not one.desktop_only
    },
    **{f"language-{code}": Part((f"game/text/locales/{code}/*",), offline=False) for code in languages()[1:]},
    DEVANAGARI: Part(("fontpkg_mukta/files/Mukta-*",)),
    **{script.part: Part((f"*/NotoSans{script.name}*",), offline=False) for script in SCRIPTS},
}

UNUSED = (
    "game/guide/*",
    "pygame/*.py",
)  # a module here is still shipped if a shipped one imports it
FIRST = ""


def part_of(path: str) -> str | None:
    """`FIRST` for the first download, and None for a file that is shipped only if something imports it."""
    if path.endswith((f"/{ESSENTIAL}.mo", "/guide.mo")):
        return None if path.endswith("/guide.mo") else FIRST
    for name, part in PARTS.items():
        if any(fnmatchcase(path, pattern) for pattern in part.patterns):
            return name
    if path.startswith("game/") and path.endswith(".py") and not path.startswith("game/features/"):
        return None  # it goes with whichever part imports it
    return None if any(fnmatchcase(path, pattern) for pattern in UNUSED) else FIRST
