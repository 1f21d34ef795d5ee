"""The page in real browsers, with the real game as its host."""

import re
import shlex
import shutil
import subprocess
from contextlib import ExitStack, closing
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from selenium.webdriver import Keys
from website import tools

from game.features.match.model import Setup
from game.features.match.save import write_setup
from game.features.phones.server import PAGE
from game.text.language import catalogue, languages
from tests.browser.other_browsers import browser
from tests.browser.test_axe import AUDIT, AXE
from tests.features.phones.family import NAMES
from tests.features.phones.hosting import GAME, LOOPBACK, Wifi, free_port, hosted, nginx, private_network
from tests.features.phones.wire import Phone
from tests.tools import need, until

pytestmark = pytest.mark.slow

PHONE = {
    "viewport": {"width": 360, "height": 640},
    "is_mobile": True,
    "has_touch": True,
    "reduced_motion": "reduce",
}
LISTEN_IN = """
window.told = [];
navigator.vibrate = () => told.push("buzz");
speechSynthesis.getVoices = () => [{ lang: "hi-IN", localService: false }, { lang: "en-GB", localService: true }];
speechSynthesis.speak = (utterance) => told.push(utterance.text);
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
"""


@pytest.fixture
def phone(chromium):
    def phone(link, browser=chromium, **options):
        page = opened.enter_context(closing(browser.new_context(**PHONE | options))).new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.set_default_timeout(90_000)
        page.add_init_script(LISTEN_IN)
        page.goto(link)
        return page

    faults = []
    with ExitStack() as opened:
        yield phone
    assert not faults


def join(page, name):
    page.get_by_label("Name", exact=True).fill(name)
    page.get_by_role("button", name="Join").tap()
    expect(page.get_by_role("heading", name=name, exact=True)).to_be_visible()
    return page


def press(page, id):
    """By key, since two quick taps on one spot count as a slip. Returns once the host has answered."""
    button = page.locator(f"#{id}[data-press]")
    token = button.get_attribute("data-press")
    button.press("Enter")
    expect(page.locator(f'[data-press="{token}"]')).to_have_count(0)


def cards(page):
    return page.evaluate("[...document.querySelectorAll('#hand .card')].map((card) => card.ariaLabel)")


def on_turn(pages):
    return until(
        lambda: next((page for page in pages if page.evaluate("!!document.querySelector('.yours')")), None)
    )


def play_a_deal(pages):
    for page, name in zip(pages, NAMES, strict=False):
        join(page, name)
    pages[0].get_by_role("button", name="Start match").press("Enter")
    for page in pages:
        press(page, "look")
    press(on_turn(pages), "show")
    for page, other in zip(pages, pages[::-1], strict=True):
        expect(page.get_by_role("button", name="Next deal")).to_be_visible()
        for name in cards(other):
            expect(page.locator("#compared").get_by_role("img", name=name)).to_be_visible()


def test_nine_phones_reach_the_podium_through_reloads_lost_connections_and_a_killed_host(phone, home):
    (home / "setup.json").write_text(write_setup(Setup(deals=2)))
    with ExitStack() as host, ExitStack() as network:
        link, _process = host.enter_context(hosted(*LOOPBACK))
        port = urlsplit(link).port
        wifis = [network.enter_context(closing(Wifi(port))) for _ in range(9)]
        pages = [
            join(phone(link.replace(f":{port}", f":{wifi.port}")), name)
            for wifi, name in zip(wifis, NAMES, strict=False)
        ]
        press(pages[0], "start")
        for deal in (1, 2):
            for page in pages:
                expect(page.locator("h1")).to_contain_text("Deal 1" if deal == 1 else "Last deal")
                press(page, "look")
            hands = list(map(cards, pages))
            assert len({card for hand in hands for card in hand}) == 27
            press(last := on_turn(pages), "bet")
            for step in range(7):  # each sideshow puts one out
                asker = on_turn([page for page in pages if page is not last])
                wifi = wifis[pages.index(asker)]
                if (deal, step) == (1, 3):
                    host.close()
                    expect(asker.locator("#offline")).to_have_text("Reconnecting…")
                    assert host.enter_context(hosted(*LOOPBACK))[0] == link
                    for page in pages:
                        expect(page.locator("#offline")).to_be_empty()
                        expect(page.locator(".away")).to_have_count(0)
                elif (deal, step) == (2, 3):
                    wifi.go_silent()
                    with asker.expect_websocket():
                        asker.locator("#fold").press("Enter")  # which is lost, and is not played later
                elif step % 2:
                    with asker.expect_websocket():
                        wifi.drop()
                else:
                    asker.reload()
                asker.wait_for_function("() => !document.querySelector('main[aria-busy]')")
                press(asker, "sideshow")
                press(last := on_turn([page for page in pages if page is not asker]), "accept")
                for one, other in ((asker, last), (last, asker)):
                    for name in cards(other):
                        expect(one.locator("#compared").get_by_role("img", name=name)).to_be_visible()
                assert list(map(cards, pages)) == hands
            press(on_turn(pages), "show")
            press(pages[deal], "next")
        for page in pages:
            expect(page.locator(".place")).to_have_count(9)
        gains = pages[0].locator(".detail").all_inner_texts()
        assert sum(int(gain.replace("−", "-")) for gain in gains) == 0 and gains[0].startswith("+")
        expect(pages[8].get_by_role("heading", name="To square up")).to_be_visible()


@pytest.mark.parametrize("kind", ["firefox", "webkit"])
def test_a_deal_in(kind, tmp_path):
    def find(selector):
        return until(lambda: driver.find_elements("css selector", selector))[0]

    with hosted(*LOOPBACK) as (link, _process), browser(kind, tmp_path) as driver:
        driver.get(link)
        find("#name").send_keys("Asha", Keys.ENTER)
        find("#leave")
        other = Phone(link)
        other.until(lambda page: page["screen"] == "join")
        other.join("Ravi")
        find("#start[data-press]").click()
        find("#look[data-press]").click()
        shown = find("#hand .card.up").get_attribute("aria-label")
        until(lambda: find("#hand .card.up").size["width"] > 80)
        driver.refresh()
        assert find("#hand .card.up").get_attribute("aria-label") == shown
        other.until(lambda page: page["screen"] == "table" and page["seats"][0]["status"] == "seen")
        if not other.page["yours"]:
            find("#bet[data-press]").click()
        other.until(lambda page: page["yours"])
        other.press("show")
        other.until(lambda page: "next" in other.buttons)
        assert (
            find("#next").text == "Next deal"
            and other.page["compared"]["hands"][0]["cards"][0]["name"] == shown
        )
        other.close()


def test_a_deal_from_another_network_namespace_by_the_qr_code(chromium, phone, tmp_path):
    need(shutil.which("zbarimg"), "zbar-tools")
    with private_network() as (laptop, mobile):
        subprocess.run(
            [*laptop, *GAME, "--table", "phones", "--screenshot", tmp_path / "lobby.png"], check=True
        )
        scan = ["zbarimg", "--quiet", "--raw", "--nodbus", tmp_path / "lobby.png"]
        link = subprocess.run(scan, capture_output=True, text=True, check=True).stdout.strip()
        assert link.startswith("http://192.168.77.1:3333/#")
        (wrapper := tmp_path / "chromium").write_text(f'#!/bin/sh\nexec {shlex.join(mobile)} chromium "$@"\n')
        wrapper.chmod(0o755)
        with (
            hosted(program=(*laptop, *GAME)) as (printed, _process),
            closing(
                chromium.browser_type.launch(
                    executable_path=wrapper, args=["--disable-gpu", "--no-proxy-server"]
                )
            ) as far,
        ):
            assert printed == link
            play_a_deal([phone(link, far), phone(link, far)])


def test_a_deal_behind_nginx_under_a_sub_path(phone, tmp_path):
    port = free_port()
    public = f"http://localhost:{port}/cards"
    with (
        hosted("--listen", "127.0.0.1", "--port", own := free_port(), "--public-url", public) as (
            link,
            _process,
        ),
        nginx(tmp_path, port, own),
    ):
        assert link.startswith(f"{public}/#")
        play_a_deal([phone(link), phone(link.replace("/#", "#"))])


def test_the_page_as_one_person_uses_it(phone, home):
    def audit():
        page.evaluate((tools.npm_package(AXE) / "axe.min.js").read_text("utf-8"))
        assert page.evaluate(AUDIT) == []

    with hosted(*LOOPBACK, "--seed", 1) as (link, _process):
        page = phone(link.split("#")[0])
        page.get_by_label("Code").fill(re.search(r'"code": "(\d+)"', (home / "phones.json").read_text())[1])
        audit()
        page.keyboard.press("Enter")
        page.locator("#name").wait_for()
        audit()
        join(page, "<img src=x>")
        other = join(phone(link), "Ravi")
        assert (
            other.locator("#people").inner_text().startswith("<img src=x>")
            and not other.locator("img").count()
        )
        audit()
        page.get_by_role("button", name="Settings").tap()
        page.get_by_role("button", name="Say whose turn it is aloud").tap()
        audit()
        page.get_by_role("button", name="Done").tap()
        press(page, "start")
        if on_turn([page, other]) is other:
            press(other, "bet")
        expect(page.locator(".yours")).to_be_visible()
        assert page.evaluate("told")[-2:] == ["buzz", "Your turn."]
        page.get_by_role("button", name="Look at cards").dblclick(
            delay=60
        )  # Cover cards comes up under the finger
        expect(page.locator("#hand").get_by_role("img", name=re.compile(" of "))).to_have_count(3)
        expect(page.locator("#spoken")).to_contain_text(cards(page)[0], ignore_case=True)
        assert page.evaluate("document.getAnimations().length") == 0
        audit()
        page.get_by_role("button", name="Cover cards").press("Enter")
        page.reload()
        expect(page.get_by_role("button", name="Uncover cards")).to_be_visible()
        assert cards(page) == [None] * 3
        page.get_by_role("button", name="Uncover cards").tap()
        page.evaluate("told.length = 0")
        page.locator("#open-settings").tap()
        page.locator("[data-language=hi]").tap()
        expect(page.locator("#bet")).to_contain_text("चाल")
        page.keyboard.press("Escape")
        press(page, "bet")
        assert page.evaluate("told")[-1] == "Ravi’s turn.", "its only Hindi voice is not its own"
        expect(other.locator("#fold")).to_contain_text("Fold")
        asked = page.evaluate(
            "performance.getEntriesByType('resource').map((entry) => entry.name.split('/').pop())"
        )
        assert {*asked, "index.html"} == {"cards.jpg", "faces.jpg", *(path.name for path in PAGE.iterdir())}


FITS = """() => [...document.querySelectorAll("main button, #hand .card")].filter((one) => {
  const { left, top, right, bottom, width, height } = one.getBoundingClientRect();
  const least = one.matches(".card") ? 75 : 43.5, clipped = one.matches("button") && one.scrollWidth > one.clientWidth;
  return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight || Math.min(width, height) < least || clipped;
}).map((one) => one.id || "card")"""


def test_a_full_table_fits_a_small_phone_in_every_language(phone):
    with hosted(*LOOPBACK, "--seed", 1) as (link, _process):
        page, others = join(phone(link), "Asha"), []
        for name in NAMES[1:]:
            others.append(other := Phone(link))
            other.until(lambda page: page["screen"] == "join")
            other.join(name * 3)
            other.until(lambda page: page["screen"] == "list")
        press(page, "start")
        press(page, "look")
        for code in languages():
            page.locator("#open-settings").tap()
            page.locator(f"[data-language={code}]").tap()
            page.keyboard.press("Escape")
            expect(page.locator("#cover")).to_have_text(catalogue(code).gettext("Cover cards"))
            for width, height in ((360, 640), (640, 360)):
                page.set_viewport_size({"width": width, "height": height})
                assert page.evaluate(FITS) == [], (code, width)
        for other in others:
            other.close()
