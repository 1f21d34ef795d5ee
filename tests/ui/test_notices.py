"""Confirmations go by themselves and cover nothing; warnings stay, and none is lost."""

import pytest

from game.ui.art import CardBack, CardFace, Text
from game.ui.screen import Offer
from tests.driver import Driver


def copy_a_round(driver):
    driver.play_out(choices=("fold",))
    driver.click("share", "copy")


@pytest.mark.parametrize("size", [(320, 568), (640, 360), (1280, 720)], ids=str)
def test_a_confirmation_covers_and_moves_nothing_and_goes_by_itself(size):
    driver = Driver(size, paint=False)
    copy_a_round(driver)
    assert driver.label("confirmation") == "Copied."
    (panel,) = (node.box for node in driver.stage.nodes if node.id == "confirmation.panel")
    needed = [n for n in driver.stage.nodes if n.is_control or isinstance(n.art, CardFace | CardBack | Text)]
    assert {n.id for n in needed if n.box.overlaps(panel)} <= {
        "confirmation",
        "title",
    }  # the title's is a row
    places = [node.box for node in driver.controls]
    driver.settle()
    driver.wait(2)
    while driver.app.rest() == 0:
        driver.app.advance(0)
        driver.app.draw()
    assert "Copied." in driver.words and driver.app.rest() < 3
    driver.wait(3)
    assert "Copied." not in driver.words and [node.box for node in driver.controls] == places


def test_a_confirmation_does_not_follow_to_the_next_screen_and_leaves_a_warning_up():
    driver = Driver(paint=False)
    copy_a_round(driver)
    driver.game.notices.add("A file is damaged.")
    driver.click("copy", "close")
    assert "Copied." not in driver.words
    driver.wait(600)
    assert driver.label("notice") == "A file is damaged."


def test_warnings_for_which_there_is_no_room_take_their_turn():
    driver, seen = Driver((360, 640), paint=False), ""
    warnings = [f"Warning {number} is long{', and long' * 8}." for number in range(5)]
    for warning in warnings:
        driver.game.notices.add(warning)
    while driver.stage.node("dismiss"):
        assert not next(node for node in driver.stage.nodes if node.id == "notice").art.cut
        seen += driver.label("notice")
        driver.click("dismiss")
    assert all(seen.count(warning) == 1 for warning in warnings)


def test_a_warning_may_have_a_button():
    driver, pressed = Driver((360, 640), paint=False), []
    driver.game.notices.add("It is out of date.", offer=Offer("mend", "Mend", lambda: pressed.append(1)))
    driver.click("mend")
    assert pressed
