"""Focus, announcements, scrolling and Back, as a keyboard, a screen reader and a phone meet them."""

import pytest
from playwright.sync_api import expect

from game.records.link import write_link
from game.records.toml import read_record
from tests.browser.player import PHONE

pytestmark = pytest.mark.slow

ROUND = read_record(b'seed = 123\nactions = ["1 fold", "2 fold"]')
# What a screen reader speaks: words added to the status, a new alert, and a dialog that focus enters.
OVERHEAR = """
  window.heard = [];
  new MutationObserver((changes) => {
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
    for (const { target, addedNodes } of changes) for (const node of addedNodes) {
      if (added.includes(target)) continue; // an element and its first words arrive as one
      const alert = node.role === "alert" || (target.role === "alert" && node.nodeType === Node.TEXT_NODE);
      if ((target.id === "status" || alert) && target.closest("#mirror")) heard.push(node.textContent);
    }
  }).observe(document, { childList: true, subtree: true });
  let within;
  addEventListener("focusin", ({ target }) => {
    const dialog = target.closest("[role=dialog]");
    if (dialog && dialog !== within) heard.push(dialog.ariaLabel);
    within = dialog;
  });
"""
# VoiceOver's pointer events have no size, and need not land on the control. Its click follows.
VOICEOVER = """(button, elsewhere) => {
  const pointer = { bubbles: true, isPrimary: true, pointerId: 1, pointerType: "touch", width: 0, height: 0 };
  const under = elsewhere ? document.getElementById("scene") : button;
  for (const type of ["pointerdown", "pointerup"]) under.dispatchEvent(new PointerEvent(type, pointer));
  skipped += 500;
  button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: elsewhere ? 1 : 0 }));
}"""


def heard(player):
    return player.page.evaluate("heard.splice(0)")


def test_tab_stays_in_a_sheet_and_the_ring_goes_with_the_focus(sit):
    player = sit(by="keyboard")
    page = player.page
    player.press("settings")
    ids = page.locator("#scene > button").evaluate_all("all => all.map(one => one.dataset.id)")
    for key, order in (("Tab", ids), ("Shift+Tab", [*ids[-2::-1], ids[-1]])):
        assert [page.keyboard.press(key) or player.focus for _id in ids] == order
    player.frames()
    ringed = player.picture()
    for leave in ("blur()", "dispatchEvent(new FocusEvent('focusout', { bubbles: true }))"):
        page.evaluate(f"document.activeElement.{leave}")  # the second is the window losing focus
        player.frames()
        assert player.picture() != ringed
        page.keyboard.press("Tab")
        player.tab_to("close")
        player.frames()
        assert player.picture() == ringed


def test_safari_can_tab_to_every_button_and_voiceover_presses_once(sit):
    player = sit()
    assert player.page.locator("#scene > button:not([tabindex='0'])").count() == 0
    for elsewhere, pressed in ((True, "true"), (False, "false")):
        player.think()
        player.node("coach").evaluate(VOICEOVER, elsewhere)
        assert player.node("coach").get_attribute("aria-pressed") == pressed


def test_each_change_is_announced_once_and_in_order(sit, host):
    player = sit(script=OVERHEAR, by="keyboard")
    (dealt,) = heard(player)
    player.press("new-deal", "new-deal")
    first, second = heard(player)
    assert first.strip() == second.strip() == dealt and dealt != first != second
    player.page.goto(f"{host.url}?seed=123#round=cut")
    player.first_ready("dismiss")
    assert heard(player) == [player.text("notice")]
    player.press("rules", "fair", "close", "close")
    assert heard(player) == ["Table rules & hand rankings", "Was that fair?", "Table rules & hand rankings"]
    for _again in range(2):
        player.wait_for_history()
        player.page.goto(f"{host.url}?seed=123#round=cut")
        player.frames()
        assert [words.strip() for words in heard(player)] == [player.text("notice").strip()]


def test_a_refresh_takes_up_what_another_tab_stored(sit):
    player = sit()
    player.page.evaluate(
        "text => localStorage['teen-patti:preferences.json'] = text", '{"version": 1, "coach": true}'
    )
    player.page.emulate_media(reduced_motion="no-preference")  # one of the things that the page refreshes on
    expect(player.node("coach")).to_have_attribute("aria-pressed", "true")


def test_a_sheet_scrolls_by_finger_mouse_and_wheel_and_is_all_there_for_a_screen_reader(sit):
    player = sit("?table=classic", device=PHONE | {"viewport": {"width": 360, "height": 640}}, by="touch")
    player.press("house-rules", "variation=wild")
    page, option = player.page, player.node("variation=999")
    assert "Endless" in page.locator("main").aria_snapshot()
    x, y = player.centre("variation=999")
    player.think()
    player.swipe(x, y, -60)
    assert player.centre("variation=999") == (x, y - 60)
    page.mouse.move(x, y - 60)
    page.mouse.down()
    page.mouse.move(x, y - 90, steps=2)
    player.think()
    page.mouse.up()
    assert player.centre("variation=999") == (x, y - 90) and option.get_attribute("aria-pressed") == "false"
    page.mouse.wheel(0, -999)
    player.frames(4)
    assert player.centre("variation=999") == (x, y)
    last = page.get_by_role("button", name="Endless")
    last.focus()
    assert last.bounding_box()["height"] == 44


def test_back_closes_one_sheet_and_keeps_the_round(sit, host):
    player = sit()
    page = player.page
    player.press("look")
    hand, entries = player.text("seat0"), page.evaluate("history.length")
    player.press("rules", "fair")
    for left in ("Table rules & hand rankings", None):
        player.back()
        assert player.overlay == left and page.url == f"{host.url}?seed=123"
    assert player.text("seat0") == hand
    for _again in range(2):
        player.press("rules", "close")
    player.wait_for_history()
    assert page.evaluate("history.length") == entries + 1
    page.go_back()
    assert page.url == "about:blank", "nothing is left to go back through"


def test_a_link_leaves_the_address_with_its_review_and_works_twice(sit, host):
    fragment = "#" + write_link(ROUND)
    player = sit(fragment)
    page = player.page
    for close in (lambda: player.press("close"), player.back, lambda: player.reload().press("close")):
        player.await_summary()
        assert page.url == host.url + fragment
        close()
        player.wait_for_history()
        assert (page.url, player.overlay) == (host.url, None)
        page.goto(host.url + fragment)
    expect(player.node("steps")).to_have_count(1)
