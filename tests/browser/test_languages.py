"""A language's words and font come only when it is wanted, before its first frame, and then stay."""

import json
import re
import threading

import pygame
import pytest
from playwright.sync_api import expect

from game.render.lettering import inked
from game.text.language import catalogue, languages, own_name
from tests.browser.hosting import KEEP_PYTHON, python
from tests.browser.player import await_guide, preferences

pytestmark = pytest.mark.slow
each_language = pytest.mark.parametrize("code", languages()[1:])

CONJUNCTS = ["સિક્વન્સ", "શ્રીદ્વિ", "সিকোয়েন্স", "র\u200d্যাঙ্ক", "दुसऱ्या", "र्\u200dया"]
EVERY_STATUS = """
  window.statuses = [];
  new MutationObserver(() => statuses.push(document.getElementById("status")?.textContent ?? ""))
    .observe(document, { childList: true, subtree: true });
"""
VOICES = """
  window.said = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.getVoices = () => [{ lang: "hi-IN", localService: false }, { lang: "en-IN", localService: true }];
  speechSynthesis.speak = ({ text, voice }) => said.push([text, voice.lang]);
"""


def fetched(host):
    return {
        re.sub(r"-\w+\.\w+$", "", name) for name in host.asked if re.match("late/(language|font|page)", name)
    }


@each_language
def test_asked_for_at_launch_it_is_in_the_first_frame_and_then_there_offline(sit, host, code):
    player = sit(f"?seed=123&lang={code}", script=EVERY_STATUS, service_workers="allow")
    turn = catalogue(code).gettext("Your turn.")
    assert (
        all(turn in status for status in player.page.evaluate("statuses") if status) and turn in player.status
    )
    player.frames()
    first = player.picture()
    await_guide(player.page, code)
    assert fetched(host) == {f"late/language-{code}", f"late/page-{code}", "late/font-devanagari"}
    assert {name for name in host.asked if name.startswith("guide")} == {
        "guide-en.html",
        f"guide-{code}.html",
    }
    host.down = True
    player.reload().frames()
    assert player.picture() == first
    player.press("learn")
    assert player.first_ready("puzzles") and player.overlay == catalogue(code).gettext("Learn")
    player.page.goto(f"{host.url}guide-{code}.html")
    assert player.page.get_attribute("html", "lang") == code


@each_language
def test_chosen_in_the_menu_it_takes_over_only_once_it_has_come(sit, host, code):
    player = sit()
    player.press("menu")
    player.frames()
    assert own_name(code) in player.text(f"language={code}") and not fetched(host)
    host.cut, host.resume = "language-", threading.Event()
    player.press(f"language={code}")
    assert "Loading" in player.text("notice") and player.overlay == "Menu"
    host.resume.set()
    expect(player.page.locator("html")).to_have_attribute("lang", code)
    player.frames()
    assert not player.has("notice") and fetched(host) == {f"late/language-{code}"}
    assert player.reload().text("menu") == catalogue(code).gettext("Menu")


def test_the_page_shapes_each_script_as_the_desktop_does(sit):
    page = sit(script=KEEP_PYTHON).page
    sizes = f"str([list(inked(word, 100, (0, 0, 0)).get_size()) for word in {CONJUNCTS}])"
    python(page, f"from game.render.lettering import inked\n{sizes}")
    page.wait_for_function("python.runPython('len(host._loaded) == 3')")
    pygame.font.init()
    for word, size in zip(CONJUNCTS, json.loads(python(page, sizes)), strict=True):
        assert size == pytest.approx(inked(word, 100, (0, 0, 0)).get_size(), abs=4), word


def test_without_its_language_the_game_says_so_and_plays_in_english(sit, host, errors):
    host.cut = "language-"
    player = sit(store=preferences(language="hi"))
    expect(player.node("notice")).to_contain_text("could not be loaded")
    host.cut = None
    player.press("settings", "language=hi")
    expect(player.page.locator("html")).to_have_attribute("lang", "hi")
    errors[:] = [error for error in errors if "Failed to load resource" not in error]


def test_the_turn_is_spoken_only_by_a_voice_of_the_systems_own(sit):
    player = sit("?lang=hi", script=VOICES)
    player.press("settings", "speak_turn=True", "close")
    assert player.page.evaluate("said") == [["Your turn.", "en-IN"]]
