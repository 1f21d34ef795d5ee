"""Typing a name through an input method, which shows a composition before it confirms any text."""

import pygame
import pytest

from tests.driver import Driver

FIELD = "player0.field"


@pytest.fixture
def driver():
    driver = Driver(paint=False)
    driver.click("classic", FIELD)
    driver.type("आ")
    driver.post(pygame.TEXTEDITING, text="sha", start=3, length=0)
    return driver


def test_the_composition_is_drawn_and_is_not_yet_the_name(driver):
    assert driver.label(f"{FIELD}.typed") == "आsha" and driver.stage.node(FIELD).value == "आ"
    driver.post(pygame.TEXTEDITING, text="", start=0, length=0)
    assert driver.label(f"{FIELD}.typed") == "आ"


@pytest.mark.parametrize(
    "key", [pygame.K_RETURN, pygame.K_BACKSPACE, pygame.K_ESCAPE, pygame.K_TAB, pygame.K_DOWN]
)
def test_its_keys_are_its_own(driver, key):
    driver.key(key)
    driver.type("शा")
    assert driver.stage.focus == FIELD and driver.label(f"{FIELD}.typed") == "आशा"
    driver.key(pygame.K_BACKSPACE)
    assert driver.stage.node(FIELD).value == "आश"


def test_a_click_elsewhere_keeps_the_composition_in_its_own_field(driver):
    driver.click("start")
    assert "आsha" in driver.words
