"""The game installed outside the checkout, played as a screen reader would."""

import shutil
import subprocess
import sys
from io import BytesIO

import pygame
import pytest

from game.features.phones.server import PAGE
from game.text.language import catalogue
from tests.features.phones.hosting import LOOPBACK, hosted
from tests.features.phones.wire import fetch, two_phones_play_a_deal
from tests.host.atspi import Listener, desktop
from tests.tools import ROOT, own_group, until

KEPT = ("DISPLAY", "DBUS_SESSION_BUS_ADDRESS", "TEEN_PATTI_HOME", "SDL_AUDIODRIVER", "LANGUAGE")


def plays_a_coached_round_a_lesson_and_in_hindi(program, folder):
    with desktop() as env, Listener(env) as reader:
        bare = {name: env[name] for name in KEPT} | {"PATH": ""}
        with own_group([program, "--seed", "123"], env=bare, cwd=folder):
            reader.press("Coach", "Look at cards")
            reader.find("Fold. High card")
            reader.play_round()
            reader.press("Review")
            reader.find("Best play, on average")
            reader.press("Close", "Menu", "Learn", "Start the basics", "Your hand")
            reader.find("Well done")
            reader.press("Menu", "Settings", catalogue("hi").gettext("English"))
            reader.press(catalogue("hi").gettext("Close"))
            lesson = until(lambda: next((item for item in reader.tree() if item.id == "prompt"), None))
            assert "पत्त" in lesson.name, "the lessons have a catalogue of their own"


def plays_a_deal_with_two_phones(program, folder):
    bare = {
        "PATH": "",
        "TEEN_PATTI_HOME": str(folder / "party"),
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "dummy",
    }
    with hosted(*LOOPBACK, program=[program], env=bare, cwd=folder) as (link, _process):
        two_phones_play_a_deal(link)
        for path in PAGE.iterdir():
            assert fetch(link, path.name) == path.read_bytes()
        assert pygame.image.load(BytesIO(fetch(link, "cards.jpg"))).get_width() > 1000


@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_it_plays_when_installed_from(source, tmp_path):
    def run(*command):
        subprocess.run(command, cwd=tmp_path, check=True)

    checkout, venv = tmp_path / "checkout", tmp_path / "venv"
    shutil.copytree(ROOT, checkout, ignore=shutil.ignore_patterns(".git", ".venv", ".*_cache", "out"))
    pip = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
    if source == "wheel":
        run(*pip, "wheel", "--no-deps", checkout)
        (wanted,) = tmp_path.glob("*.whl")
    else:
        git = ("git", "-C", checkout, "-c", "user.name=Test", "-c", "user.email=test@example.org")
        for command in ("init -q", "add .", "commit -q --no-gpg-sign -m All"):
            run(*git, *command.split())
        wanted = f"git+{checkout.as_uri()}"
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    run(*pip, "--python", venv / "bin/python", "install", "--no-compile", wanted)
    shutil.rmtree(checkout)
    plays_a_coached_round_a_lesson_and_in_hindi(venv / "bin/teen-patti", tmp_path)
    plays_a_deal_with_two_phones(venv / "bin/teen-patti", tmp_path)
