"""One text file that names everything the site or the bundle ships, with its licence and its source."""

import json
import sysconfig
import tomllib
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution
from pathlib import Path

import fontpkg_mukta
from packaging.requirements import Requirement

from website.archive import Files
from website.tools import LICENCE_TEXTS, PYODIDE, npm_package

PYGAME_LICENCES = "https://github.com/pygame-community/pygame-ce/tree/main/docs/licenses"
ACCESSKIT_CRATES = "https://github.com/AccessKit/accesskit-python/blob/main/Cargo.lock"
PUBLIC = "public domain"
PARTS = (
    (
        f"Pyodide {PYODIDE.version}",
        "Pyodide contributors and Mozilla",
        "MPL-2.0",
        "github.com/pyodide/pyodide",
    ),
    ("CPython", "Python Software Foundation", "Python-2.0.1", "github.com/python/cpython"),
    ("Emscripten and musl", "Emscripten authors; Rich Felker and others", "MIT", "emscripten.org"),
    ("LLVM's run-time libraries", "LLVM contributors", "Apache-2.0", "llvm.org"),
    ("libffi", "Anthony Green, Red Hat and others", "MIT", "github.com/libffi/libffi"),
    ("zlib", "Jean-loup Gailly and Mark Adler", "Zlib", "zlib.net"),
    ("bzip2", "Julian Seward", "bzip2-1.0.6", "sourceware.org/bzip2"),
    ("pygame-ce", "pygame contributors", "LGPL-2.1-or-later", "github.com/pygame-community/pygame-ce"),
    ("SDL, SDL_image, SDL_mixer and SDL_ttf", "Sam Lantinga", "Zlib", "libsdl.org"),
    ("FreeType", "The FreeType Project", "FTL", "freetype.org"),
    ("HarfBuzz", "HarfBuzz authors", "MIT-Modern-Variant", "github.com/harfbuzz/harfbuzz"),
    # Only Pyodide's prebuilt pygame-ce has the rest.
    ("libpng", "The PNG Reference Library authors", "libpng-2.0", "libpng.org"),
    ("libjpeg", "Thomas G. Lane, Guido Vollbeding and the Independent JPEG Group", "IJG", "ijg.org"),
    ("mpg123", "Michael Hipp and the mpg123 project", "LGPL-2.1-only", "mpg123.de"),
    (
        "libmodplug",
        "waived by Olivier Lapicque and Konstanty Bialkowski",
        PUBLIC,
        "modplug-xmms.sourceforge.net",
    ),
    ("libogg and libvorbis", "Xiph.Org Foundation", "BSD-3-Clause", "xiph.org"),
)


def licence_of(package: str) -> str:
    """Every licence text that an installed package carries."""
    files = sorted(distribution(package).files or [])
    named = (file for file in files if file.name.upper().startswith(("LICENSE", "COPYING", "LGPL")))
    return "\n\n".join(dict.fromkeys(file.read_text("utf-8") for file in named))


def licences(root: Path, wheel: Files) -> bytes:
    texts = npm_package(LICENCE_TEXTS) / "licenses"
    sections = {
        "Teen Patti": (root / "LICENSE").read_text("utf-8"),
        "The Mukta font, subset": (fontpkg_mukta.ROOT / "LICENSE").read_text("utf-8"),
        "The Noto fonts": licence_of("manimgx-fonts"),
        "charset-normalizer": licence_of("charset-normalizer"),
        "The runtime": "\n".join(
            f"{name}\n  Copyright {owner}\n  Licence: {licence}\n  Source: https://{source}\n"
            for name, owner, licence, source in PARTS
        ),
    }
    for licence in dict.fromkeys(part[2] for part in PARTS if part[2] != PUBLIC):
        sections[licence] = json.loads((texts / f"{licence}.json").read_bytes())["licenseText"]
    for path, data in sorted(wheel.items()):
        if (name := Path(path).name).upper().startswith(("LICENSE", "COPYING")):
            sections[f"From the pygame-ce wheel: {name}"] = data.decode(errors="replace")
    return document(sections)


def _installed_for(needs: Iterable[str]) -> Iterator[str]:
    """The packages that these requirements bring, with those that they need in turn."""
    for need in map(Requirement, needs):
        if not need.marker or need.marker.evaluate({"extra": ""}):
            yield need.name
            yield from _installed_for(distribution(need.name).requires or [])


def for_desktop(root: Path) -> bytes:
    needs = tomllib.loads((root / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    packages = dict.fromkeys(_installed_for(needs))
    library = Path(sysconfig.get_path("stdlib"))
    python = next(path for folder in (library, library.parent) if (path := folder / "LICENSE.txt").exists())
    sections = {
        "Teen Patti": (root / "LICENSE").read_text("utf-8"),
        "Python": python.read_text("utf-8"),
        "The Mukta font": (fontpkg_mukta.ROOT / "LICENSE").read_text("utf-8"),
        "The Rust crates in AccessKit's wheel": f"They are listed at {ACCESSKIT_CRATES}",
        "SDL, and the other libraries in pygame-ce's wheel": f"Their licences are at {PYGAME_LICENCES}",
    }
    return document(sections | {package: licence_of(package) for package in (*packages, "pyinstaller")})


def document(sections: dict[str, str]) -> bytes:
    text = "\n\n".join(f"{title}\n{'=' * len(title)}\n\n{body.strip()}\n" for title, body in sections.items())
    return text.encode("utf-8-sig")  # hosts name no charset for .txt, and the mark tells the browser
