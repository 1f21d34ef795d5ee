"""Bytecode must come from the Python that will run it, so Pyodide makes it, under Node."""

import json
import tempfile
import zipfile
from pathlib import Path

from website.archive import Files, read_folder, read_zip, write_folder, zipped
from website.parts import FIRST, PARTS, part_of
from website.tools import program, run
from website.trim import trimmed_library

HERE = Path(__file__).parent
ENVIRONMENT = {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "PYTHONDONTWRITEBYTECODE": "1"}
# Columns for the carets of a traceback are a sixth of all bytecode, and the page has no source to point at.
COMPILING = {"PYTHONHASHSEED": "0", "PYTHONNODEBUGRANGES": "1"}


def precompile(runtime: Path, app: Files) -> dict[str, Files]:
    """Each part of `app`, under app/, with the standard library that it needs, under lib/. No source is left."""
    library = trimmed_library(read_zip(runtime / "python_stdlib.zip"))
    sources = {name: sorted(path for path in app if part_of(path) == name) for name in (FIRST, *PARTS)}
    for name in PARTS:
        sources[name] += [path for path in library if part_of(path) == name]
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        write_folder(work, {"out/parts.json": json.dumps(sources).encode()})
        write_folder(work, {"library.zip": zipped(library, zipfile.ZIP_STORED)})
        write_folder(work / "app", app)
        node = program("node", "to compile the game's Python for the browser")
        script = [HERE / "in_pyodide.mjs", runtime, work, HERE / "in_pyodide.py"]
        run("Pyodide", [node, *script, json.dumps(ENVIRONMENT | COMPILING)], work)
        return {
            name: read_folder(work / f"out/part-{name}")
            | {f"app/{path}": app[path] for path in paths if not path.endswith(".py")}
            for name, paths in sources.items()
        }
