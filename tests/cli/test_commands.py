import json
import os
import shutil
import subprocess
import sys
import venv

import pygame
import pytest

from game.cli import main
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


@pytest.mark.parametrize(
    ("arguments", "winners", "why"),
    [
        ("KsKd2c AhQh9h", [2], "Colour A-Q-9 beats Pair K-K-2: any colour beats any pair."),
        ("KsKd2c AhQh9h --variation Muflis", [1], "the lower hand wins"),
        ("KsKd2c AhQh9h --wild 2", [1], "Trail K-K-K beats Colour A-Q-9"),
        ("KsKd2c AhQh9h --variation hukam --joker 3h", [2], "Trail A-A-A beats"),
        ("As2d3c 4h3h2s --a23 lowest", [2], "Sequence 4-3-2 beats Sequence A-2-3"),
        ("As Ah Ad Ks Kh Kd", [1], "Trail A-A-A beats Trail K-K-K"),
        ("AsAhAdKsKhKd --variation lowball", [2], "in Muflis"),
        ("As Ah 2d vs KsKh Kd --variation classic", [2], "Trail K-K-K beats Pair"),
        ("ace of spades 3h 4d 9c 9h 2d --variation mufliss", [1], "in Muflis"),
        ("7c7d2c AhQh9h --joker 7", [1], "Trail 2-2-2"),
        ("KsKd2c 2h3h9s --joker hearts", [2], "Trail 9-9-9"),
        ("7s2h3dKc 6h5d2cQs --variation ak47+muflis+best-of-4", [1], "5-3-2 beats High card 6-5-2"),
        ("Ks9d2c 3s4s8d Kd9h2s", [1, 3], "tie at High card K-9-2"),
    ],
)
def test_compare(arguments, winners, why, capsys):
    assert main(["compare", *arguments.split(), "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert result["winners"] == winners and why in result["why"]


def test_a_rank_or_a_suit_alone_gives_the_odds_of_any_such_joker(capsys):
    for variation, jokers in (("joker", ("7", "seven", "7h", "7s")), ("hukam", ("h", "♥", "2h", "Ah"))):
        for joker in jokers:
            assert main(["odds", "7c Kh 9s", "--variation", f"muflis + {variation}", "--joker", joker]) == 0
        assert len(set(capsys.readouterr().out.splitlines())) == 1


def test_simulate_takes_a_joined_variation(capsys):
    command = "simulate --table classic --bots sharp,basic --deals 20 --seed 1 --wild 7 --variation"
    for variation in ("wild", "wild + best-of-four + muflis"):
        assert main([*command.split(), variation, "--json"]) == 0
    assert len(set(capsys.readouterr().out.splitlines())) == 2


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_a_name_that_the_outputs_encoding_lacks_is_printed_escaped(tmp_path, encoding):
    (tmp_path / "रवि").write_text(ROUND + 'names = ["आशा", "रवि", "नानी"]', "utf-8")
    run = teen_patti("advise", tmp_path / "रवि", PYTHONIOENCODING=encoding)
    assert (run.returncode, run.stderr) == (0, "") and r"\u0930\u0935\u093f, seat 2" in run.stdout


def test_record_will_not_overwrite_other_text(tmp_path):
    (tmp_path / "notes.txt").write_text("Buy milk")
    run = teen_patti("--record", tmp_path / "notes.txt", "--screenshot", tmp_path / "a.png")
    assert run.returncode == 2 and "not a round record" in run.stderr
    assert (tmp_path / "notes.txt").read_text() == "Buy milk"


@pytest.mark.parametrize("before", ["", ROUND])
def test_record_replaces_an_empty_file_or_a_record_and_clears_old_drafts(tmp_path, before):
    for name in ("r", ".r.123.tmp", ".r.notes.tmp"):
        (tmp_path / name).write_text(before)
    assert (
        teen_patti("--seed", 9, "--record", tmp_path / "r", "--screenshot", tmp_path / "a.png").returncode
        == 0
    )
    assert read_record((tmp_path / "r").read_bytes()).deal.seed == 9
    assert sorted(path.name for path in tmp_path.glob(".r*")) == [".r.notes.tmp"]


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(
    ("command", "status", "out", "err"),
    [
        ("odds 2c3c4c >&-", 1, 0, 1),
        ("odds 2c3c4c >/dev/full", 1, 0, 1),
        ("--version >/dev/full", 1, 0, 1),
        ("replay --json none 2>&-", 2, 1, 0),
        ("replay --json none none 2>/dev/full", 2, 2, 0),
        ("simulate --bots basic,basic,basic --deals 1 --json 2>&-", 0, 1, 0),
    ],
)
def test_a_closed_or_full_stream_gets_one_line_on_standard_error_only(command, status, out, err):
    shell = ["sh", "-c", f'"$0" "$1" {command}', sys.executable, ROOT / "main.py"]
    run = subprocess.run(shell, capture_output=True, text=True, env=os.environ | {"PYTHONUNBUFFERED": ""})
    assert (run.returncode, len(run.stdout.splitlines()), len(run.stderr.splitlines())) == (status, out, err)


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
        ("odds AsKd", "should have 3"),
        ("odds AsKdQd --variation joker", "--joker"),
        ("simulate --bots basic,basic --deals 5", "seats 3"),
        ("simulate --bots basic,basic,nobody --deals 5", "nobody"),
        ("simulate --bots basic,basic,basic --deals 0", "--deals"),
        ("simulate --bots basic,basic,basic --deals 5 --variation ak47", "Classic"),
        ("odds AsKdQd --variation wild", "--wild"),
        ("odds AsKdQd --variation ak47 --wild 3", "--wild"),
        ("odds AsKdQd --variation poker", "best-of-five"),
        ("compare AsKdQd", "2 to 10"),
        ("compare AsKdQd 2c3cKd", "Kd is repeated"),
        ("compare AsKdQd 2c3c4c --variation hukam", "--joker"),
        ("compare As Ah Ad Ks Kh", "5 cards do not make hands of 3"),
        ("compare AsAhAdKs KhKd", "has 4 cards"),
        ("compare 7c7d2c 7h7s3c --joker 7", "none was turned up"),
        ("odds AsKdQd --variation hukam --joker 7", "a suit in hukam"),
        ("odds AsKdQd --variation 999+muflis", "cannot be played together"),
        ("--record newdir/", "is a folder"),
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


@pytest.mark.slow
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
