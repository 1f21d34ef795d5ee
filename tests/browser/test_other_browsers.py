"""A round, a sheet by keyboard, a late part and a reload, in Firefox and WebKit."""

import pytest
from selenium.webdriver import ActionChains, Keys

from tests.browser.other_browsers import browser
from tests.browser.player import HURRY
from tests.driver import Driver
from tests.tools import until

pytestmark = pytest.mark.slow

LOOK = """
const all = [...document.querySelectorAll("#scene > *")];
return {
  trace: document.getElementById("trace").textContent,
  playing: document.documentElement.dataset.state === "playing",
  text: Object.fromEntries(all.map((one) => [one.dataset.id, one.textContent])),
  ready: all.filter((one) => one.matches("button:not([aria-disabled])")).map((one) => one.dataset.id),
  pressed: all.filter((one) => one.matches("[aria-pressed=true]")).map((one) => one.dataset.id),
  focus: document.activeElement.dataset.id ?? null,
  sheet: document.getElementById("scene").getAttribute("aria-label"),
  settled: Boolean(history.state) === Boolean(document.querySelector("[data-back]")),
};"""
CENTRE = """const box = document.querySelector(`[data-id="${arguments[0]}"]`).getBoundingClientRect();
return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);"""
COLOUR = """const [x, y] = arguments[0].map((length) => length * devicePixelRatio);
return [...canvas.getContext("2d").getImageData(x, y, 1, 1).data];"""


class Visitor:
    def __init__(self, driver):
        self.driver = driver

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def when(self, holds):
        """What the page says, once this holds of it."""

        def look():
            page = self.run(LOOK)
            assert not page["trace"]
            return page["playing"] and page["settled"] and holds(page) and page

        return until(look)

    def sit(self, url=None):
        self.driver.get(url) if url else self.driver.refresh()
        self.when(lambda page: page["ready"])
        self.run(f"({HURRY})(8)")

    def _actions(self):
        self.run("window.skipped += 500")
        return ActionChains(self.driver, duration=0)

    def key(self, key):
        self._actions().send_keys(key).perform()

    def click(self, id):
        actions = self._actions()
        actions.w3c_actions.pointer_action.move_to_location(*self.run(CENTRE, id))
        actions.click().perform()

    def press(self, *ids):
        for id in ids:
            page = self.when(lambda page, id=id: id in page["ready"])
            while (before := page["focus"]) != id:
                self.key(Keys.TAB)
                page = self.when(lambda page, before=before: page["focus"] != before)
                assert page["focus"], f"Tab left the game before it reached {id}"
            self.key(Keys.ENTER)


@pytest.mark.parametrize("kind", ["firefox", "webkit"])
def test_a_round_a_sheet_and_a_reload(kind, host, tmp_path):
    twin = Driver(paint=False)
    twin.click("look")
    twin.play_out(choices=("bet",))
    with browser(kind, tmp_path) as driver:
        visitor = Visitor(driver)
        visitor.sit(f"{host.url}?seed=123&lang=en")
        x, y = visitor.run(CENTRE, "fold")
        red, green, blue, _ = visitor.run(COLOUR, [x - 35, y])
        assert red > 1.5 * max(green, blue), "Fold is painted red"
        visitor.click("look")
        page = visitor.when(lambda page: "SEEN" in page["text"]["seat0"])
        while "bet" in page["ready"]:
            pot = page["text"]["pot"]
            visitor.press("bet")
            page = visitor.when(
                lambda page, pot=pot: {"bet", "deal-again"} & {*page["ready"]} and page["text"]["pot"] != pot
            )
        assert page["text"]["result.why"] == twin.label("result.why")

        visitor.press("menu", "settings", "four_colour=True")
        assert visitor.when(lambda page: "four_colour=True" in page["pressed"])["sheet"] == "Settings"
        visitor.key(Keys.ESCAPE)
        assert visitor.when(lambda page: not page["sheet"])["focus"] == "menu"

        visitor.sit()
        assert "BLIND" in visitor.when(bool)["text"]["seat0"]
        visitor.press("menu", "settings")
        assert "four_colour=True" in visitor.when(lambda page: page["sheet"] == "Settings")["pressed"]
        visitor.key(Keys.ESCAPE)
        visitor.press("menu", "learn", "go-on")
        visitor.when(lambda page: "answer0" in page["ready"])
