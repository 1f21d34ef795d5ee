"""A real window under Xvfb, driven by real X events."""

import ctypes
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import partial
from types import SimpleNamespace

import pygame
import pytest

from game.host.window import Window, _open_display
from game.records.toml import read_record
from tests.driver import Driver
from tests.host.atspi import NO_SLIP, Listener, desktop
from tests.tools import ROOT, own_group, until, xvfb

COUNT_SHOWINGS = """
import pygame
from game.app import App
from game.host.desktop import Desktop
from game.host.window import Window
from game.play.host import Launch
pygame.display.init()
window = Window(App(Desktop(), Launch()), None)
print([event.type for event in pygame.event.get()].count(pygame.WINDOWSHOWN))
"""


@contextmanager
def game_window(env, *arguments):
    """Input is real. What the window shows is read as a screen reader reads it, to know when to go on."""

    def xdotool(*words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(
            command, env=env, stdout=subprocess.PIPE, text=True, timeout=60, check=True
        ).stdout

    with Listener(env) as shown, own_group([sys.executable, ROOT / "main.py", *arguments], env=env) as game:
        shown.find("Teen Patti", role="window")
        window = xdotool("search", "--sync", "--onlyvisible", "--pid", game.pid).split()[0]
        xdotool("windowfocus", "--sync", window)
        yield xdotool, window, shown
        assert game.poll() is None


@pytest.mark.slow
def test_a_round_by_keyboard_then_after_a_resize_by_mouse(tmp_path):
    record = tmp_path / "round.toml"

    def table():
        return read_record(record.read_bytes()).final().table

    with desktop() as env, game_window(env, "--seed", "123", "--record", record) as (xdotool, window, shown):
        xdotool("key", "Tab", "space")
        shown.find("You: SEEN")
        xdotool("key", "Tab", "Right")
        while shown.working("Raise", "Deal again").name != "Deal again":
            pot = shown.find("Pot ").name
            time.sleep(NO_SLIP)
            xdotool("key", "Return")
            until(lambda pot=pot: shown.find("Pot ").name != pot)
        twin = Driver((500, 800))
        twin.click("look")
        twin.play_out(choices=("raise",))
        assert table() == twin.table

        xdotool("windowsize", "--sync", window, 500, 800)
        menu_box = partial(shown.call, shown.working("Menu").place, "Component", "GetExtents", "u", 1)
        until(lambda: menu_box()[0] < 500)
        for control in ("deal-again", "fold"):
            shown.working(twin.label(control))
            time.sleep(NO_SLIP)
            xdotool("mousemove", "--window", window, *twin.centre(control), "click", 1)
            twin.click(control)
        twin.play_out()
        until(lambda: table() == twin.table)


def test_the_window_fits_a_small_screen():
    with desktop("1366x768") as env, game_window(env) as (xdotool, window, _shown):
        shape = dict(line.split("=") for line in xdotool("getwindowgeometry", "--shell", window).split())
        assert 900 < int(shape["WIDTH"]) <= 1366 and 500 < int(shape["HEIGHT"]) <= 768 - 80


def test_a_killed_game_offers_its_match_again(home):
    with (
        desktop() as env,
        game_window(env, "--table", "classic", "--seed", "5") as (xdotool, _window, _shown),
    ):
        xdotool("key", "Return")
        until((home / "match.json").exists)
    driver = Driver()
    assert driver.stage.title == "Resume your match?"
    driver.press("resume")
    assert driver.table.rules.table == "classic" and driver.game.stack.activity.record.deal.seed == 5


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
    shown = Window(app, None, hidden=True).window
    width, height = shown.size
    shown.destroy()
    assert width > 1000 and height <= 720 - 48 - 32  # less a task bar and a title bar


def test_an_input_method_may_show_its_candidates(monkeypatch):
    monkeypatch.setattr(os, "environ", {"SDL_VIDEODRIVER": "dummy"})
    _open_display(needs_screen=True)
    assert os.environ["SDL_IME_SHOW_UI"] == "1"
