"""A seeded monkey at the real page. MONKEY_SECONDS makes it go on longer, MONKEY_SEED sets its choices, and
MONKEY_TABLE where it starts.
"""

import os
import random
import time

import pytest

from tests.browser.player import LAPTOP, preferences

pytestmark = pytest.mark.slow

KEYS = [
    "Tab",
    "Shift+Tab",
    "Enter",
    "Space",
    "Escape",
    "ArrowLeft",
    "ArrowDown",
    "PageUp",
    "PageDown",
    "a",
    "Backspace",
]
SIZES = [(1, 1), (1, 700), (900, 2), (200, 150), (360, 640), (640, 360), (390, 844), (1280, 720), (1600, 900)]
LOOK = """() => ({
  trace: document.getElementById("trace").textContent,
  focus: document.activeElement.dataset.id,
  title: document.querySelector("#scene > h2")?.textContent,
  status: document.getElementById("status").textContent,
  controls: [...document.querySelectorAll("#scene > button, #scene > input")].map((control) => {
    const box = control.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    return [Math.min(x, innerWidth - 1), Math.min(y, innerHeight - 1)];
  }),
})"""
EVENTS = 300
FRESH_DEAL = ("new-deal", "practice")


def deal_afresh(player):
    """From any screen: overlays lie only a few deep."""
    for _overlay in range(12):
        id = player.first_ready(*FRESH_DEAL, "close", "menu")
        player.press(id)
        if id in FRESH_DEAL:
            return
    raise AssertionError(f"no way out of {player.overlay}")


def test_a_match_leads_back_through_the_menu_to_a_fresh_deal(sit):
    player = sit("?table=classic&seed=9", store=preferences(bot_speed="fast"), speed=20)
    player.press("start")
    player.play_round("fold")
    player.press("deal-again")
    deal_afresh(player)
    assert player.text("title") == "Practice table"


def test_no_input_breaks_the_game(sit):
    chance = random.Random(int(os.environ.get("MONKEY_SEED", "1")))
    no_tabs = "window.open = () => ({})"  # the guide's tab would take the keyboard away
    player = sit(
        f"?seed=123&table={os.environ.get('MONKEY_TABLE', 'practice')}",
        device=LAPTOP | {"has_touch": True},
        script=no_tabs,
        reduced_motion="no-preference",
        store=preferences(bot_speed="fast"),
        permissions=["clipboard-write"],
    )
    page = player.page
    page.on(
        "filechooser",
        lambda chooser: chooser.set_files({"name": "x", "mimeType": "text/plain", "buffer": b"\xff"}),
    )

    def resize():
        width, height = chance.choice(SIZES)
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function("([w, h]) => canvas.width === w && canvas.height === h", arg=[width, height])

    def anywhere():
        return [chance.uniform(0, length) for length in page.viewport_size.values()]

    tricks = {
        "click": (30, lambda: page.mouse.click(*chance.choice(seen["controls"]))),
        "tap": (20, lambda: page.touchscreen.tap(*chance.choice(seen["controls"]))),
        "double-click": (3, lambda: page.mouse.dblclick(*chance.choice(seen["controls"]))),
        "stray click": (3, lambda: page.mouse.click(*anywhere())),
        "key": (30, lambda: page.keyboard.press(chance.choice(KEYS))),
        "text": (2, lambda: page.keyboard.insert_text(chance.choice(["कि", "<b>", "😀", "w" * 99]))),
        "wheel": (2, lambda: page.mouse.wheel(0, chance.choice([-120, 120]))),
        "resize": (2, resize),
        "motion": (1, lambda: page.emulate_media(reduced_motion=chance.choice(["reduce", "no-preference"]))),
        "time": (15, player.think),
    }
    end, events, titles = time.monotonic() + float(os.environ.get("MONKEY_SECONDS", "0")), 0, set()
    seen = page.evaluate(LOOK)
    while events < EVENTS or time.monotonic() < end:
        (name,) = chance.choices(list(tricks), [weight for weight, _ in tricks.values()])
        tricks[name][1]()
        before, seen, events = seen, page.evaluate(LOOK), events + 1
        titles.add(seen["title"])
        assert not seen["trace"], f"{name}, event {events}"
        assert seen["status"] and seen["controls"]
        assert name == "key" or seen["focus"] or not before["focus"], (
            f"{name} lost the focus from {before['focus']}"
        )
    print(f"{events} events, under {len(titles)} headings")

    page.set_viewport_size(LAPTOP["viewport"])
    player.frames()
    deal_afresh(player)
    player.play_round("look")
    assert player.has("result.won")
