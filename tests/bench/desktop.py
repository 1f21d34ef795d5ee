"""The desktop's figures. Each row is (figure, ours, baseline, unit, target ratio). Needs Linux."""

import json
import os
import subprocess
import sys
import tempfile
import time
from itertools import combinations
from pathlib import Path
from statistics import median, quantiles

from game.engine.cards import DECK
from tests.tools import ROOT, teenpattisolver, xvfb

SUBJECTS = [sys.executable, str(Path(__file__).with_name("subjects.py"))]
RELEASE = "9764901"  # the frames at ten seats are measured against its own
DUMMY = os.environ | {"SDL_VIDEODRIVER": "dummy"}


def quiet(env, home):
    env = {name: value for name, value in env.items() if name != "PYTHONDONTWRITEBYTECODE"}
    return env | {
        "TEEN_PATTI_HOME": home,
        "SDL_AUDIODRIVER": "dummy",
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
        "LANGUAGE": "en",
    }


def output(*subject, env=DUMMY, program=SUBJECTS):
    with tempfile.TemporaryDirectory() as home:
        run = subprocess.run(
            [*program, *subject], env=quiet(env, home), cwd=home, stdout=subprocess.PIPE, check=True
        )
    return run.stdout


def start(name, env):
    def seconds(*subject):
        began = time.perf_counter()
        output(*subject, env=env)
        return time.perf_counter() - began

    pairs = [(seconds("command", "--screenshot", "first.bmp"), seconds("bare_window")) for _ in range(16)][1:]
    ours, bare = (1000 * median(times) for times in zip(*pairs, strict=True))
    return f"Desktop start to the first settled frame, {name}", ours, bare, "ms", 1.9


def cpu_seconds(process):
    threads = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
    return sum(int(path.read_text().split()[0]) for path in threads) / 1e9


def busy_share(env, *subject):
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen([*SUBJECTS, *subject], env=quiet(env, home)) as process,
    ):
        time.sleep(4)
        before = cpu_seconds(process)
        time.sleep(10)
        seconds = cpu_seconds(process) - before
        process.kill()
    return 10 * seconds


def slow_frames():
    """The 99th percentiles of this game and of that release, each the median of three runs taken in turn."""
    with tempfile.TemporaryDirectory() as folder:
        files = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, stdout=subprocess.PIPE, check=True)
        subprocess.run(["tar", "-x"], cwd=folder, input=files.stdout, check=True)
        programs = SUBJECTS, [sys.executable, f"{folder}/tests/bench/subjects.py"]
        runs = [[json.loads(output("frames", program=one))[0] for one in programs] for _ in range(3)]
    return (1000 * median(quantiles(run, n=100)[98] for run in side) for side in zip(*runs, strict=True))


def measure():
    yield start("dummy driver", DUMMY)
    with xvfb() as env:
        # As the game chooses, or the baselines would pay for OpenGL.
        env["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
        yield start("Xvfb", env)
        yield (
            "CPU while waiting, Xvfb",
            busy_share(env, "command"),
            busy_share(env, "bare_loop"),
            "% of a core",
            0.1,
        )
    ours, bare = ([1000 * seconds for seconds in times] for times in json.loads(output("frames")))
    yield "Animated frame, desktop, ten seats: median", median(ours), median(bare), "ms", 6
    yield f"Frame, desktop, ten seats: 99th percentile, against release {RELEASE}", *slow_frames(), "ms", 0.6
    yield (
        "Peak desktop memory, Expert loaded",
        float(output("expert_memory")),
        float(output("bare_memory")),
        "MB",
        4,
    )
    for press, (long, short) in json.loads(output("long_match")).items():
        yield f"{press} in a match of 3,000 deals, against 30", 1000 * long, 1000 * short, "ms", 2
    hands = list(combinations(DECK, 3))
    for variation, times_as_fast in (("standard", 5), ("ak47", 20)):
        ours = median(float(output("ranking", variation)) for _ in range(5))
        theirs = median(teenpattisolver(hands, variation)[1] for _ in range(5))
        yield (
            f"Ranking 22,100 hands from cold, {variation}",
            1000 * ours,
            1000 * theirs,
            "ms",
            1 / times_as_fast,
        )


def endurance():
    early, late = map(float, output("endurance").split())
    yield "Memory after 10,000 deals, against 1,000", late, early, "MB", 1.1
