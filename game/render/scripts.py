"""India's scripts that Mukta lacks. Players' names come in them, and each has its own Noto font."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple


class Script(NamedTuple):
    name: str  # as in its font's file
    tag: str  # ISO 15924, for the shaper
    first: int  # of its block of 128 characters

    @property
    def part(self) -> str:
        """Its name for `Host.load`."""
        return f"font-{self.name.lower()}"

    @property
    def file_name(self) -> str:
        return f"NotoSans{self.name}[wght].ttf"


SCRIPTS = (
    Script("Bengali", "Beng", 0x980),
    Script("Gurmukhi", "Guru", 0xA00),
    Script("Gujarati", "Gujr", 0xA80),
    Script("Oriya", "Orya", 0xB00),
    Script("Tamil", "Taml", 0xB80),
    Script("Telugu", "Telu", 0xC00),
    Script("Kannada", "Knda", 0xC80),
    Script("Malayalam", "Mlym", 0xD00),
)
_BLOCKS = [f"{chr(script.first)}-{chr(script.first + 127)}" for script in SCRIPTS]
_RUN = "|".join(f"([{block}][{block}\u200c\u200d]*)" for block in _BLOCKS)  # joiners shape a word

_fetch: Callable[[str], None] | None = None


def fetch_with(fetch: Callable[[str], None]) -> None:
    """Sets how a host gets fonts that come late. `fetch` gets the part, and redraws everything once it is there."""
    global _fetch
    _fetch = fetch


def runs(text: str) -> list[tuple[str, Script | None]]:
    """The text in pieces of one script each. None stands for what Mukta draws."""
    if not any(SCRIPTS[0].first <= ord(letter) < SCRIPTS[-1].first + 128 for letter in text):
        return [(text, None)] if text else []  # so most starts never compile the pattern
    pieces: list[tuple[str, Script | None]] = []
    end = 0
    for run in re.finditer(_RUN, text):
        pieces += [(text[end : run.start()], None), (run[0], SCRIPTS[(run.lastindex or 0) - 1])]
        end = run.end()
    return [piece for piece in (*pieces, (text[end:], None)) if piece[0]]


def font_of(script: Script) -> Path | None:
    """The script's font file. None while it has yet to be fetched."""
    import manimgx_fonts

    path = Path(manimgx_fonts.__file__).with_name(script.file_name)
    if path.exists():
        return path
    if _fetch:
        _fetch(script.part)
    return None
