"""The coach, the review, sharing and the Expert, through real input events."""

import pygame

from game.bots import expert
from game.records.link import read_link, write_link
from game.records.toml import read_record
from game.session.opening import open_record
from tests.driver import Driver

# Seat 1 holds a trail of aces, and folds it.
BLUNDER = b'hands = ["As Ad Ac", "2h 7d 9c", "3h 8d Jc"]\nactions = ["1 look", "1 fold", "2 bet", "3 show"]'


def test_the_coach_is_off_until_asked_and_knows_only_what_you_know():
    driver = Driver()
    assert "random" not in driver.words
    driver.press("coach")
    driver.settle()
    assert driver.label("advice").startswith("You have not looked yet. Against 2 random hands you win 33%")
    driver.press("look")
    driver.settle()
    assert driver.label("advice").startswith("High card K-8-7 beats 48.4% of hands.")
    assert driver.label("advice").endswith("paying 2 breaks even at 40%.")


def test_review_marks_the_costliest_mistake_and_lets_you_try_again(tmp_path):
    driver = Driver()
    driver.click("bet")
    left = driver.game.activity.round
    (tmp_path / "round.toml").write_bytes(BLUNDER)
    driver.post(pygame.DROPFILE, file=str(tmp_path / "round.toml"))
    driver.settle()
    assert driver.stage.title == "Review" and "Two of hearts" in driver.words
    driver.press("costliest")
    for words in ("Step 2. You folded.", "The Expert here:", "Fold 0%", "Costliest mistake: about"):
        assert words in driver.label("status")
    driver.wait(30)
    driver.press("retry")
    assert "Exercise" in driver.words and driver.can("raise") and "Two of hearts" not in driver.words
    driver.play_out()
    assert driver.table.outcome.winners == (0,)
    driver.press("deal-again")
    assert driver.game.activity.round is left and len(left.table.moves) == 1


def test_review_steps_both_ways():
    driver = Driver()
    open_record(driver.game, BLUNDER)
    for control, pot in (("step-last", 5), ("step-back", 4), ("step-first", 3), ("step-on", 3)):
        driver.click(control)
        assert driver.label("pot").startswith(f"Pot {pot},")


def test_a_bad_file_or_link_gets_a_message_and_leaves_the_round_alone(tmp_path):
    driver = Driver()
    driver.click("look")
    table = driver.table
    driver.post(pygame.DROPFILE, file=str(tmp_path))
    assert "cannot be read" in driver.label("notice")
    driver.post(pygame.DROPTEXT, text=write_link(read_record(BLUNDER))[:-4])
    assert "cut short" in driver.label("notice") and driver.table is table and not driver.stage.title


def test_a_round_is_saved_without_overwriting_and_its_link_is_copied(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "Downloads").mkdir()
    driver = Driver()
    driver.play_out()
    driver.click("share", "save", "save", "link")
    saved = [read_record(path.read_bytes()) for path in (tmp_path / "Downloads").iterdir()]
    assert saved == [driver.game.activity.round.record] * 2
    assert "Link copied" in driver.label("notice") and read_link(pygame.scrap.get_text()) == saved[0]


def test_each_opponent_level_plays_its_own_game():
    rounds = set()
    for level in ("basic", "sharp", "expert"):
        driver, moves = Driver(paint=False), []
        driver.click("settings", f"opponents={level}", "close")
        driver.settle()
        for _deal in range(4):
            driver.play_out()
            moves += driver.table.moves
            driver.click("deal-again")
        rounds.add(tuple(moves))
    assert len(rounds) == 3


def test_play_goes_on_when_the_expert_cannot_be_loaded(tmp_path, monkeypatch):
    (tmp_path / "cut").write_bytes(expert.STRATEGY_FILE.read_bytes()[:5000])
    monkeypatch.setattr(expert, "STRATEGY_FILE", tmp_path / "cut")
    driver = Driver()
    driver.click("settings", "opponents=expert")
    driver.settle()
    driver.click("close")
    assert "could not be loaded" in driver.label("notice")
    driver.play_out()
    driver.click("review")
    driver.settle()
    assert "not available" in driver.label("status")
