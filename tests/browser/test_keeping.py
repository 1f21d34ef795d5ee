"""What a page must not lose: its store, its place at Back, and its way on after the site is updated."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import DROP
from tests.browser.test_hosts import framed
from tests.tools import SAMPLES

pytestmark = pytest.mark.slow

STORE = "Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.endsWith('.json')))"


def test_a_browser_that_may_erase_says_so_and_its_export_fills_a_fresh_one(sit):
    player = sit("?table=learn", persists=False)
    player.press("puzzles", "theme-start", "fold")
    while not player.has("keep-a-copy"):
        player.back()
    player.press("keep-a-copy")
    with player.page.expect_download() as download:
        player.press("export")
    store = player.page.evaluate(STORE)
    assert "teen-patti:progress.json" in store
    fresh = sit()
    fresh.press("settings", "transfer")
    with fresh.page.expect_file_chooser() as chooser:
        fresh.press("import")
    chooser.value.set_files(download.value.path())
    assert fresh.confirmation() == "Imported."
    assert fresh.page.evaluate(STORE) == store


def test_a_dropped_export_reaches_a_second_tab_and_nested_text_is_refused(sit, host):
    player = sit()
    for start in ('{"version": 1, "lessons": ', ""):
        player.page.evaluate(DROP, start + "[" * 100_000)
        player.press("dismiss")
    second = type(player)(player.page.context.new_page()).visit(host.url)
    player.page.evaluate(DROP, (SAMPLES / "export_v1.json").read_text())
    for tab in (player, second):
        expect(tab.page.locator("html")).to_have_attribute("lang", "hi")
    player.press("resume")
    assert "பிரியா" in player.page.locator("main").aria_snapshot()


def test_back_in_a_lesson_or_a_match_stays_in_the_game(sit, host):
    player = sit()
    for way, there in ((("first-lesson",), "leave"), (("classic", "start"), "standings")):
        player.press(*way)
        player.node(there).wait_for()
        while not player.has("new-deal"):
            player.back()
            assert player.page.url == f"{host.url}?seed=123"
    player.page.go_back()
    assert player.page.url == "about:blank"


def test_an_embedded_game_that_outlives_its_files_offers_a_reload(new_page, host, errors):
    (player,) = framed(new_page(), host, "?seed=123")
    (old,) = (name for name in host.files if name.startswith("late/learn-"))
    host.files["late/learn-new.bin"] = host.files.pop(old)
    host.files["index.html"] = host.files["index.html"].replace(old.encode(), b"late/learn-new.bin")
    player.press("learn")
    expect(player.node("notice")).to_contain_text("has been updated")
    with player.frame.expect_navigation():
        player.press("reload")
    assert not player.sit().has("notice")
    player.press("learn")
    player.first_ready("puzzles")
    errors[:] = [error for error in errors if "404" not in error]
