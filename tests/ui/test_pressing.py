"""A press meant for one control never lands on another that has just taken its place."""

import pygame
import pytest

from tests.driver import Driver
from tests.tour import FAMILY, against, classic


def bots_end_the_round(driver):
    driver.press("look", "bet")
    driver.until(lambda: driver.can("raise"))
    while not driver.table.outcome:
        driver.press("raise")
        while not (driver.table.outcome or driver.can("raise")):
            driver.wait(1 / 60)
    assert driver.table.moves[-1].action.seat != 0
    return "deal-again"


def a_sheet_opens_unasked(driver):
    driver.tab_to("fold")
    driver.stage.node("rules").intent()
    return "close"


@pytest.mark.parametrize("by", ["key", "finger"])
@pytest.mark.parametrize("cause", [bots_end_the_round, a_sheet_opens_unasked])
def test_a_control_that_has_just_appeared_ignores_a_press_for_a_moment(cause, by):
    driver = Driver(seed=124, paint=False)
    id = cause(driver)
    assert driver.stage.focus == id
    for seconds, stays in ((0.1, True), (0.35, False)):
        driver.wait(seconds)
        driver.key(pygame.K_RETURN) if by == "key" else driver.tap(driver.centre(id))
        assert driver.can(id) is stays


def test_a_control_that_has_just_moved_under_the_finger_ignores_it():
    driver = Driver((360, 640), paint=False)
    driver.click("settings")
    driver.wait(1)
    driver.game.notices.add("This pushes the settings down.")
    for seconds, chosen in ((0, False), (0.45, True)):
        driver.wait(seconds)
        driver.tap(driver.centre("motion=full"))
        assert driver.stage.node("motion=full").selected is chosen


def test_a_control_that_the_player_has_just_moved_to_acts_at_once():
    driver = Driver(paint=False)
    driver.press("settings")
    driver.tab_to("motion=full")
    driver.key(pygame.K_RETURN)
    assert driver.stage.node("motion=full").selected


def test_the_ring_shows_only_while_the_window_has_the_focus():
    driver = Driver((640, 360), reduced_motion=True)
    driver.tab_to("fold")
    ringed = pygame.image.tobytes(driver.surface, "RGB")
    for event, shows in ((pygame.WINDOWFOCUSLOST, False), (pygame.WINDOWFOCUSGAINED, True)):
        driver.post(event)
        assert (pygame.image.tobytes(driver.surface, "RGB") == ringed) is shows


@pytest.mark.parametrize(
    ("way", "focus"),
    [(("learn", "go-on"), "answer0"), (("classic", "start"), "look"), (("real-cards", "start"), "chaal")],
    ids=str,
)
def test_a_place_reached_through_the_menu_has_the_focus_on_its_first_move(way, focus):
    driver = Driver(paint=False)
    driver.press(*way)
    assert driver.stage.focus == focus


def test_a_slow_repeat_does_not_play_the_next_persons_move():
    driver = Driver(paint=False)
    classic(driver, FAMILY[:3])
    driver.click("fold")
    driver.wait(0.8)
    driver.tap(driver.centre("fold"))
    assert len(driver.table.moves) == 1
    driver.wait(0.3)
    driver.tap(driver.centre("fold"))
    assert len(driver.table.moves) == 2


def test_no_turn_is_named_while_a_sideshows_cards_show():
    driver = Driver(paint=False)
    classic(driver, FAMILY[:4], "1 look,1 bet,2 look,2 sideshow")
    driver.click("accept", "take")
    assert driver.label("continue") == "Hide cards" and "turn" not in driver.label("status")


def test_the_first_screen_offers_what_was_played_last_and_the_menu_the_rest():
    driver = Driver(paint=False)
    driver.click("real-cards", "start", "fold")
    classic(driver, against(1), "1 bet")
    again = Driver(paint=False)
    assert "Real cards stopped" in again.words
    again.click("close")
    assert not again.stage.node("resume")
    again.click("menu")
    assert 0 < again.words.index("Resume evening") < again.words.index("Resume match")


def test_back_from_puzzles_leads_to_learn_after_a_puzzle_too():
    driver = Driver(paint=False)
    driver.click("learn", "puzzles", "daily", "leave", "close")
    assert driver.stage.title == "Learn"


def test_the_table_takes_the_focus_from_a_sheet_that_the_game_began_with():
    driver = Driver(paint=False, table="learn")
    driver.press("go-on")
    assert driver.stage.focus == "answer0"
