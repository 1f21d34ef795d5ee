"""pygame-ce for Pyodide: the prebuilt wheel, one compiled here, or one that the builder brings."""

import json
import shutil
import subprocess
import urllib.request
import zipfile
from http.client import HTTPException
from pathlib import Path

from website.tools import PYODIDE, BuildError, cache, program, say, sha256

DISTRIBUTION = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE.version}/full/"
PATIENCE = 5  # seconds of silence from it
TRIES = 3
COMPILER_NEEDS = ("bash", "micromamba", "apt-get")
COMPILER = Path(__file__).parent.parent / "compile-pygame-wheel"
EXTENSION = ".cpython-313-wasm32-emscripten.so"


def choose(runtime: Path, given: Path | None, compile_it: bool, distribution: str = DISTRIBUTION) -> Path:
    if given:
        return checked(given)
    locked = json.loads((runtime / "pyodide-lock.json").read_bytes())["packages"]["pygame-ce"]
    name = locked["file_name"]
    if compile_it:
        return compiled(name)
    for _try in range(TRIES):
        try:
            return prebuilt(distribution, name, locked["sha256"])
        except (OSError, HTTPException) as error:
            say(f"The prebuilt pygame-ce cannot be had from {distribution} ({error}).")
    if (cache() / "compiled" / name).is_file() or all(map(shutil.which, COMPILER_NEEDS)):
        say("Using a compiled one.")
        return compiled(name)
    raise BuildError(f"download {distribution}{name} another way, and build with --wheel FILE.")


def checked(wheel: Path) -> Path:
    try:
        with zipfile.ZipFile(wheel) as archive:
            names = archive.namelist()
    except (OSError, zipfile.BadZipFile) as error:
        raise BuildError(f"{wheel} cannot be read as a wheel: {error}") from None
    if "pygame/__init__.py" not in names or not any(name.endswith(EXTENSION) for name in names):
        raise BuildError(f"{wheel} is not a pygame-ce wheel for Pyodide {PYODIDE.version}.")
    return wheel


def prebuilt(distribution: str, name: str, digest: str) -> Path:
    wheel = cache() / "prebuilt" / name
    if wheel.is_file() and sha256(wheel.read_bytes()) == digest:
        return wheel
    with urllib.request.urlopen(distribution + name, timeout=PATIENCE) as response:
        data = response.read()
    if sha256(data) != digest:
        raise BuildError(
            f"{distribution}{name} does not have the SHA-256 in Pyodide's lock file. Try --compile."
        )
    wheel.parent.mkdir(exist_ok=True)
    wheel.write_bytes(data)
    return wheel


def compiled(name: str) -> Path:
    wheel = cache() / "compiled" / name
    if not wheel.is_file():
        bash, *_ = [program(tool, "to compile pygame-ce") for tool in COMPILER_NEEDS]
        say("Compiling pygame-ce. This takes a few minutes, once.")
        if subprocess.run([bash, COMPILER, wheel.parent]).returncode:
            raise BuildError("pygame-ce did not compile; the lines above say why.")
    return checked(wheel)
