"""Sheets scroll by wheel, drag, keys and focus."""

import pygame
import pytest

from game.ui.scroll import LINE
from tests.driver import Driver

LONG_SHEET = "classic house-rules variation=wild"


def opened(sheet, size=(360, 640), **launch):
    driver = Driver(size, **launch)
    driver.click(*sheet.split())
    driver.settle()
    assert driver.scroll.limit > LINE and driver.scroll.offset == 0
    return driver


def flick(driver, x=180, y=400):
    driver.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
    for step in range(1, 4):
        driver.wait(1 / 60)
        driver.post(pygame.MOUSEMOTION, pos=(x, y - 10 * step))
    driver.post(pygame.MOUSEBUTTONUP, pos=(x, y - 30), button=1)


def test_the_wheel_moves_the_body_alone_and_stops_at_each_end():
    driver = opened(LONG_SHEET)
    body, footer = driver.centre("deals=5"), driver.centre("close")
    driver.wheel(1)
    assert driver.centre("deals=5") == (body[0], body[1] - LINE) and driver.centre("close") == footer
    driver.wheel(99)
    last = [node for node in driver.controls if node.clip][-1]
    assert last.visible.h == pytest.approx(last.box.h) and last.clip.bottom - last.box.bottom < 5
    driver.wheel(-99)
    assert driver.centre("deals=5") == body


def test_a_drag_presses_nothing_and_a_wobble_is_still_a_press():
    driver = opened(LONG_SHEET)
    x, y = driver.centre("variation=999")
    driver.stage.now += 30
    driver.drag((x, y), (x, y - 60))
    assert driver.centre("variation=999") == (x, y - 60) and not driver.stage.node("variation=999").selected
    driver.drag((x, y - 60), (x, y - 65))
    assert driver.scroll.offset == 60 and driver.stage.node("variation=999").selected


def test_the_bar_is_dragged_the_way_that_it_moves():
    driver = opened(LONG_SHEET)
    thumb = next(node.box for node in driver.stage.nodes if node.id == "scroll.thumb")
    driver.drag((thumb.cx, thumb.cy), (thumb.cx, thumb.cy + 40))
    moved = next(node.box for node in driver.stage.nodes if node.id == "scroll.thumb")
    assert moved.y - thumb.y == pytest.approx(40, abs=1)


@pytest.mark.parametrize("reduced", [False, True])
def test_a_flick_glides_on_and_comes_to_rest(reduced):
    driver = opened(LONG_SHEET, reduced_motion=reduced)
    flick(driver)
    assert driver.stage.gliding is not reduced
    driver.wait(1)
    assert driver.scroll.offset == (30 if reduced else 150) and not driver.stage.gliding


def test_a_tap_stops_a_glide_and_presses_nothing():
    driver = opened(LONG_SHEET)
    flick(driver)
    driver.wait(0.45)
    offset = driver.scroll.offset
    driver.tap(driver.centre("variation=999"))
    driver.wait(1)
    assert driver.scroll.offset == offset and not driver.stage.node("variation=999").selected


def test_keys_scroll_a_sheet_that_is_only_read():
    driver = opened("rules", (640, 360))
    offsets, (page, limit) = [], (round(driver.scroll.page), driver.scroll.limit)
    for key in ("DOWN", "PAGEDOWN", "UP", "END", "PAGEUP", "HOME"):
        driver.key(getattr(pygame, f"K_{key}"))
        offsets.append(driver.scroll.offset)
    assert offsets == [LINE, LINE + page, page, limit, limit - page, 0]


@pytest.mark.parametrize("shift", [0, pygame.KMOD_LSHIFT])
def test_focus_brings_its_control_into_view(shift):
    driver = opened("classic house-rules", (640, 360), paint=False)
    for _control in driver.controls:
        driver.key(pygame.K_TAB, shift)
        node = driver.stage.node(driver.stage.focus)
        assert node.visible.h == pytest.approx(node.box.h), node.id


def test_what_is_out_of_view_is_spoken_but_neither_painted_nor_pressed():
    driver = opened(LONG_SHEET)
    hidden = [node for node in driver.controls if not node.visible.h]
    assert hidden and all(node.label in driver.words for node in hidden)
    assert not {driver.stage.node_at(node.box.cx, node.box.cy) for node in hidden} & {n.id for n in hidden}
    view = driver.scroll.view.inset(0, -1)

    def outside():
        bands = ((0, 0, 360, int(view.y)), (0, int(view.bottom) + 1, 360, 639 - int(view.bottom)))
        return [pygame.image.tobytes(driver.surface.subsurface(band), "RGB") for band in bands]

    before = outside()
    for _step in range(8):
        driver.wheel(0.7)
        patched = pygame.image.tobytes(driver.surface, "RGB")
        driver.post(pygame.WINDOWEXPOSED)
        assert outside() == before and patched == pygame.image.tobytes(driver.surface, "RGB")


@pytest.mark.parametrize("modifier", [pygame.KMOD_LCTRL, pygame.KMOD_LALT, pygame.KMOD_LGUI])
def test_a_shortcut_is_left_to_the_system(modifier):
    driver = opened("rules", (640, 360))
    driver.stage.now += 30
    for key in (pygame.K_TAB, pygame.K_PAGEDOWN, pygame.K_RETURN):
        driver.key(key, modifier)
    assert (driver.stage.focus, driver.scroll.offset) == ("close", 0)
