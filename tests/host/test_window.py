"""A real window under Xvfb, driven by real X events."""

import ctypes
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from types import SimpleNamespace

import pygame

from game.host.window import Window, _open_display
from game.records.toml import read_record
from tests.driver import Driver
from tests.tools import ROOT, xvfb

COUNT_SHOWINGS = """
import pygame
from game.app import App
from game.host.desktop import Desktop
from game.host.window import Window
from game.session.host import Launch
pygame.display.init()
window = Window(App(Desktop(), Launch()), None)
print([event.type for event in pygame.event.get()].count(pygame.WINDOWSHOWN))
"""


@contextmanager
def game_window(env, *arguments):
    def xdotool(*words):
        return subprocess.run(
            ["xdotool", *map(str, words)], env=env, stdout=subprocess.PIPE, text=True, timeout=60, check=True
        ).stdout

    with subprocess.Popen([sys.executable, ROOT / "main.py", *arguments], env=env) as game:
        try:
            window = xdotool("search", "--sync", "--onlyvisible", "--pid", game.pid).split()[0]
            xdotool("windowfocus", "--sync", window)
            yield xdotool, window
            assert game.poll() is None
        finally:
            game.kill()


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)
    time.sleep(0.6)  # or the next press would count as half of a double press


def test_a_round_by_keyboard_then_after_a_resize_by_mouse(tmp_path):
    record = tmp_path / "round.toml"

    def table():
        return read_record(record.read_bytes()).final().table

    with xvfb() as env, game_window(env, "--seed", "123", "--record", record) as (xdotool, window):
        wait_for(record.exists)
        xdotool("key", "Tab", "space")
        wait_for(lambda: table().status[0] == "seen")
        xdotool("key", "Tab", "Right")
        while not table().outcome:
            pot = table().pot
            xdotool("key", "Return")
            wait_for(lambda pot=pot: table().outcome or (table().pot > pot and table().turn == 0))
        twin = Driver((500, 800))
        twin.click("look")
        twin.play_out(choices=("raise",))
        assert table() == twin.table

        xdotool("windowsize", "--sync", window, 500, 800)
        for control, done in (("deal-again", lambda: not table().moves), ("fold", lambda: table().moves)):
            time.sleep(0.6)
            xdotool("mousemove", "--window", window, *twin.centre(control), "click", 1)
            wait_for(done)
            twin.click(control)
        twin.play_out()
        wait_for(lambda: table() == twin.table)


def test_the_window_fits_a_small_screen():
    with xvfb("1366x768") as env, game_window(env) as (xdotool, window):
        shape = dict(line.split("=") for line in xdotool("getwindowgeometry", "--shell", window).split())
        assert 900 < int(shape["WIDTH"]) <= 1366 and 500 < int(shape["HEIGHT"]) <= 768 - 80


def test_a_killed_game_offers_its_match_again(home):
    with xvfb() as env, game_window(env, "--table", "classic", "--seed", "5") as (xdotool, _window):
        time.sleep(1)
        xdotool("key", "Return")
        wait_for((home / "match.json").exists)
    driver = Driver()
    assert driver.stage.title == "Resume your match?"
    driver.press("resume")
    assert driver.table.rules.table == "classic" and driver.game.activity.round.record.deal.seed == 5


def test_the_window_appears_once():
    with xvfb() as env:
        shown = subprocess.run([sys.executable, "-c", COUNT_SHOWINGS], env=env, cwd=ROOT, capture_output=True)
    assert shown.stdout == b"1\n", shown.stderr


def test_the_window_fits_a_windows_screen_at_150_percent(monkeypatch):
    """As SDL documents it: a display's mode is in real pixels there, and a window's size in logical ones."""
    app = Driver().app
    user32 = SimpleNamespace(GetDpiForSystem=lambda: 144)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(user32=user32), raising=False)
    monkeypatch.setattr("game.host.window.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "windows")
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1920, 1080)])
    shown = Window(app, None).window
    width, height = shown.size
    shown.destroy()
    assert width > 1000 and height <= 720 - 48 - 32  # less a task bar and a title bar


def test_an_input_method_may_show_its_candidates(monkeypatch):
    monkeypatch.setattr(os, "environ", {"SDL_VIDEODRIVER": "dummy"})
    _open_display(needs_screen=True)
    assert os.environ["SDL_IME_SHOW_UI"] == "1"
