"""The service worker, installing, and the game in a frame."""

import json
import re
import shutil

import pytest
from website.archive import read_folder

from tests.browser.hosting import ROOT, cached_wheel, run_build
from tests.browser.player import EXPERT_PLAYS, Player, await_guide, await_worker, preferences

pytestmark = pytest.mark.slow

CACHED = """async () => {
  const held = {};
  for (const name of await caches.keys()) {
    held[name] = (await (await caches.open(name)).keys()).map((request) => request.url);
  }
  return held;
}"""
# Resolves with the state that the newer worker comes to rest in.
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing") await new Promise((changed) => (worker.onstatechange = changed));
  return worker?.state ?? "redundant";
}"""
PICTURE_SIZE = """async (src) => {
  const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
  return `${width}x${height}`;
}"""
OFFER_TO_INSTALL = """dispatchEvent(
  Object.assign(new Event("beforeinstallprompt"), { prompt: async () => (window.prompted = true) })
)"""


@pytest.fixture(scope="module")
def next_build(site, tmp_path_factory):
    root = tmp_path_factory.mktemp("checkout")
    for folder in ("game", "build", "assets_src/web"):
        shutil.copytree(ROOT / folder, root / folder, ignore=shutil.ignore_patterns("out", "__pycache__"))
    for name in ("main.py", "LICENSE"):
        shutil.copy(ROOT / name, root)
    for path in (root / "game/ui").rglob("*.py"):
        path.write_text(path.read_text("utf-8").replace('"Look at cards"', '"Peek at cards"'), "utf-8")
    for path in (root / "game/text/locales").glob("*/game.mo"):
        path.write_bytes(path.read_bytes() + b"\0")
    assert run_build("--wheel", cached_wheel(), root=root).returncode == 0
    return read_folder(root / "build/out/site")


def test_game_and_guide_work_offline_after_one_visit(sit, host):
    player = sit(service_workers="allow")
    await_worker(player.page)
    assert player.page.evaluate("navigator.serviceWorker.ready.then((one) => one.scope)") == host.url
    assert not any(name.startswith("late/expert") for name in host.asked)
    host.down = True
    player.visit(host.url + "?seed=5&from=elsewhere").play_round()
    player.press("fair")
    assert "seed is 5." in player.frame.text_content("#scene")
    player.press("close")
    with player.page.context.expect_page() as opened:
        player.press("guide")
    guide = opened.value
    guide.wait_for_load_state()
    guide.evaluate("window.print = () => (window.printed = true), 0")
    guide.get_by_role("button", name="Print guide").click()
    assert guide.evaluate("window.printed")


def test_a_new_build_replaces_the_old_whole_and_never_mid_round(sit, host, site, next_build):
    player = sit(service_workers="allow", store=preferences(opponents="expert"))
    page = player.page
    await_worker(page)
    player.press("look", "bet")
    player.first_ready("bet", "deal-again")  # the Expert has arrived, and moved
    (old,) = page.evaluate(CACHED)
    others = ["another game", f"teen-patti {host.url}copy/ 1"]
    page.evaluate("names => Promise.all(names.map((name) => caches.open(name)))", others)

    host.files, host.cut = next_build, "game.bin"
    assert page.evaluate(UPDATE) == "redundant"
    assert sorted(page.evaluate(CACHED)) == sorted([old, *others])

    host.cut = None
    assert page.evaluate(UPDATE) == "installed"
    second = Player(page.context.new_page()).visit(host.url)
    assert second.text("look").startswith("Look"), "a round is under way in the first tab"
    second.page.close()
    player.play_round()

    host.down = True
    assert player.reload().text("look").startswith("Peek")
    held = page.evaluate(CACHED)
    (new,) = set(held) - set(others)
    assert new != old and set(others) < set(held)
    assert set(held[new]) == {
        host.url + name
        for name in next_build
        if not re.search(r"worker|/(font-(?!deva)|language-|page-)|guide-(?!en)", name)
    }


def test_an_update_brings_the_players_language_with_it(sit, host, site, next_build):
    player = sit(service_workers="allow", store=preferences(language="hi"))
    await_guide(player.page, "hi")
    assert not any("language-hi" in name for name in site.keys() & next_build.keys())
    host.files = next_build
    assert player.page.evaluate(UPDATE) == "installed"
    host.down = True
    assert player.reload().text("look") == "पत्ते झाँकें" and "बारी" in player.status


def test_the_expert_is_fetched_when_chosen_and_then_kept(sit, host):
    player = sit(service_workers="allow", speed=1, store=preferences(bot_speed="fast"))
    await_worker(player.page)
    player.press("settings", "opponents=expert", "close", "bet")
    player.next_choice()  # the Expert has arrived, and moved
    assert sum(name.startswith("late/expert") for name in host.asked) == 1
    host.down = True
    player.reload().play_round("raise")
    player.press("review")
    player.await_summary()
    player.press("decision0", "odds")
    player.page.get_by_role("dialog").filter(has_text=EXPERT_PLAYS).wait_for()
    assert not player.has("notice")


def test_without_the_expert_the_game_says_so_and_plays_on(sit, host, errors):
    host.cut = "expert"
    player = sit(store=preferences(opponents="expert"))
    assert "Expert could not be loaded" in player.text("notice")
    player.play_round()
    assert player.has("result.won")
    errors[:] = [error for error in errors if "Failed to load resource" not in error]


def test_install_uses_the_browsers_prompt_or_explains_its_menu(sit, site):
    player = sit(service_workers="allow")
    manifest = player.page.context.new_cdp_session(player.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    for icon in json.loads(manifest["data"])["icons"]:
        assert player.page.evaluate(PICTURE_SIZE, icon["src"]) == icon["sizes"]

    player.press("install")
    assert "browser’s menu" in player.text("notice")
    player.press("dismiss")
    player.page.evaluate(OFFER_TO_INSTALL)
    player.press("install")
    assert player.page.evaluate("window.prompted") and not player.has("notice")
    player.page.evaluate("dispatchEvent(new Event('appinstalled'))")
    assert not player.has("install")


def test_frames_are_independent_register_no_worker_and_ask_their_host_to_install(new_page, host):
    frame = f'<iframe src="{host.url}?seed=123" title="Game" width="900" height="620"></iframe>'
    host.files["host.html"] = f"""<!doctype html><link rel="icon" href="favicon.png">
        <input id="before" autofocus>{frame}<input id="between">{frame}
        <script>
        addEventListener("message", (event) => {{
          window.heard = event.data;
          if (event.source === frames[0])
            frames[0].postMessage({{ type: "teen-patti:install-handled" }}, "*");
        }});
        </script>""".encode()
    page = new_page(service_workers="allow", viewport={"width": 2300, "height": 700})
    page.goto(host.url.replace("127.0.0.1", "localhost") + "host.html")  # another origin than the frames'
    first, second = (Player(page, frame).sit() for frame in page.main_frame.child_frames)
    assert page.evaluate("document.activeElement.id") == "before"

    untouched = second.frame.inner_html("#mirror")
    first.press("look", "settings", "four_colour=True", "close")
    first.by = "keyboard"  # the click has given the frame the keyboard
    first.play_round()
    assert second.frame.inner_html("#mirror") == untouched
    assert not first.has("notice"), "another site's frame may have no storage, and needs none"

    first.tab_to(first.frame.locator("#scene > button").last.get_attribute("data-id"))
    page.keyboard.press("Tab")
    first.frames()
    assert page.evaluate("document.activeElement.id") == "between"

    first.by = "mouse"
    first.press("install")
    page.wait_for_function("window.heard")
    assert page.evaluate("heard") == {"type": "teen-patti:install", "url": host.url}
    second.press("install")
    assert "page of its own" in second.text("notice")
    assert not first.has("notice")
    assert "worker.js" not in host.asked
