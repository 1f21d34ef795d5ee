"""A seeded monkey at the real page. MONKEY_SECONDS and MONKEY_SEED set its length and its choices."""

import os
import random
import time

from tests.browser.player import LAPTOP, preferences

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
LEAVE = ("finish", "close", "deal-again", "new-deal", "practice")


def test_no_input_breaks_the_game(sit):
    chance = random.Random(int(os.environ.get("MONKEY_SEED", "1")))
    no_tabs = "window.open = () => ({})"  # the guide's tab would take the keyboard away
    player = sit(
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
    end, events, titles = time.monotonic() + float(os.environ.get("MONKEY_SECONDS", "12")), 0, set()
    seen = page.evaluate(LOOK)
    while events < 100 or time.monotonic() < end:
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
    while (id := player.first_ready(*LEAVE)) not in ("new-deal", "practice") and not player.has("new-deal"):
        player.press(id)
    player.press(player.first_ready("new-deal", "practice"))
    player.play_round("look")
    assert player.has("result.won")
