"""Learn, real cards and the coach, which the page loads late or uses only when they are wanted."""

import json

import pytest
from playwright.sync_api import expect

from game.text.language import catalogue
from tests.browser.player import PHONE, await_worker


def stored(player, name):
    return json.loads(player.page.evaluate("key => localStorage[key]", f"teen-patti:{name}"))


@pytest.mark.slow
def test_every_part_plays_offline_after_one_visit(sit, host):
    player = sit(service_workers="allow")
    await_worker(player.page)
    host.down = True
    player.reload().press("coach", "look")
    expect(player.node("advice")).to_contain_text("Fold. High card")
    player.play_round("fold")
    player.press("review")
    player.await_summary()
    assert player.text("title") == "You lost 1"

    player.press("close", "learn", "go-on", "answer0")
    assert "Well done" in player.status
    player.press("leave", "close", "puzzles", "theme-start", "fold")
    player.first_ready("next")
    assert stored(player, "progress.json")["strengths"]["start"][1] == 1

    player.press("close", "who-wins", *(f"card.{card}" for card in ("As", "Ks", "Qs", "2d", "3c", "Ah")))
    assert "Hand 1 wins. Pure sequence" in player.status
    player.press("close", "real-cards", "start", "fold", "fold", "fold")
    player.reload().press("resume", "ledger")
    assert player.text("line0") == "Player 4: +3"  # the dealer whom the seed draws


@pytest.mark.slow
def test_a_whole_lesson_in_hindi_by_touch(sit):
    player = sit("?table=learn&lang=hi", device=PHONE, by="touch")
    player.press("go-on")
    words = player.text("advice")
    assert not any(letter.islower() for letter in words if letter.isascii()), "the lessons' Hindi came too"
    tries = 0
    while not player.has("continue") or player.text("continue") == catalogue("hi").gettext("Next"):
        tries += 1
        player.press(player.first_ready("continue", f"answer{tries % 3}", "answer0"))
        assert tries < 60
    assert stored(player, "progress.json")["lessons"] == ["hands"]


@pytest.mark.slow
@pytest.mark.parametrize(("id", "first"), [("learn", "go-on"), ("real-cards", "start")])
def test_a_part_says_that_it_is_loading_or_has_failed_and_is_tried_again(sit, host, errors, id, first):
    player = sit()
    host.cut = f"late/{id}"
    player.press(id)
    expect(player.node("notice")).to_contain_text("could not be loaded")
    errors[:] = [error for error in errors if "Failed to load resource" not in error]
    host.cut, held = None, []
    player.page.route(f"**/late/{id}*", lambda route: held.append(route))
    with player.page.expect_request(f"**/late/{id}*"):
        player.press(id)
    assert player.text("notice").startswith("Loading")
    held[0].continue_()
    player.first_ready(first)
    assert not player.has("notice")
