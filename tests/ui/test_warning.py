"""The mark that stays while saving fails, and what a window takes up when it comes back to the front."""

import json

import pygame
import pytest

from game.host.mirror import Mirror
from game.storage.files import Storage
from tests.driver import Driver
from tests.tour import tour


@pytest.fixture
def failing(monkeypatch):
    monkeypatch.setattr(Storage, "failing", True)


@pytest.mark.parametrize(
    ("size", "language"), [((360, 640), "hi"), ((640, 360), "en"), ((1280, 720), "en")], ids=str
)
def test_the_mark_is_on_every_screen_covers_no_control_and_is_spoken_once(failing, size, language):
    driver, mirror, spoken = Driver(size, paint=False, language=language), Mirror(), []
    stage = driver.stage
    for name in tour(driver, ["tables"]):
        (mark,) = (node for node in stage.nodes if node.id == "warning")
        assert not mark.art.cut and stage.window.contains(mark.box.right, mark.box.bottom), name
        drawn = [node for node in driver.controls if node.art]  # a rival's seat can be pressed anywhere
        assert not [node.id for node in drawn if mark.box.overlaps(node.clip or node.box)], name
        news = mirror.changes(stage.nodes, stage.zoom, None, stage.title, [s.serial for s in stage.scenes])
        spoken += [(row[1], name) for row in json.loads(news or "{}").get("rows", ()) if row[0] == "warning"]
    roles = [role for role, _name in spoken]
    assert roles[0] == "alert" and "alert" not in roles[roles.index("text") :]


def test_a_window_that_regains_the_focus_takes_up_what_another_stored():
    first, second = Driver(paint=False), Driver(paint=False)
    second.click("coach")
    assert not first.stage.node("coach").selected
    first.post(pygame.WINDOWFOCUSGAINED)
    assert first.stage.node("coach").selected
