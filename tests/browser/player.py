"""A person at the page. They know only what the DOM says, and use only real input."""

import json
import os
import re
import shutil

from game.features import WAYS_IN
from tests.browser.hosting import Unavailable
from tests.driver import BEHIND
from tests.tools import until

LAPTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}
IN_MENU = (*(id for id, (_feature, way) in WAYS_IN.items() if way.title), "install", "open")
DOORS = dict.fromkeys(IN_MENU, "menu") | {id: door for door, ids in BEHIND.items() for id in ids}
EXPERT_PLAYS = re.compile(r"The Expert here: \w+ \d+%")
PATIENCE_MS = 90_000
# Half of a short test's work would go on the address bar's own pages, and on optimising WebAssembly that it hardly runs.
FRUGAL = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,SpareRendererForSitePerProcess",
    "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering",
)
ICONLESS_PAGE = '<link rel="icon" href="data:,">'

# The game reads the time from performance.now(). Tests run it fast, and never wait on the real clock.
HURRY = """(speed) => {
  const now = performance.now.bind(performance), later = setTimeout, start = now();
  window.skipped = 0;
  performance.now = () => start + (now() - start) * speed + skipped;
  window.setTimeout = (work, delay = 0) => later(work, delay / speed);
}"""
# On that clock a confirmation is gone in a moment.
NOTE_CONFIRMATIONS = """() => new MutationObserver(() => {
  window.confirmed = document.querySelector('[data-id="confirmation"]')?.textContent ?? window.confirmed;
}).observe(document.body, { childList: true, subtree: true })"""
CHECKSUM = """() => {
  const canvas = document.getElementById("canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Int32Array(data.buffer).reduce((sum, pixel) => (Math.imul(sum, 31) + pixel) | 0, 0);
}"""
FIRST_READY = """(ids) => {
  const trace = document.getElementById("trace").textContent;
  if (trace) throw new Error(trace);
  return ids.find((id) => document.querySelector(`#scene > button[data-id="${id}"]:not([aria-disabled])`));
}"""
HISTORY_IN_STEP = """() => document.documentElement.dataset.state !== "playing"
  || Boolean(history.state) === Boolean(document.querySelector("[data-back]"))"""
# All that a press must know, in one call. `way` is where to scroll; only what shows of a control has any height.
FIND = """([id, door]) => {
  const trace = document.getElementById("trace").textContent;
  if (trace) throw new Error(trace);
  const element = [id, door].map((one) => document.querySelector(`#scene > [data-id="${one}"]`)).find(Boolean);
  if (!element) return;
  const { x, y, width, height } = element.getBoundingClientRect();
  const way = height >= 40 || !element.closest("[data-scrolls]") ? 0 : Math.sign(y - innerHeight / 2);
  return { id: element.dataset.id, way, centre: [x + width / 2, y + height / 2] };
}"""
TAB_STOPS = """() => [
  [...document.querySelectorAll("#scene > button, #scene > input")].map((one) => one.dataset.id),
  document.activeElement.dataset.id,
]"""
DROP = """(text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "round.toml"));
  const event = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
  return !document.getElementById("scene").dispatchEvent(event);
}"""


def await_worker(page):
    page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")


def await_guide(page, code):
    """Waits until the worker has kept all that comes with a language."""
    kept = f"""async () => {{
      const urls = [];
      for (const name of await caches.keys()) urls.push(...(await (await caches.open(name)).keys()).map((one) => one.url));
      return urls.some((url) => url.includes("/page-{code}-"));
    }}"""
    await_worker(page)
    until(lambda: page.evaluate(kept))


def launch_chromium(playwright, *flags):
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        raise Unavailable("Chromium is not on the PATH, and CHROMIUM does not name it")
    this_machine_only = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
    return playwright.chromium.launch(executable_path=path, args=["--disable-gpu", this_machine_only, *flags])


def fill_store(context, origin, texts):
    """Not with Playwright's `storage_state`, whose scratch page now and then asks the host for an icon."""
    with context.new_page() as page:
        page.route("**", lambda route: route.fulfill(body=ICONLESS_PAGE, content_type="text/html"))
        page.goto(origin)
        for name, text in texts.items():
            page.evaluate("([key, text]) => localStorage.setItem(key, text)", [f"teen-patti:{name}", text])


def preferences(**chosen):
    return {"preferences.json": json.dumps({"version": 1, **chosen})}


class Player:
    def __init__(self, page, frame=None, by="mouse", speed=8):
        self.page, self.frame, self.by, self.speed = page, frame or page.main_frame, by, speed

    def visit(self, url):
        self.page.goto(url)
        return self.sit()

    def wait_for_history(self):
        """The page steps through its history in its own time."""
        self.frame.wait_for_function(HISTORY_IN_STEP, polling=20)

    def back(self):
        self.wait_for_history()
        self.frame.evaluate("new Promise((done) => (onpopstate = () => done(), history.back()))")
        self.wait_for_history()

    def reload(self):
        self.wait_for_history()
        self.page.reload()
        return self.sit()

    def state(self):
        """Waits for loading to end, one way or the other."""
        root = self.frame.locator("html[data-state=playing], html[data-state=failed]")
        return root.get_attribute("data-state")

    def sit(self):
        assert self.state() == "playing", self.frame.text_content("#trace")
        self.frame.evaluate(HURRY, self.speed)
        self.frame.evaluate(NOTE_CONFIRMATIONS)
        return self

    def confirmation(self):
        """The last one. Waits until there has been one."""
        return self.frame.wait_for_function("window.confirmed", polling=20).json_value()

    def node(self, id):
        return self.frame.locator(f'#scene > [data-id="{id}"]')

    def has(self, id):
        return self.node(id).count() == 1

    def text(self, id):
        return self.node(id).text_content()

    @property
    def status(self):
        return self.frame.get_by_role("status").text_content()

    @property
    def focus(self):
        return self.frame.evaluate("document.activeElement.dataset.id")

    @property
    def overlay(self):
        return self.frame.get_attribute("#scene", "aria-label")

    def picture(self):
        return self.frame.evaluate(CHECKSUM)

    def frames(self, count=2):
        for _ in range(count):
            self.frame.evaluate("new Promise(requestAnimationFrame)")

    def first_ready(self, *ids):
        """Waits until one of these controls works."""
        return self.frame.wait_for_function(FIRST_READY, arg=ids, polling=20).json_value()

    def tab_to(self, id):
        for _try in range(6):  # a bot's move may change the controls on the way
            ids, focus = self.frame.evaluate(TAB_STOPS)
            if focus == id:
                return
            steps = ids.index(id) - ids.index(focus) if focus in ids else 1
            for _step in range(abs(steps)):
                self.page.keyboard.press("Tab" if steps > 0 else "Shift+Tab")
        raise AssertionError(f"Tab never reached {id}")

    def centre(self, id):
        box = self.node(id).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def think(self):
        """Long enough that the next press is not taken for a double-click."""
        self.frame.evaluate("skipped += 1100")

    def find(self, id, door=None):
        """Waits for the control, or for the door that leads to it."""
        try:
            return self.frame.wait_for_function(FIND, arg=[id, door], polling=20).json_value()
        except Exception as error:
            error.add_note(f"looking for {id} among {self.frame.evaluate(TAB_STOPS)[0]}")
            raise

    def press(self, *ids):
        for id in ids:
            found = self.find(id, DOORS.get(id))
            if found["id"] != id:
                self.press(found["id"])
                found = self.find(id)
            if found["way"] and self.by != "keyboard":
                found = self.scroll_to(id)
            self.think()
            if self.by == "keyboard":
                self.tab_to(id)
                self.page.keyboard.press("Enter")
            else:
                centre = self.centre(id) if self.frame.parent_frame else found["centre"]
                (self.page.touchscreen.tap if self.by == "touch" else self.page.mouse.click)(*centre)

    def scroll_to(self, id):
        """By the wheel, or under a finger."""
        x, y = self.frame.evaluate("[innerWidth / 2, innerHeight / 2]")
        for _ in range(60):
            if not (found := self.find(id))["way"]:
                return found
            if self.by == "touch":
                self.swipe(x, y, -found["way"] * 160)
            else:
                self.page.mouse.move(x, y)
                self.page.mouse.wheel(0, found["way"] * 200)
            self.frames()
        raise AssertionError(f"{id} never came into view")

    def swipe(self, x, y, distance):
        """With a rest at the end, so that nothing glides on."""
        session = self.page.context.new_cdp_session(self.page)
        for kind, share in (("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)):
            point = {"x": x, "y": y + distance * share}
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        self.frames()
        self.think()
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        session.detach()

    def await_summary(self):
        """Waits for the coach's summary, as the sheet changes when it comes."""
        self.node("figure0").wait_for()

    def next_choice(self, *liked):
        """Waits for a moment when no bot can move, so that the control chosen is still there when pressed."""
        id = self.first_ready("deal-again", "take", "continue", "accept", "fold")
        return self.first_ready(*liked, "bet") if id == "fold" else id

    def play_round(self, *liked, after_each=lambda: None):
        """Presses the first of `liked` that works, turn after turn, up to the result."""
        pressed = []
        while (id := self.next_choice(*liked)) != "deal-again":
            pressed.append(id)
            assert len(pressed) < 60, f"the round does not end: {pressed}"
            self.press(id)
            after_each()
