"""India's scripts that Mukta lacks. Names and some of the game's languages come in them, and each has its own Noto font."""

import re
from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from game.text.language import languages, own_name

WEIGHTS = (500, 700)  # plain and bold, to match Mukta's
DEVANAGARI = "font-devanagari"  # the name of the whole Mukta's download
_DEVANAGARI_WORD = re.compile("[\u0900-\u0963\u0966-\u097f]+")  # less the dandas, which Bengali shares


class Script(NamedTuple):
    name: str  # as in its font's file
    tag: str  # ISO 15924, for the shaper
    first: int  # of its block of 128 characters
    size: float = 0.92  # the share at which Noto's letters match Mukta's, and keep within a line

    @property
    def part(self) -> str:
        """Its name for `Host.load`."""
        return f"font-{self.name.lower()}"

    @property
    def variable_font(self) -> Path:
        """Of every weight. The game's page does not get it."""
        return _folder() / f"NotoSans{self.name}[wght].ttf"

    def file_name(self, bold: bool, short: bool = False) -> str:
        """Of one weight, as the site and the bundle hold it. The `short` font has only the languages' own names."""
        return f"{'Names' if short else 'NotoSans'}{self.name}-{WEIGHTS[bold]}.ttf"


SCRIPTS = (
    Script("Bengali", "Beng", 0x980),
    Script("Gurmukhi", "Guru", 0xA00),
    Script("Gujarati", "Gujr", 0xA80),
    Script("Oriya", "Orya", 0xB00),
    Script("Tamil", "Taml", 0xB80),
    Script("Telugu", "Telu", 0xC00),
    Script("Kannada", "Knda", 0xC80, size=0.84),
    Script("Malayalam", "Mlym", 0xD00),
)
_BLOCKS = [f"{chr(script.first)}-{chr(script.first + 127)}" for script in SCRIPTS]
_RUN = "|".join(f"([{block}](?: ?[{block}]|[\u200c\u200d])*)" for block in _BLOCKS)  # joiners shape a word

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


def script_of(code: str) -> Script | None:
    """The script of one of the game's languages, unless Mukta has it."""
    return next((script for _piece, script in runs(own_name(code)) if script), None)


def script_font(code: str) -> bytes:
    """For a web page in that language: its script's font, of every weight. Empty where Mukta will do."""
    script = script_of(code)
    return script.variable_font.read_bytes() if script else b""


def font_of(script: Script, bold: bool = False, text: str = "") -> Path | None:
    """A font file that can draw this text of the script. None while it has yet to be fetched."""
    if _fetch is None:
        return _installed(script, bold)
    if (whole := _folder() / script.file_name(bold)).exists():
        return whole
    if text in map(own_name, languages()):
        return _folder() / script.file_name(bold, short=True)
    _fetch(script.part)
    return None


@cache
def short_mukta(whole: Path) -> Path:
    """The cut that the page starts with. Its only Devanagari is the languages' own names."""
    return whole.with_name(f"Latin-{whole.name}")


def mukta_for(text: str, whole: Path) -> Path:
    """The file of Mukta for this text. While its Devanagari has yet to be fetched, the short cut must do."""
    if _fetch is None:
        return whole
    if any(word not in map(own_name, languages()) for word in _DEVANAGARI_WORD.findall(text)):
        if whole.exists():
            return whole
        _fetch(DEVANAGARI)
    return short_mukta(whole)


def part_for(code: str) -> str | None:
    """The download with the letters of one of the game's languages. English needs none."""
    if script := script_of(code):
        return script.part
    return DEVANAGARI if _DEVANAGARI_WORD.search(own_name(code)) else None


@cache
def _installed(script: Script, bold: bool) -> Path:
    if (packed := _folder() / script.file_name(bold)).exists():
        return packed
    # Named in a string, so that the site's build does not follow the import.
    return Path(import_module("game.render.weights").with_weight(script.variable_font, WEIGHTS[bold]))


@cache
def _folder() -> Path:
    import manimgx_fonts

    return Path(manimgx_fonts.__file__).parent
