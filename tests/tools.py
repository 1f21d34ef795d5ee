"""Programs from outside the project that some tests use."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SAMPLES = ROOT / "tests/samples"  # of every released format
NODE_TOOLS = ROOT / "build/out/node"
PATIENCE = 90  # seconds


def need(present, what):
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


def until(find):
    deadline = time.monotonic() + PATIENCE
    while not (found := find()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return found


@contextmanager
def own_group(command, **options):
    """A process that is ended afterwards, with all that it has started."""
    with subprocess.Popen(command, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def teen_patti(*arguments, **environment):
    """Runs the command in a process of its own. A variable given as None is removed."""
    env = {name: value for name, value in (os.environ | environment).items() if value is not None}
    command = [sys.executable, ROOT / "main.py", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, env=env, timeout=120)


@contextmanager
def xvfb(screen="1600x900"):
    """Yields the environment of a private X display, which has no session bus."""
    need(shutil.which("Xvfb") and shutil.which("xdotool"), "Xvfb and xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{screen}x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            env = {name: value for name, value in os.environ.items() if name != "SDL_VIDEODRIVER"}
            env["DBUS_SESSION_BUS_ADDRESS"] = "disabled:"
            yield env | {"DISPLAY": f":{server.stdout.readline().strip()}"}
        finally:
            server.terminate()


_SCORE = """
const solver = require("teenpattisolver"), hands = JSON.parse(require("fs").readFileSync(0, "utf8"));
const score = process.argv[1] === "ak47"
  ? hand => solver.scoreHandsJokers(hand, ["As", "Ks", "4s", "7s"]) : hand => solver.scoreHandsNormal(hand);
const began = performance.now(), scores = hands.map(hand => score(hand).score);
console.log(JSON.stringify({scores, seconds: (performance.now() - began) / 1000}));
"""


def teenpattisolver(hands, variation):
    """Its scores for the hands, and the seconds that scoring took."""
    installed = (NODE_TOOLS / "node_modules/teenpattisolver").exists()
    need(installed and shutil.which("node"), "npm install --prefix build/out/node teenpattisolver@1.1.6")
    typed = json.dumps([list(map(str, hand)) for hand in hands])
    run = subprocess.run(
        ["node", "-e", _SCORE, variation], input=typed, cwd=NODE_TOOLS, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stderr
    result = json.loads(run.stdout)
    return result["scores"], result["seconds"]
