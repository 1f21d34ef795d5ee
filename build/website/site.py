"""Puts the site together. Files in folders are named by version or content, so no cache mixes two builds."""

import base64
import hashlib
import json
import shutil
import sys
import tempfile
from pathlib import Path

from website import pages
from website.archive import Files, read_zip, solid, write_folder, zipped
from website.bytecode import ENVIRONMENT, precompile
from website.licences import licences
from website.stage import STRATEGY, staged_files
from website.tools import PYODIDE, BuildError, run, say, sha256

NAME = "teen-patti"
RUNTIME = f"pyodide-{PYODIDE.version}/"
RUNTIME_FILES = ("pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm")


def build(root: Path, out: Path, runtime: Path, wheel: Path) -> Path:
    """Leaves in `out` the site, its zip, and the staged folder. Returns the site's folder."""
    claim(out, ours=out == root / "build/out")
    web = root / "assets_src/web"
    say("Packing the game with pygbag")
    staged = staged_files(root)
    packed = pack(replace_folder(out / NAME, staged), pages.template(web))

    say("Compiling Python to bytecode")
    wheel_files = read_zip(wheel)
    pygame = {name: data for name, data in wheel_files.items() if name.endswith((".py", ".so"))}
    library, bytecode = precompile(runtime, staged | pygame)
    machine_code = {name: data for name, data in pygame.items() if name.endswith(".so")}
    game = {
        f"{NAME}.apk": packed.pop(f"{NAME}.apk"),
        "stdlib.bin": solid(library),
        "compiled.bin": solid(bytecode | machine_code),
    }
    game |= {path.name: path.read_bytes() for path in sorted((web / "page").glob("*.js"))}

    files = packed | pages.guides() | pages.installation() | {"licences.txt": licences(root, wheel_files)}
    files |= {RUNTIME + name: (runtime / name).read_bytes() for name in RUNTIME_FILES}
    lock = {"info": json.loads((runtime / "pyodide-lock.json").read_bytes())["info"], "packages": {}}
    strategy = (root / STRATEGY).read_bytes() if (root / STRATEGY).is_file() else None
    files = link(files, game, strategy, lock, (web / "worker.js").read_text("utf-8"))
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


def pack(stage: Path, template: str) -> Files:
    """Has pygbag make the page and the archive. It works on a copy, because it may rewrite what it packs."""
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        shutil.copytree(stage, work / NAME)
        # With black installed, pygbag would reformat the game; this hides it.
        hidden = {"black.py": b"raise ImportError"}
        write_folder(work, {"page.html": template.encode(), "icon.png": pages.icon(64), **hidden})
        options = ["--build", "--no_opt", "--template", "page.html", "--icon", "icon.png"]
        run("pygbag", [sys.executable, "-m", "pygbag", *options, NAME], work)
        made = work / NAME / "build/web"
        return {
            "index.html": (made / "index.html").read_text("utf-8").encode(),
            "favicon.png": (made / "favicon.png").read_bytes(),
            f"{NAME}.apk": zipped(read_zip(made / f"{NAME}.apk")),  # again, without the files' dates
        }


def fingerprint(files: Files) -> str:
    return sha256(json.dumps({name: sha256(data) for name, data in files.items()}, sort_keys=True).encode())[
        :12
    ]


def integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def link(files: Files, game: Files, strategy: bytes | None, lock: object, worker: str) -> Files:
    """Gives the game its folder, and tells the page and the service worker what the build holds."""
    folder = f"game-{fingerprint(game)}/"
    files = files | {folder + name: data for name, data in game.items()}
    late = {f"expert-{sha256(strategy)[:12]}.bin": strategy} if strategy else {}
    expert = next(
        ({"path": path, "size": len(data), "integrity": integrity(data)} for path, data in late.items()), None
    )
    facts = {
        "folder": folder,
        "runtime": RUNTIME,
        "sizes": {
            path: len(data)
            for path, data in files.items()
            if path.startswith(RUNTIME) or path.endswith((".bin", ".apk"))
        },
        "strategy": expert,
        "lock": lock,
        "environment": ENVIRONMENT,
        "words": pages.words(),
    }
    files["index.html"] = pages.fill(files["index.html"].decode(), build=pages.as_script(facts)).encode()
    build_id = fingerprint(files | {"worker.js": worker.encode()})
    for path in files:
        if path.endswith(".html"):
            files[path] += f"<!-- build {build_id} -->\n".encode()
    held = {
        "id": build_id,
        "files": {path: integrity(data) for path, data in files.items()},
        "strategy": expert,
    }
    return files | late | {"worker.js": pages.fill(worker, build=pages.as_script(held)).encode()}
