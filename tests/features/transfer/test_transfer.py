"""One export holds all that is stored, and one import brings it in, asking before it replaces anything."""

import json
import os
import shutil
from datetime import date
from pathlib import Path

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.features.progress.model import Progress, read_progress
from game.features.transfer.export_file import read_export, write_export
from game.text.players import Player
from tests.driver import Driver
from tests.tools import SAMPLES
from tests.tour import classic

PROGRESS = (SAMPLES / "progress_v1.json").read_text()
EXPORT = SAMPLES / "export_v1.json"
FILES = {
    "preferences.json": "stored_v1/preferences.json",
    "match.json": "stored_v2/match.json",
    "setup.json": "setup_v1.json",
    "night.json": "night_v2.json",
    "evening.json": "evening_v1.json",
    "progress.json": "progress_v1.json",
}
TEXTS = {name: (SAMPLES / sample).read_text("utf-8") for name, sample in FILES.items()}


@pytest.fixture(autouse=True)
def downloads(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "Downloads").mkdir()
    return tmp_path / "Downloads"


def stored(home):
    return {path.name: path.read_text("utf-8") for path in home.glob("*.json")}


def drop(driver, data):
    path = Path.home() / "dropped"
    path.write_bytes(data.encode() if isinstance(data, str) else data)
    driver.post(pygame.DROPFILE, file=str(path))


def exported(**texts):
    return write_export({f"{name}.json": text for name, text in texts.items()}, date(2026, 11, 8))


@pytest.mark.parametrize("way", [("settings",), ("learn", "progress")], ids=str)
def test_everything_goes_to_a_fresh_device(home, downloads, way):
    for name, sample in FILES.items():
        shutil.copy(SAMPLES / sample, home / name)
    driver = Driver(paint=False)
    driver.game.stack.close_all()
    driver.press(*way, "transfer", "export")
    (file,), before = downloads.iterdir(), stored(home)
    assert before.keys() >= FILES.keys() and str(file) in driver.label("confirmation")
    shutil.rmtree(home)
    fresh = Driver(paint=False)
    drop(fresh, file.read_bytes())
    assert stored(home) == before and fresh.game.settings.stored.four_colour
    fresh.click("resume")
    assert fresh.table.pot == 16


def test_the_first_released_export_opens_whole():
    assert read_export(EXPORT.read_bytes()) == (TEXTS, date(2026, 11, 8))


def test_a_familys_cards_cannot_be_read_at_a_glance_and_the_sheet_says_that_they_are_there(downloads):
    driver = Driver(paint=False)
    classic(driver, (Player(name="Asha"), Player(name="Ravi")))
    driver.click("settings", "transfer", "export")
    text = next(downloads.iterdir()).read_text()
    assert "cards of any unfinished deal" in driver.words and "Asha" not in text and "hands" not in text


def test_an_export_rescues_what_cannot_be_saved(home, downloads, monkeypatch):
    driver = Driver(paint=False)
    monkeypatch.setattr(driver.host.store, "write", lambda *_: home.rmdir())
    driver.progress.finish_lesson("hands")
    driver.click("settings", "transfer", "export")
    texts = read_export(next(downloads.iterdir()).read_bytes()).texts
    assert read_progress(texts["progress.json"]).lessons == ("hands",)


def test_in_mid_match_it_asks_and_keep_mine_changes_nothing(home):
    driver = Driver(paint=False)
    driver.click("classic", "start")
    driver.progress.finish_lesson("hands")
    before, playing = stored(home), driver.game.stack.activity
    drop(driver, exported(match=TEXTS["match.json"]))
    driver.wait(30)
    assert "What is here will be lost" in driver.words and driver.stage.focus == "close"
    driver.click("close")
    assert stored(home) == before and driver.game.stack.activity is playing
    other = Driver(paint=False)
    other.click("resume")
    drop(driver, exported(match=TEXTS["match.json"]))
    driver.click("replace")
    driver.wait(30)
    assert (
        stored(home) == before | {"match.json": TEXTS["match.json"]} and "another window" not in driver.words
    )
    other.wait(30)
    other.post(pygame.WINDOWFOCUSGAINED)
    assert stored(home)["match.json"] == TEXTS["match.json"] and other.table.pot == 16


def test_it_replaces_only_what_the_player_agreed_to_lose():
    other, driver = Driver(paint=False).progress, Driver(paint=False)
    other.finish_lesson("price")
    drop(driver, PROGRESS)
    assert "lessons 1," in driver.words
    other.finish_lesson("fold")
    driver.click("replace")
    assert "lessons 2," in driver.words and other.value.lessons == ("price", "fold")
    driver.click("replace")
    assert driver.progress.value == read_progress(PROGRESS)


def test_a_write_that_fails_half_way_changes_nothing(home, monkeypatch):
    driver, replace = Driver(paint=False), os.replace
    driver.click("coach")
    before = stored(home)
    drop(driver, EXPORT.read_bytes())
    monkeypatch.setattr(
        Path, "replace", lambda a, b: home.rmdir() if b.name == "night.json" else replace(a, b)
    )
    driver.click("replace")
    assert stored(home) == before and "Nothing was changed" in driver.label("notice")


def test_what_cannot_be_read_is_named_and_left_out(home):
    (home / "setup.json").write_text(TEXTS["setup.json"])
    driver = Driver(paint=False)
    drop(driver, exported(setup='{"version": 99}', match='{"version": 1}', rummy="{}", progress=PROGRESS))
    assert ["newer" in driver.label(f"item{at}") for at in range(4)] == [False, True, False, True]
    assert driver.label("item2") == "Saved match: It is damaged. It is left out."
    driver.click("replace")
    assert stored(home) == {"setup.json": TEXTS["setup.json"], "progress.json": PROGRESS}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_progress_that_was_exported_alone_imports_in_any_encoding(encoding):
    driver = Driver(paint=False)
    drop(driver, PROGRESS.encode(encoding))
    assert driver.progress.value == read_progress(PROGRESS) != Progress()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (TEXTS["match.json"], "not an export"),
        (TEXTS["preferences.json"], "not an export"),
        (PROGRESS[:-9], "cut short"),
        (b'{"\xff', "damaged"),
        (json.dumps(json.loads(PROGRESS) | {"version": 99}), "newer"),
        (exported(progress=PROGRESS).replace('"version": 1', '"version": 2'), "newer"),
        (exported(progress=PROGRESS).replace('"eJ', '"eK'), "damaged"),
        (exported(progress=" " * 2**23), "damaged"),
        ('{"lessons": ' + "[" * 100_000, "damaged"),
        ("{\\rtf1 seed = 1}", "rich text"),
    ],
    ids=lambda value: str(value)[:14],
)
def test_a_file_that_is_no_export_is_refused_with_its_cause(home, data, cause):
    driver = Driver(paint=False)
    drop(driver, data)
    assert cause in driver.label("notice") and not stored(home)


@settings(max_examples=30)
@given(st.dictionaries(st.text(max_size=9), st.text(), max_size=8), st.dates())
def test_any_texts_come_back_as_they_went(texts, day):
    assert read_export(write_export(texts, day).encode()) == (texts, day)
