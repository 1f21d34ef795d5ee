"""Bytecode must come from the Python that will run it, so Pyodide makes it, under Node."""

import json
import tempfile
from pathlib import Path

from website.archive import Files, read_folder, write_folder
from website.tools import program, run

HERE = Path(__file__).parent
ENVIRONMENT = {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "PYTHONDONTWRITEBYTECODE": "1"}


def precompile(runtime: Path, app: Files) -> tuple[Files, Files]:
    """The part of the standard library that `app` needs, and `app`'s own modules, both as bytecode."""
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        write_folder(work / "app", app)
        (work / "out").mkdir()
        environment = json.dumps({**ENVIRONMENT, "PYTHONHASHSEED": "0"})
        node = program("node", "to compile the game's Python for the browser")
        run(
            "Pyodide",
            [node, HERE / "in_pyodide.mjs", runtime, work, HERE / "in_pyodide.py", environment],
            work,
        )
        return read_folder(work / "out/stdlib"), read_folder(work / "out/app")
