"""Back takes one step in the game, loses nothing, and has none to take only at the Practice table."""

import os
import shutil
import traceback

import pygame
import pytest

from game.host.folder import FolderStore
from tests.driver import Driver
from tests.tour import PARTS, tour


def back(driver):
    driver.post(pygame.MOUSEBUTTONUP, pos=(0, 0), button=pygame.BUTTON_X1)


def go_all_the_way_back(driver, folder):
    driver.game.storage.store = FolderStore(folder)
    kept = {path.name for path in folder.glob("*.json")}
    for _step in range(12):
        if not driver.game.stack.can_go_back:
            break
        back(driver)
    assert driver.game.stack.activities == [driver.practice] and len(driver.stage.scenes) == 1
    assert {path.name for path in folder.glob("*.json")} >= kept


@pytest.mark.skipif(not hasattr(os, "fork"), reason="each stop is left in a copy of the process")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize(
    "part", [part if part == "transfer" else pytest.param(part, marks=pytest.mark.slow) for part in PARTS]
)
def test_from_every_stop_of_the_tour_back_leads_to_the_practice_table(home, tmp_path, part):
    driver = Driver((360, 640), paint=False)
    for number, name in enumerate(tour(driver, [part])):
        folder = shutil.copytree(home, tmp_path / str(number))
        if not (child := os.fork()):
            try:
                go_all_the_way_back(driver, folder)
            except BaseException:
                traceback.print_exc()
                os._exit(1)
            os._exit(0)
        assert os.waitpid(child, 0)[1] == 0, name


def test_back_leaves_a_lesson_for_the_match_beneath_and_the_match_stays_saved():
    driver = Driver(paint=False)
    practice = driver.table
    driver.click("classic", "start")
    match, table = driver.game.stack.activity, driver.table
    driver.game.features.open("lesson", "basics")
    while driver.game.stack.activity is not match or driver.game.stack.overlays:
        assert driver.game.stack.can_go_back
        back(driver)
    back(driver)
    assert driver.table == practice and not driver.game.stack.can_go_back
    back(driver)
    driver.click("resume")
    assert driver.table == table
