import json
import os
import threading
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings

from game.engine.variations import (
    AK47,
)
from game.records.toml import read_record
from game.session.activities.match import deal_next
from game.session.match import new_match
from game.session.preferences import Preferences, read_preferences, write_preferences
from game.session.save import read_save, write_save
from game.session.setup import Setup
from tests.driver import Driver
from tests.fuzz import mutations

# Files as version 1 wrote them. Every later version must open these whole.
V1 = Path(__file__).with_name("stored_v1")
PREFERENCES, SAVE = ((V1 / name).read_text() for name in ("preferences.json", "match.json"))


def test_version_1_files_open_whole():
    assert read_preferences(PREFERENCES) == Preferences("reduced", "fast", True, "sharp", True, 75, "hi")
    match, record, untold = read_save(SAVE)
    assert [player.name or player.bot for player in match.setup.players] == ["Asha", "किस्मत", "nani"]
    assert (match.history, match.loans, match.seed, untold) == (((2010, -20, 4010),), (0, 2000, 0), 5, (0, 1))
    assert (record.rules.variation, record.final().table.pot) == (AK47, 14)
    assert read_record((V1 / "round.toml").read_bytes()) == record


def test_preferences_outlive_the_game():
    first = Driver()
    first.click("settings", "four_colour=True", "bot_speed=fast")
    assert Driver().game.settings.stored == Preferences(four_colour=True, bot_speed="fast")


@pytest.mark.parametrize("name", ["preferences.json", "match.json"])
@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'{"version": 1, "mot', "damaged"),
        (b"\xff\xfe\x00", "damaged"),
        (b'{"version": 1, "coach": 1}', "damaged"),
        (b'{"version": 2}', "newer"),
    ],
)
def test_a_damaged_or_newer_file_is_set_aside_with_a_notice(home, name, data, cause):
    for _again in range(2):
        (home / name).write_bytes(data)
        driver = Driver()
        assert cause in driver.label("notice") and "set aside" in driver.label("notice")
    driver.click("coach", "classic", "start")
    assert [path.read_bytes() for path in home.glob("*set-aside*")] == [data, data]


def test_a_file_that_cannot_be_set_aside_is_never_overwritten(home, monkeypatch):
    (home / "match.json").write_text('{"version": 9}')
    monkeypatch.setattr(Path, "rename", lambda *_: home.rmdir())
    driver = Driver()
    driver.click("classic", "start")
    assert driver.game.activity.match and (home / "match.json").read_text() == '{"version": 9}'


def test_a_folder_that_cannot_be_written_does_not_stop_play(home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("TEEN_PATTI_HOME", str(home / "file" / "below"))  # permissions would not stop root
    driver = Driver()
    driver.click("coach")
    driver.wait(0)
    assert "cannot be saved" in driver.label("notice") and driver.game.settings.stored.coach
    driver.play_out()


def test_a_failed_write_leaves_the_old_file_whole(home, monkeypatch):
    driver = Driver()
    driver.click("coach")
    before = (home / "preferences.json").read_text()
    monkeypatch.setattr(os, "fsync", lambda _file: home.rmdir())
    driver.click("coach")
    assert [(path.name, path.read_text()) for path in home.iterdir()] == [("preferences.json", before)]


def test_play_does_not_wait_for_the_disk_and_saves_land_in_order(home, monkeypatch):
    driver, disk = Driver(), threading.Event()
    monkeypatch.setattr(os, "fsync", lambda _file: disk.wait(60))
    for volume in (25, 50, 75):
        driver.game.prefer("volume", volume)
    deal_next(driver.game, new_match(Setup(), 5))
    driver.game.saved.keep(None)
    assert not (home / "preferences.json").exists()
    disk.set()
    driver.host.store.finish()
    assert [path.name for path in home.iterdir()] == ["preferences.json"]
    assert Driver().game.settings.stored.volume == 75


def test_a_match_resumes_after_any_action_just_as_it_stood():
    driver = Driver(seed=None, paint=False)
    driver.click("classic", "start")
    for _deal in range(2):
        while not driver.table.outcome:
            resumed = Driver(paint=False)
            resumed.click("resume")
            assert (resumed.game.activity.round.state, resumed.game.activity.match) == (
                driver.game.activity.round.state,
                driver.game.activity.match,
            )
            moves = len(driver.table.moves)
            if driver.game.activity.round.wanted is None:
                driver.until(lambda moves=moves: len(driver.table.moves) > moves)
            else:
                driver.click(next(filter(driver.can, ("continue", "accept", "show", "raise", "look"))))
        driver.click(*(["continue"] if driver.can("continue") else []), "deal-again", "next-deal")


@settings(max_examples=500)
@given(mutations(PREFERENCES))
def test_fuzzed_preferences_are_read_or_refused(text):
    with suppress(ValueError):
        preferences = read_preferences(text)
        assert json.loads(write_preferences(preferences))["volume"] in (0, 25, 50, 75, 100)


@settings(max_examples=1500)
@given(mutations(SAVE))
def test_fuzzed_saves_are_read_or_refused(text):
    with suppress(ValueError):
        save = read_save(text)
        assert read_save(write_save(save)) == save
