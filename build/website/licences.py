"""One text file that names everything the site ships, with its licence and its source."""

import json
from importlib.metadata import distribution
from pathlib import Path

import fontpkg_mukta

from website.archive import Files
from website.tools import LICENCE_TEXTS, PYODIDE, npm_package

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
)


def licences(root: Path, wheel: Files) -> bytes:
    texts = npm_package(LICENCE_TEXTS) / "licenses"
    sections = {
        "Teen Patti": (root / "LICENSE").read_text("utf-8"),
        "The Mukta font, subset": (fontpkg_mukta.ROOT / "LICENSE").read_text("utf-8"),
        "charset-normalizer": distribution("charset-normalizer").read_text("licenses/LICENSE") or "MIT",
        "The runtime": "\n".join(
            f"{name}\n  Copyright {owner}\n  Licence: {licence}, below\n  Source: https://{source}\n"
            for name, owner, licence, source in PARTS
        ),
    }
    for licence in dict.fromkeys(part[2] for part in PARTS):
        sections[licence] = json.loads((texts / f"{licence}.json").read_bytes())["licenseText"]
    for path, data in sorted(wheel.items()):
        if (name := Path(path).name).upper().startswith(("LICENSE", "COPYING")):
            sections[f"From the pygame-ce wheel: {name}"] = data.decode(errors="replace")
    text = "\n\n".join(f"{title}\n{'=' * len(title)}\n\n{body.strip()}\n" for title, body in sections.items())
    return text.encode("utf-8-sig")  # hosts name no charset for .txt, and the mark tells the browser
