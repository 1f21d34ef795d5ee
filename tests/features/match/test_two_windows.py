"""Two games over one folder."""

import json
import os
import random
import subprocess
import sys
import threading

import pytest

from game.features.match.save import read_save
from game.host.folder import FolderStore
from game.play.notices import Notices
from game.storage.files import Storage
from tests.driver import Driver
from tests.tools import ROOT
from tests.tour import against, classic


@pytest.fixture
def windows():
    """A has started a match, and B offers to resume it."""
    a = Driver(paint=False, seed=None)
    a.click("classic", "start")
    b = Driver(paint=False, seed=None)
    return a, b


def play_a_deal(driver):
    driver.play_out()
    driver.click("deal-again")


def saved(home):
    return read_save((home / "match.json").read_text())


def test_resume_takes_up_the_newer_match(windows):
    a, b = windows
    play_a_deal(a)
    b.click("resume")
    assert b.table == a.table and "Deal 2 of 10" in b.words


@pytest.mark.parametrize("presses", [("fold",), ("standings", "end", "end-match")], ids=str)
def test_a_stale_window_changes_nothing_and_says_so(windows, home, presses):
    a, b = windows
    b.click("resume")
    b.until(lambda: b.can("fold"))
    play_a_deal(a := resumed(a))
    before = saved(home)
    b.click(*presses)
    b.wait(10)
    assert saved(home) == before and b.table == a.table and "another window" in b.words
    b.click("play-here")
    play_a_deal(b)
    assert len(saved(home).match.history) == 2


def resumed(driver):
    driver.game.refresh()
    if driver.can("play-here"):
        driver.click("play-here")
    return driver


def test_starting_asks_about_a_match_that_another_window_saved_and_spares_one_that_moved_on(home):
    b = Driver(paint=False)
    b.click("classic")
    a = Driver(paint=False)
    a.click("classic", "start")
    b.click("start")
    assert b.stage.title == "Replace the saved match?" and b.stage.focus == "close"
    play_a_deal(a)
    b.click("replace")
    assert len(saved(home).match.history) == 1 and "another window" in b.words


def test_with_a_saved_match_resume_leads():
    driver = Driver(paint=False)
    driver.click("classic", "start", "practice", "classic")
    assert driver.stage.focus == "resume"


def test_only_the_changed_setting_is_written():
    a, b = Driver(paint=False), Driver(paint=False)
    b.click("settings", "volume=0")
    a.click("coach")
    assert Driver(paint=False).game.settings.stored[4:6] == (True, 0) == a.game.settings.stored[4:6]


def test_a_file_from_a_newer_game_running_beside_this_one_is_left_to_it(home):
    driver = Driver(paint=False)
    (home / "preferences.json").write_text('{"version": 99}')
    driver.click("coach")
    assert (home / "preferences.json").read_text() == '{"version": 99}' and driver.game.surroundings().warning


def window(seed, setting):
    """Plays until it is killed, and prints each finished deal and each change of its own setting as it shows."""
    chance, driver = random.Random(seed), Driver(paint=False, seed=None)
    ways_on = ("resume", "play-here", "next-deal", "deal-again", "continue", "accept", "fold", "skip")
    values = {"volume": (0, 25, 75, 100), "bot_speed": ("slow", "normal", "fast")}[setting]
    while True:
        if chance.random() < 0.2:
            print(json.dumps(["changing", setting, value := chance.choice(values)]), flush=True)
            driver.game.settings.choose(setting, value)
            print(json.dumps(["changed", setting, value]), flush=True)
        driver.let_it_think()
        if id := next(filter(driver.can, ways_on), None):
            driver.click(id)
        driver.wait(2)
        activity = driver.game.stack.activity
        if driver.table.outcome:
            print(json.dumps(["finished", activity.deal.match.settled(driver.table).history]), flush=True)


@pytest.mark.slow
def test_two_processes_with_kills_lose_no_finished_deal_and_no_setting(home):
    first = Driver(paint=False, seed=None)
    first.saved.remember(first.saved.setup._replace(deals=0))
    first.click("classic", "start")
    chance, finished, possible = random.Random(1), [], {"volume": {50}, "bot_speed": {"normal"}}

    def start(setting):
        code = f"from tests.features.match.test_two_windows import window; window({chance.random()}, {setting!r})"
        return subprocess.Popen([sys.executable, "-c", code], cwd=ROOT, stdout=subprocess.PIPE, text=True)

    running = {setting: start(setting) for setting in possible}
    try:
        for _kill in range(int(os.environ.get("KILLS", "6"))):
            setting = chance.choice(list(running))
            process = running[setting]
            lines = [process.stdout.readline() for _ in range(chance.randrange(5, 30))]
            assert process.poll() is None
            process.kill()
            for kind, *told in map(json.loads, [*lines, *process.stdout]):
                if kind == "finished":
                    finished.append(told[0])
                else:
                    possible[setting] = {told[1]} | (possible[setting] if kind == "changing" else set())
            process.wait()
            stored = Driver(paint=False)
            match, record, *_rest = stored.saved.match.value
            table = record.final().table
            history = json.loads(json.dumps((match.settled(table) if table.outcome else match).history))
            assert all(history[: len(shown)] == shown for shown in finished)
            assert getattr(stored.game.settings.stored, setting) in possible[setting]
            running[setting] = start(setting)
    finally:
        for process in running.values():
            process.kill()
            process.wait()
    assert len(history) > 3 and not list(home.glob("*set-aside*"))


def test_a_skipped_deal_is_saved_in_the_slice_that_ends_it():
    driver = Driver(paint=False)
    classic(driver, against(3), "1 fold")
    driver.game.runner.skip_to_result()
    while not driver.table.outcome:
        driver.game.jobs.step()
    assert driver.saved.match.value.record.final().table.outcome


def test_a_write_waits_for_another_window_that_is_between_its_read_and_its_write(home):
    ours, theirs = (
        Storage(FolderStore(home), Notices(print)).file("names.json", json.loads, json.dumps) for _ in "ab"
    )
    other = threading.Thread(target=theirs.change, args=(lambda names: [*(names or []), "theirs"],))

    def change(names):
        other.start()
        other.join(0.3)  # without the lock it would have written by now, and ours would go over it
        return [*(names or []), "ours"]

    ours.change(change)
    other.join()
    assert json.loads((home / "names.json").read_text()) == ["ours", "theirs"]
