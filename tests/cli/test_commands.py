import json
import shutil
import subprocess
import sys
import venv

import pygame
import pytest

from game.records.toml import read_record
from tests.tools import ROOT, teen_patti

ROUND = 'format = 1\ntable = "practice"\nseed = 123\nactions = ["1 raise", "2 look", "2 raise", "3 bet", "1 look", "1 bet"]\n'


def test_replay_prints_a_line_a_file_and_goes_on_past_a_bad_one(tmp_path):
    (tmp_path / "good").write_text(ROUND)
    (tmp_path / "bad").write_text(ROUND.replace("3 bet", "3 show"))
    run = teen_patti("replay", "--json", tmp_path / "bad", tmp_path / "missing", tmp_path / "good")
    bad, missing, good = map(json.loads, run.stdout.splitlines())
    assert (run.returncode, bad["action"], list(missing)) == (2, 4, ["error"])
    assert good == {
        **{"hands": ["7d 8h Kh", "Ah 2d Ac", "Jd 7h Kd"], "pot": 25, "stake": 4, "turn": 2},
        **{"status": ["seen", "seen", "blind"], "chips": [245, 247, 251], "loans": [0, 0, 0]},
        **{"finish": None, "winners": []},
    }


def test_odds():
    expected = {"category": "pair", "beats": 16273, "ties": 3, "loses": 2148}
    assert json.loads(teen_patti("odds", "q♣, Q♦️ 5S", "--json").stdout) == expected
    assert "Pair Q-Q-5 beats 88.3%" in teen_patti("odds", "Qc", "Qd", "5s").stdout
    assert (
        json.loads(teen_patti("odds", "Qc Qd 5s", "--variation", "joker", "--joker", "5h", "--json").stdout)[
            "category"
        ]
        == "trail"
    )


def test_simulate_is_seeded_and_sums_to_nothing():
    command = (
        "simulate",
        "--bots",
        "sharp,random",
        "--table",
        "classic",
        "--deals",
        200,
        "--seed",
        4,
        "--json",
    )
    first, second = teen_patti(*command), teen_patti(*command)
    result = json.loads(first.stdout)
    assert first.stdout == second.stdout and not first.stderr and result["deals"] == 200
    assert [bot["name"] for bot in result["bots"]] == ["sharp", "random"]
    assert sum(bot["mean"] for bot in result["bots"]) == pytest.approx(0, abs=0.001)


@pytest.mark.parametrize(
    "command",
    ["--version", "odds 2c3c4c", "replay --json none", "simulate --bots basic,sharp,expert --deals 3"],
)
def test_commands_with_no_window_do_not_import_pygame(command):
    imports = teen_patti(*command.split(), PYTHONPROFILEIMPORTTIME="1").stderr
    assert "game.cli" in imports and "pygame" not in imports


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("--seed 0", "a seed is"),
        ("--seed 9007199254740992", "a seed is"),
        ("--seed 1.5", "a seed is"),
        ("--size 0x9", "WxH"),
        ("--lang xx", "--lang"),
        ("--screenshot a.gif", ".png or a .bmp"),
        ("--record no/such/folder.toml", "no folder"),
        ("--record .", "is a folder"),
        ("replay no-such.toml", "cannot be read"),
        ("odds AsAsKd", "repeated"),
        ("odds AsKd", "3 cards"),
        ("odds AsKdQd --variation joker", "--joker"),
        ("simulate --bots basic,basic --deals 5", "seats 3"),
        ("simulate --bots basic,basic,nobody --deals 5", "nobody"),
        ("simulate --bots basic,basic,basic --deals 0", "--deals"),
        ("simulate --bots basic,basic,basic --deals 5 --variation ak47", "Classic"),
        ("dance", "dance"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(command, cause):
    run = teen_patti(*command.split())
    assert (run.returncode, run.stdout, len(run.stderr.splitlines())) == (2, "", 1) and cause in run.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("display", [None, ":no-such"])
def test_with_no_display_the_game_says_so_in_one_line(display):
    run = teen_patti(SDL_VIDEODRIVER=None, DISPLAY=display, WAYLAND_DISPLAY=None)
    assert (run.returncode, len(run.stderr.splitlines())) == (2, 1) and "no display" in run.stderr


def test_screenshot_and_record(tmp_path):
    pictures = []
    for name, *flags in (("a.png",), ("b.BMP", "--reduced-motion"), ("c.png", "--lang", "hi")):
        run = teen_patti(
            "--seed",
            123,
            "--size",
            "400x700",
            "--screenshot",
            tmp_path / name,
            "--record",
            tmp_path / "r",
            *flags,
        )
        assert (run.returncode, run.stdout, run.stderr) == (0, "", "")
        pictures.append(pygame.image.tobytes(pygame.image.load(tmp_path / name), "RGB"))
    assert pictures[0] == pictures[1] != pictures[2] and len(pictures[0]) == 400 * 700 * 3
    assert (
        read_record((tmp_path / "r").read_bytes()).deal.seed == 123
        and "hands" in (tmp_path / "r").read_text()
    )
    assert teen_patti("replay", tmp_path / "r", "--screenshot", tmp_path / "d.png").returncode == 0


def test_a_built_wheel_plays_outside_the_checkout(tmp_path):
    venv.create(tmp_path / "env", with_pip=False)
    scripts = tmp_path / "env" / ("Scripts" if sys.platform == "win32" else "bin")
    pip = [sys.executable, "-m", "pip", "-q"]
    subprocess.run([*pip, "wheel", "--no-deps", "-w", tmp_path, ROOT], check=True, capture_output=True)
    python = shutil.which("python", path=scripts)
    subprocess.run(
        [*pip, "--python", python, "install", *tmp_path.glob("*.whl")], check=True, capture_output=True
    )
    for arguments in ("--lang hi --screenshot shot.png", "simulate --bots expert,sharp,basic --deals 3"):
        subprocess.run(
            [scripts / "teen-patti", *arguments.split()], cwd=tmp_path, check=True, capture_output=True
        )
    assert (tmp_path / "shot.png").stat().st_size > 50_000 and list(
        tmp_path.glob("env/**/game/guide/guide.html")
    )
