"""A write that fails once, files that were cut short, nested text, and a browser that may erase its store."""

import json
from pathlib import Path

import pygame
import pytest

from game.host.desktop import Desktop
from game.host.window import Window
from game.storage.checks import read_versioned
from tests.driver import Driver


def coach_while_the_file_is_held(monkeypatch):
    def held(*_paths):
        raise PermissionError(13, "The file is being used by another process")

    driver = Driver(paint=False)
    with monkeypatch.context() as scanner:
        scanner.setattr(Path, "replace", held)
        driver.click("coach")
    assert "Not saving" in driver.words
    return driver


def test_a_write_that_failed_once_is_tried_again_shortly(monkeypatch):
    driver = coach_while_the_file_is_held(monkeypatch)
    driver.app.hidden = True
    for _job in range(3):
        driver.settle()
    driver.game.sounds.waiting.clear()
    assert 0 < driver.app.rest() <= 1
    driver.wait(1)
    assert Driver(paint=False).game.settings.stored.coach
    assert "Not saving" not in driver.words and "cannot be saved" not in driver.words


def test_a_write_that_failed_once_is_tried_again_at_exit(monkeypatch):
    driver = coach_while_the_file_is_held(monkeypatch)
    assert not Window(driver.app, (640, 360)).handle([pygame.event.Event(pygame.QUIT)])
    assert Driver(paint=False).game.settings.stored.coach


def test_a_store_that_never_works_lets_the_game_rest(home, monkeypatch):
    driver = Driver(paint=False)
    driver.app.hidden = True
    monkeypatch.setattr(driver.host.store, "write", lambda *_: home.rmdir())
    driver.click("coach")
    for _try in range(5):
        driver.wait(10)
        driver.settle()
    assert driver.app.rest() is None and "Not saving" in driver.words


@pytest.mark.parametrize("count", [3, 6])
def test_every_file_that_was_cut_short_is_reported_at_the_start(home, count):
    names = ["progress", "match", "evening", "night", "setup", "preferences"][:count]
    for name in names:
        (home / f"{name}.json").write_text('{"version": 1, "pla')
    driver = Driver((360, 640), paint=False)
    (notice,) = (node for node in driver.stage.nodes if node.id == "notice")
    assert (
        not notice.art.cut and [name for name in names if f"{name}-set-aside.json" not in notice.label] == []
    )


@pytest.mark.parametrize("opening", ["[", '{"a":', '["]",', '["\\"]",'])
def test_deep_nesting_never_reaches_the_parser_whose_overflow_would_stop_a_page(monkeypatch, opening):
    monkeypatch.setattr(json, "loads", lambda _text: pytest.fail("it was parsed"))
    with pytest.raises(ValueError):
        read_versioned('{"version": 1, "a": ' + opening * 100_000, 1)


def test_brackets_side_by_side_or_in_a_name_are_not_nesting():
    fields = {"version": 1, "name": '\\"' + "[" * 99, "history": [[1]] * 99}
    assert read_versioned(json.dumps(fields), 1) == fields


class Forgetful(Desktop):
    asked = 0

    def keep_for_good(self, done):
        self.asked += 1
        done(False)


def test_a_store_that_may_be_erased_is_said_once_when_there_is_something_to_keep():
    driver = Driver((360, 640), host=Forgetful(), paint=False)
    driver.click("coach")
    assert not driver.host.asked
    driver.click("classic", "player3.remove")
    assert "may erase" not in driver.words, "it would move the sheet's controls"
    driver.click("start")
    driver.wait(0)
    assert "may erase" in driver.label("notice") and driver.host.asked == 1
    driver.click("keep-a-copy")
    assert driver.can("export") and "may erase" not in driver.words
    again = Driver(host=Forgetful(), paint=False)
    again.click("resume")
    again.play_out()
    assert "may erase" not in again.words + again.game.notices.text and again.host.asked == 1
