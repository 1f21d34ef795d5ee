"""axe-core finds no violation in any scene, in two languages, or in any language's pages."""

import pytest
from website import tools

from game.text.language import catalogue, languages
from tests.browser.player import LAPTOP, PHONE, Player, preferences

pytestmark = pytest.mark.slow

AXE = tools.Package("axe-core", "4.14.1", "e6b0ce02b84d892e2e33e403485e7f3d6c29e2be6df65daf44d89ba564139745")
# Preloading would fetch style sheets that are not there.
AUDIT = """async () => (await axe.run({ preload: false })).violations.map(
  (rule) => `${rule.id}: ${rule.nodes.map((node) => node.html).join(" ")}`
)"""


def audit(page):
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=tools.npm_package(AXE) / "axe.min.js")
    assert page.evaluate(AUDIT) == []


@pytest.mark.parametrize("code", ["en", "hi"])
def test_every_scene(sit, code):
    device = LAPTOP if code == "en" else PHONE
    player = sit("?seed=123", locale=f"{code}-IN", device=device, store=preferences(bot_speed="fast"))
    page = player.page
    assert page.get_attribute("html", "lang") == code
    assert player.text("look") == catalogue(code).gettext("Look at cards")

    def visit(*ids):
        for id in ids:
            player.press(id)
            audit(page)
            if page.locator("[data-scrolls]").count():
                page.keyboard.press("PageDown")
                audit(page)

    audit(page)
    visit("rules", "close", "settings", "close", "install", "dismiss", "coach", "look")
    player.play_round()
    audit(page)
    visit("fair", "close", "share", "close", "review")
    player.await_summary()
    visit("steps", "step-last", "close", "rounds", "close", "classic")
    player.press("player3.remove", "player1.kind", "player2.kind")
    visit("player0.face", "close", "house-rules", "dealers-choice=True", "close")
    visit("start", "deal", "rules", "close")
    while (id := player.next_choice("show", "sideshow")) != "deal-again":
        blind = player.has("look") and player.text("look") == catalogue(code).gettext("Look at cards")
        visit("look" if blind and id not in ("take", "continue") else id)
    visit("standings", "end")
    player.reload()
    assert player.has("resume")
    audit(page)


@pytest.mark.parametrize("code", ["en", "hi"])
def test_every_scene_of_the_late_parts(sit, code):
    player = sit(f"?seed=123&lang={code}", device=LAPTOP if code == "hi" else PHONE)
    for ids in (
        "learn lessons close puzzles close mistakes close progress close go-on answer0 leave close close",
        "who-wins card.As close real-cards start fold ledger close players close",
        "circuit looks close trophies close next-night play-night standings close",
        "daily play-day",
    ):
        for id in ids.split():
            player.press(id)
            player.frame.locator('[data-id="notice"]').wait_for(state="detached")  # of the download
            audit(player.page)


@pytest.mark.parametrize("code", languages())
def test_the_guide_and_the_loading_and_error_pages(new_page, host, errors, code):
    page = new_page()
    page.goto(f"{host.url}guide-{code}.html")
    audit(page)
    held = []
    page.route("**/*.wasm", lambda route: held.append(route))
    with page.expect_request("**/*.wasm"):
        page.goto(f"{host.url}?lang={code}")
    assert page.get_attribute("html", "lang") == code
    audit(page)
    held[0].abort()
    assert Player(page).state() == "failed"
    assert page.text_content("#retry") == catalogue(code).gettext("Try again")
    page.click("summary")
    audit(page)
    errors[:] = [error for error in errors if "Failed to" not in error]
