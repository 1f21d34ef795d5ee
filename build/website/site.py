"""Puts the site together. Files in folders are named by version or content, so no cache mixes two builds."""

import base64
import hashlib
import json
import shutil
import sys
import tempfile
import zlib
from pathlib import Path

from game.render.scripts import part_for
from game.text.language import languages
from website import pages, trim
from website.archive import Files, read_zip, solid, under, write_folder, zipped
from website.bytecode import ENVIRONMENT, precompile
from website.licences import licences
from website.parts import FIRST, PARTS
from website.stage import STRATEGY, staged_files
from website.tools import PYODIDE, BuildError, run, say, sha256

NAME = "teen-patti"
RUNTIME = f"pyodide-{PYODIDE.version}/"
RUNTIME_FILES = ("pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm")


def build(root: Path, out: Path, runtime: Path, wheel: Path, storage: str | None) -> Path:
    """Leaves in `out` the site, its zip, and the staged folder. Returns the site's folder."""
    claim(out, ours=out == root / "build/out")
    web = root / "assets_src/web"
    say("Packing the game with pygbag")
    page, packed = pack(replace_folder(out / NAME, staged_files(root)), pages.template(web))

    say("Compiling Python to bytecode")
    wheel_files = read_zip(wheel)
    pygame = {name: data for name, data in wheel_files.items() if name.endswith((".py", ".so"))}
    parts = precompile(runtime, packed | pygame | trim.PYGAME)
    first = parts.pop(FIRST)
    game = {
        "stdlib.bin": solid(under("lib/", first)),
        "game.bin": solid(under("app/", first) | {"main.py": packed["main.py"]}),
    }
    game |= {path.name: path.read_bytes() for path in sorted((web / "page").glob("*.js"))}

    files = page | pages.guides() | pages.installation() | {"licences.txt": licences(root, wheel_files)}
    files |= {RUNTIME + name: (runtime / name).read_bytes() for name in RUNTIME_FILES}
    lock = {"info": json.loads((runtime / "pyodide-lock.json").read_bytes())["info"], "packages": {}}
    for code in languages():
        if font := part_for(code):  # so that its words never come without their letters
            parts[f"language-{code}"] |= parts[font]
    late = {name: solid(part) for name, part in parts.items()}
    late["expert"] = zlib.compress((root / STRATEGY).read_bytes(), 0)
    files = link(
        files, game, late, {"lock": lock, "storage": storage}, (web / "worker.js").read_text("utf-8")
    )
    (out / f"{NAME}-web.zip").write_bytes(zipped(files))
    return replace_folder(out / "site", files)


def claim(out: Path, ours: bool) -> None:
    """The build empties two folders in `out`, so they must be an earlier build's."""
    mark = out / f".{NAME}-build"
    for folder in (out / NAME, out / "site"):
        if folder.exists() and not ours and not mark.exists():
            raise BuildError(f"{folder} is in the way, and no build made it. Choose another --out.")
    write_folder(out, {mark.name: b""})


def replace_folder(folder: Path, files: Files) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    write_folder(folder, files)
    return folder


def pack(stage: Path, template: str) -> tuple[Files, Files]:
    """pygbag's page, and what it packs. It works on a copy, because it may rewrite its sources."""
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        shutil.copytree(stage, work / NAME)
        # With black installed, pygbag would reformat the game; this hides it.
        hidden = {"black.py": b"raise ImportError"}
        write_folder(work, {"page.html": template.encode(), "icon.png": pages.icon(64), **hidden})
        options = ["--build", "--no_opt", "--template", "page.html", "--icon", "icon.png"]
        run("pygbag", [sys.executable, "-m", "pygbag", *options, NAME], work)
        made = work / NAME / "build/web"
        page = {
            "index.html": (made / "index.html").read_text("utf-8").encode(),
            "favicon.png": (made / "favicon.png").read_bytes(),
        }
        return page, under("assets/", read_zip(made / f"{NAME}.apk"))


def fingerprint(files: Files) -> str:
    return sha256(json.dumps({name: sha256(data) for name, data in files.items()}, sort_keys=True).encode())[
        :12
    ]


def integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def link(files: Files, game: Files, late: Files, settings: dict[str, object], worker: str) -> Files:
    """Gives the game its folder, and tells the page and the service worker what the build holds."""
    folder = f"game-{fingerprint(game)}/"
    files = files | {folder + name: data for name, data in game.items()}
    sizes = {
        path: len(data) for path, data in files.items() if path.startswith(RUNTIME) or path.endswith(".bin")
    }
    paths = {name: f"late/{name}-{sha256(data)[:12]}.bin" for name, data in late.items()}
    files |= {paths[name]: late[name] for name, part in PARTS.items() if part.offline}
    optional = {path: late[name] for name, path in paths.items() if path not in files}
    fonts, beside = {}, {}
    for code in languages()[1:]:
        guide, (fonts[code], font) = f"guide-{code}.html", pages.page_font(code)
        optional |= {guide: files.pop(guide), fonts[code]: font}
        beside[paths[f"language-{code}"]] = [guide, fonts[code]]
    facts = {
        "folder": folder,
        "runtime": RUNTIME,
        "sizes": sizes,
        "modules": [name for name in game if name.endswith(".js")],
        "late": {name: {"path": path, "size": len(late[name])} for name, path in paths.items()},
        **settings,
        "environment": ENVIRONMENT,
        "words": pages.words(),
    }
    files["index.html"] = pages.fill(
        files["index.html"].decode(), build=pages.as_script(facts), fonts=pages.font_rules(fonts)
    ).encode()
    build_id = fingerprint(files | optional | {"worker.js": worker.encode()})
    for group in (files, optional):
        for path in group:
            if path.endswith(".html"):
                group[path] += f"<!-- build {build_id} -->\n".encode()
    held = {
        "id": build_id,
        "files": {path: integrity(data) for path, data in files.items()},
        "optional": {path: integrity(data) for path, data in optional.items()},
        "beside": beside,
    }
    return files | optional | {"worker.js": pages.fill(worker, build=pages.as_script(held)).encode()}
