import errno
import json
import os
from pathlib import Path

import pytest
from hypothesis import example, given, settings

from game.engine.rules import Rules
from game.engine.variations import AK47, BEST_OF_FIVE, WILD
from game.features.match.model import Setup
from game.features.match.save import read_save, read_setup, write_save, write_setup
from game.play.settings import CHOICES, Preferences, preferences_in, read_fields, write_fields
from game.records.toml import read_record
from game.text.players import Player
from tests.driver import Driver
from tests.fuzz import mutations
from tests.tools import SAMPLES

# Files as version 1 wrote them. Every later version must open these whole.
V1 = SAMPLES / "stored_v1"
PREFERENCES, SAVE = ((V1 / name).read_text() for name in ("preferences.json", "match.json"))
SAVE_2 = (V1.with_name("stored_v2") / "match.json").read_text()
SAVE_3 = (V1.with_name("stored_v3") / "match.json").read_text()
SETUP_2 = V1.with_name("setup_v2.json").read_text()
SETUP = V1.with_name("setup_v1.json").read_text()


def test_version_1_files_open_whole():
    assert preferences_in(read_fields(PREFERENCES)) == Preferences(
        "reduced", "fast", True, "sharp", True, 75, "hi"
    )
    match, record, untold, highlights, *_newer = read_save(SAVE)
    assert highlights is None
    assert [player.name or player.bot for player in match.setup.players] == ["Asha", "किस्मत", "nani"]
    assert (match.history, match.loans, match.seed, untold) == (((2010, -20, 4010),), (0, 2000, 0), 5, (0, 1))
    assert (record.rules.variation, record.final().table.pot) == (AK47, 14)
    assert read_record((V1 / "round.toml").read_bytes()) == record


def test_a_version_1_dealers_choice_draws_from_the_first_seven():
    setup = read_save(SAVE.replace('"dealers_choice": false', '"dealers_choice": true')).match.setup
    assert " ".join(map(str, setup.choices)) == "standard muflis ak47 joker lowest-joker 999 best-of-four"


def test_a_version_2_match_and_its_set_up_open_whole():
    save, setup = read_save(SAVE_2), read_setup(SETUP)
    assert save.match.setup == setup and (setup.choices, setup.deals) == ((WILD, BEST_OF_FIVE), 5)
    assert (setup.players[0], setup.players[6]) == (Player(None, "பிரியா", "person15"), Player("meher"))
    assert setup.rules == Rules(
        seats=7, boot=2, a23="lowest", stack=500, show_blind=True, show_tie="split", wild=(3, 6, 9, 14)
    )
    assert save.record.rules == setup.rules._replace(variation=BEST_OF_FIVE)
    assert (save.match.history[0][3], save.record.final().table.pot) == (1079, 16)


def test_a_version_3_match_and_a_version_2_set_up_open_whole():
    save = read_save(SAVE_3)
    assert [player.name for player in save.match.seating.everyone] == ["Asha", "Bina", "Chetan", "Divya"]
    assert (save.match.seating.seats, save.coming.seats) == ((0, 2, 3), (0, 1, 2, 3))
    assert (save.match.setup.players[1].bot, save.match.gains) == ("kabir", (-3, 4, -1, 0))
    assert [(len(one.players), one.record.final().table.pot, one.secret) for one in save.kept] == [
        (3, 7, True)
    ]
    assert read_setup(SETUP_2).away == ((0, Player(None, "Asha", "person14")),)


@pytest.mark.parametrize(
    ("name", "text"), [("match.json", SAVE_2), ("setup.json", SETUP)], ids=["match", "setup"]
)
@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ('"boot": 2', '"boot": 1001'),
        ('"blind_limit": 4', '"blind_limit": true'),
        ('"a23": "lowest"', '"a23": "low"'),
        ("[3, 6, 9, 14]", "[2, 3, 6, 9, 14]"),
        ("[3, 6, 9, 14]", "[3, 3]"),
        ('["wild", ', '["rummy", '),
        ('["wild", ', '["wild", "wild", '),
        ("person15", "person19"),
        ("meher", "mira"),
        ('"deals": 5', '"deals": -5'),
    ],
)
def test_a_bad_value_is_refused_and_its_file_is_kept(home, name, text, good, bad):
    (home / name).write_text(text.replace(good, bad))
    driver = Driver(paint=False)
    assert f"{name} is damaged" in driver.label("notice") and driver.saved.setup == Setup()
    assert [path.read_text() for path in home.glob("*set-aside*")] == [text.replace(good, bad)]


def test_a_match_whose_round_breaks_its_rules_is_refused():
    with pytest.raises(ValueError):
        read_save(SAVE_2.replace('"pot_limit": 256', '"pot_limit": 64'))


def test_preferences_outlive_the_game():
    first = Driver()
    first.click("settings", "four_colour=True", "bot_speed=fast")
    assert Driver().game.settings.stored == Preferences(four_colour=True, bot_speed="fast")


@pytest.mark.parametrize("name", ["preferences.json", "match.json", "setup.json"])
@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'{"version": 1, "mot', "damaged"),
        (b"\xff\xfe\x00", "damaged"),
        (b'{"version": true}', "damaged"),
        (b'{"version": 99}', "newer"),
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
    assert driver.game.stack.activity.deal.match and (home / "match.json").read_text() == '{"version": 9}'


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
    assert [(path.name, path.read_text()) for path in home.glob("*[!k]")] == [("preferences.json", before)]


def test_a_bad_setting_is_named_and_the_good_ones_are_kept(home):
    (home / "preferences.json").write_text('{"version": 1, "volume": 60, "coach": true, "mine": [1]}')
    driver = Driver()
    assert "volume" in driver.label("notice") and driver.game.settings.stored == Preferences(coach=True)
    driver.click("settings", "bot_speed=fast")
    stored = json.loads((home / "preferences.json").read_text())
    assert (stored["volume"], stored["coach"], stored["mine"], stored["bot_speed"]) == (60, True, [1], "fast")


def test_a_save_whose_round_is_newer_is_called_newer(home):
    (home / "match.json").write_text(SAVE.replace("format = 1", "format = 99"))
    assert "newer" in Driver().label("notice")


def test_a_mark_stays_while_saving_fails_and_nothing_is_lost_once_it_works(home, monkeypatch):
    def full(_file):
        raise OSError(errno.ENOSPC, "No space left on device")

    driver = Driver(paint=False)
    driver.click("classic", "start")
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        driver.click("coach")
        assert "No space left" in driver.label("notice")
        driver.play_out()
        assert driver.game.surroundings().warning == "Not saving" and not driver.game.notices.text
    driver.game.refresh()
    assert not driver.game.surroundings().warning
    again = Driver(paint=False)
    again.click("resume")
    assert again.table == driver.table and again.game.settings.stored.coach


def test_names_and_rules_are_remembered_without_starting_a_match():
    driver = Driver(paint=False)
    driver.click("classic", "player3.remove", "player0.field")
    driver.type("Asha")
    driver.click("close")
    setup = Driver(paint=False).saved.setup
    assert (setup.rules.seats, setup.players[0].name) == (3, "Asha")


def test_the_practice_table_stores_only_that_the_lessons_were_offered(home):
    driver = Driver(paint=False)
    driver.play_out()
    driver.click("review", "close", "deal-again")
    assert [path.name for path in home.glob("*.json")] == ["preferences.json"]
    assert Driver(paint=False).game.settings.stored == Preferences(lessons_offered=True)


def test_a_match_resumes_after_any_action_just_as_it_stood():
    driver = Driver(seed=None, paint=False)
    driver.click("classic", "start")
    for _deal in range(2):
        while not driver.table.outcome:
            resumed = Driver(paint=False)
            resumed.click("resume")
            assert (resumed.game.stack.activity.round.state, resumed.game.stack.activity.deal.match) == (
                driver.game.stack.activity.round.state,
                driver.game.stack.activity.deal.match,
            )
            moves = len(driver.table.moves)
            if driver.game.stack.activity.round.wanted is None:
                driver.until(lambda moves=moves: len(driver.table.moves) > moves)
            else:
                driver.click(next(filter(driver.can, ("continue", "accept", "show", "raise", "look"))))
        driver.click(*(["continue"] if driver.can("continue") else []), "deal-again")


def read_or_none(read, text):
    try:
        return read(text)
    except ValueError:
        return None


@settings(max_examples=500)
@given(mutations(PREFERENCES))
@example(PREFERENCES)
def test_fuzzed_preferences_are_read_or_refused(text):
    if (fields := read_or_none(read_fields, text)) is not None:
        preferences = preferences_in(fields)
        assert all(getattr(preferences, key) in CHOICES[key] for key in CHOICES)
        assert preferences_in(read_fields(write_fields(fields))) == preferences


@settings(max_examples=1000)
@given(mutations(SAVE) | mutations(SAVE_2) | mutations(SAVE_3))
@example(SAVE)
@example(SAVE_2)
def test_fuzzed_saves_are_read_or_refused(text):
    if save := read_or_none(read_save, text):
        assert read_save(write_save(save)) == save


@settings(max_examples=500)
@given(mutations(SETUP) | mutations(SETUP_2))
@example(SETUP)
def test_fuzzed_setups_are_read_or_refused(text):
    if setup := read_or_none(read_setup, text):
        assert read_setup(write_setup(setup)) == setup
