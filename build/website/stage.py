"""The folder that pygbag packs: main.py, the game, its fonts and its libraries, and nothing else of the checkout."""

import io
import logging
from itertools import product
from pathlib import Path
from unicodedata import normalize

import charset_normalizer
import fontpkg_mukta
import manimgx_fonts
from fontTools import subset
from fontTools.ttLib import TTFont

from game.features import FEATURES
from game.render.scripts import SCRIPTS, WEIGHTS, script_of, short_mukta
from game.render.weights import with_weight
from game.text.language import languages, own_name
from website.archive import Files
from website.tools import BuildError

STRATEGY = "game/bots/expert.bin.gz"  # fetched only when a player wants the Expert
# pygbag's stock runtime installs what this block names. In the checkout it would mislead other tools.
SCRIPT_BLOCK = b'# /// script\n# dependencies = ["pygame-ce"]\n# ///\n'

FONTS = ("Mukta-Medium.ttf", "Mukta-ExtraBold.ttf")
LATIN = (
    "20-17F,964-965,"  # to the end of Extended-A; and the dandas, which end a Bengali sentence
    "2000-206F,20B9,2190-2193,2212,2248,2260-2265"  # punctuation and joiners, the rupee, arrows, arithmetic
)
CHARACTERS = f"{LATIN},900-97F,A8E0-A8FF,25CC"  # Devanagari, and the circle that carries a stray vowel sign


def staged_files(root: Path) -> Files:
    left_out = {feature.folder for feature in FEATURES if feature.desktop_only}
    files = {"main.py": SCRIPT_BLOCK + (root / "main.py").read_bytes()}
    for path in sorted((root / "game").rglob("*")):
        name = path.relative_to(root).as_posix()
        if left_out & {part.removesuffix(".mo") for part in name.split("/")}:  # its folder, and its words
            continue
        if path.is_file() and name != STRATEGY and "/." not in name and "__pycache__" not in name:
            files[name] = path.read_bytes()
    for path in sorted(Path(charset_normalizer.__file__).parent.glob("*.py")):
        if path.stem != "__main__":
            files[f"charset_normalizer/{path.name}"] = path.read_bytes()
    files["fontpkg_mukta/__init__.py"] = (fontpkg_mukta.ROOT / "__init__.py").read_bytes()
    first = "".join([*map(chr, subset.parse_unicodes(LATIN)), *map(own_name, languages())])
    for font in (fontpkg_mukta.ROOT / "files" / name for name in FONTS):
        files[f"fontpkg_mukta/files/{font.name}"] = subset_font(font)
        files[f"fontpkg_mukta/files/{short_mukta(font).name}"] = subset_font(font, first)
    files["manimgx_fonts/__init__.py"] = Path(manimgx_fonts.__file__).read_bytes()
    return files | {f"manimgx_fonts/{name}": data for name, data in noto_fonts().items()}


def noto_fonts() -> Files:
    """Each script's two weights; and short fonts for the first download, in which the languages' names can be read."""
    files = {}
    for script, bold in product(SCRIPTS, (False, True)):
        font = with_weight(script.variable_font, WEIGHTS[bold])
        if font == script.variable_font:
            raise BuildError("The fonts cannot be made, because the cache folder cannot be written.")
        files[script.file_name(bold)] = font.read_bytes()
        if names := "".join(own_name(code) for code in languages() if script_of(code) == script):
            files[script.file_name(bold, short=True)] = subset_font(font, names)
    return files


def subset_font(path: Path, text: str = "", hinting: bool = True) -> bytes:
    """With only the letters of the text, if there is one."""
    logging.getLogger("fontTools").setLevel(logging.ERROR)
    font = TTFont(path, recalcTimestamp=False)
    subsetter = subset.Subsetter(
        subset.Options(layout_features=["*"], name_IDs=["*"], notdef_outline=True, hinting=hinting)
    )
    letters = text + normalize("NFD", text)  # the shaper splits some vowel signs
    subsetter.populate(unicodes=map(ord, letters) if text else subset.parse_unicodes(CHARACTERS))
    subsetter.subset(font)
    buffer = io.BytesIO()
    font.save(buffer)
    return buffer.getvalue()
