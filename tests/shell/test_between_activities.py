"""Where one activity, or one window, meets another."""

import codecs

import pygame
import pytest

from game.features.progress.model import Progress, write_progress
from game.host.desktop import Desktop
from game.records.toml import read_record
from game.ui.art import CardFace
from tests.driver import Driver
from tests.tour import FAMILY, classic
from tests.tour.podium import start
from tests.tour.real_cards import evening


def leave_learn(driver):
    driver.click("leave")
    while driver.game.stack.overlays:
        driver.key(pygame.K_ESCAPE)


@pytest.mark.parametrize("route", [("puzzles", "daily"), ("lessons", "lesson-hands")], ids=str)
def test_a_persons_cards_are_face_down_again_after_something_else_was_played(route):
    driver = Driver(paint=False)
    classic(driver, FAMILY)
    driver.click("look", "take", "learn", *route)
    leave_learn(driver)
    assert driver.label("look") == "Peek at cards"
    assert not any(isinstance(node.art, CardFace) for node in driver.stage.nodes)


def test_an_evening_ended_from_the_menu_leaves_the_table():
    driver = Driver(paint=False)
    evening(driver, 3)
    driver.click("fold", "real-cards", "end", "end-evening", "close")
    assert driver.game.stack.activity is driver.practice


def test_an_evening_played_on_elsewhere_is_taken_up_after_a_puzzle():
    here = Driver(paint=False)
    evening(here, 3)
    here.click("learn", "puzzles", "daily")
    Driver(paint=False).click("resume", "raise")
    here.post(pygame.WINDOWFOCUSGAINED)
    leave_learn(here)
    assert here.label("pot.number") == "5"


def test_what_was_taken_back_is_told_in_the_new_language():
    driver = Driver(paint=False)
    evening(driver, 3)
    driver.click("fold", "undo")
    assert driver.label("status.line") == "Taken back: Asha folded."
    driver.click("settings", "language=hi", "close")
    assert "Asha" in driver.label("status.line") and "folded" not in driver.label("status.line")


def test_a_familys_rounds_are_listed_once_another_window_ends_the_match():
    here = Driver(paint=False)
    classic(here, FAMILY[:2])
    here.click("fold", "practice")
    here.post(pygame.WINDOWFOCUSGAINED)
    assert not here.game.played.rounds
    Driver(paint=False).click("resume", "standings", "end", "end-match")
    here.post(pygame.WINDOWFOCUSGAINED)
    here.click("rounds")
    assert here.can("round1")


def test_the_record_file_gets_a_familys_last_round_when_the_match_is_ended(tmp_path):
    driver = Driver(paint=False, host=Desktop(tmp_path / "round.toml"))
    classic(driver, FAMILY[:2])
    driver.click("fold", "standings", "end", "end-match")
    assert (
        read_record((tmp_path / "round.toml").read_bytes()).actions
        == driver.game.stack.activity.record.actions
        != ()
    )


def test_an_endless_match_wins_what_the_same_deals_would_with_an_end(tmp_path, monkeypatch):
    monkeypatch.setattr("tests.tour.podium.CHARACTERS", ["leela"])  # who folds to all these raises
    won = []
    for deals in (10, 0):
        monkeypatch.setenv("TEEN_PATTI_HOME", str(tmp_path / str(deals)))
        driver = Driver(paint=False)
        start(driver, 2, deals, seed=2)
        for deal in range(10):
            driver.click(*["deal-again"] * bool(deal))
            driver.play_out(choices=("continue", "refuse", "raise", "look"))
        driver.click(*("standings", "end", "end-match") * (not deals))
        won.append(driver.progress.value)
    assert won[0] == won[1] and "champion" in won[0].feats and won[0].bests["match"]


def test_a_match_left_at_its_podium_is_not_called_stopped():
    driver = Driver(paint=False)
    start(driver, 2, 5)
    for _deal in range(5):
        assert "stopped in deal" in Driver(paint=False).words
        driver.play_out(choices=("continue", "refuse", "fold"))
        driver.click("deal-again")
    assert "Your match is over" in Driver(paint=False).words
    driver.click("rounds", "round2")
    assert driver.stage.title == "Review"


def test_an_import_names_the_trophies_that_it_would_erase(tmp_path):
    driver, file = Driver(paint=False), tmp_path / "progress.json"
    driver.progress.change(lambda old: old._replace(feats=("bluff",), bests={"pot": 9}))
    file.write_bytes(codecs.BOM_UTF8 + write_progress(Progress()).encode())  # as Notepad saves it
    driver.post(pygame.DROPFILE, file=str(file))
    assert "trophies 2. The file has" in driver.words


def test_a_rivals_sheet_describes_whoever_plays_this_deal():
    driver = Driver(paint=False)
    driver.click("bet", "settings", "opponents=sharp", "close", "rival1")
    assert driver.game.stack.activity.round.info.level == "basic" and "Looks early" in driver.words


def test_a_slow_redraw_does_not_open_over_a_later_deal():
    driver = Driver(paint=False)
    driver.play_out()
    driver.click("review", "steps")
    driver.settle()
    driver.stage.node("retry").intent()  # a press would give the redraw time to end
    driver.game.features.open("practice")
    driver.settle()
    assert driver.game.stack.activity is driver.practice


def test_a_familys_move_is_graded_alike_when_bots_stand_in_for_the_others():
    driver = Driver(paint=False)
    classic(driver, FAMILY[:3], "1 look,1 raise,2 look,2 raise,3 look,3 raise,1 bet,2 fold")
    driver.click("fold", "standings", "end", "end-match", "close", "review")
    driver.settle()
    first = driver.game.stack.overlays[0].judged.decisions
    driver.click("decision6", "retry", "same-cards", "bet")
    driver.play_out(choices=("continue", "refuse", "fold"))
    driver.click("review")
    driver.settle()
    again = driver.game.stack.overlays[0].judged.decisions
    assert [(one.grade, one.cost) for one in again[:3]] == [(one.grade, one.cost) for one in first]
