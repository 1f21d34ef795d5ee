"""Whole rounds at the Practice table, and each way of reaching it."""

import re

import pytest
from playwright.sync_api import expect

from game.engine.rules import PRACTICE
from game.engine.shuffle import deal
from game.text.hands import card_name
from tests.browser.player import HURRY, LAPTOP, PHONE, preferences

pytestmark = pytest.mark.slow

CARD = re.compile(r"\w+ of (?:clubs|diamonds|hearts|spades)")
HANDS = [{card_name(card) for card in hand} for hand in deal(PRACTICE, 123, 2).hands]
TAB_ORDER = [
    "Look at cards",
    "Blind",
    "Raise",
    "Fold",
    "Show",
    "New deal",
    "Table rules & hand rankings",
    "Full guide",
]
# Keeps all that a screen reader would announce, and counts the frames that the page asks for and paints.
LISTEN = """
  window.said = [], window.asked = 0, window.painted = 0;
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) if (target.id === "status") said.push(addedNodes[0].data);
  }).observe(document, { childList: true, subtree: true });
  const ask = requestAnimationFrame, paint = CanvasRenderingContext2D.prototype.putImageData;
  window.requestAnimationFrame = (work) => (asked++, ask(work));
  window.idleFrame = () => new Promise(ask);
  CanvasRenderingContext2D.prototype.putImageData = function (...image) {
    painted++;
    paint.apply(this, image);
  };
"""
SETTLE = """async () => {
  for (let frames = 0, quiet = 0; quiet < 30; frames++) {
    if (frames > 4000) throw new Error("the game never stops asking for frames");
    const before = asked;
    await idleFrame();
    quiet = asked === before ? quiet + 1 : 0;
  }
}"""
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def cards_in_page(player):
    return CARD.findall(player.page.content())


def settle(player):
    player.page.evaluate(SETTLE)


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["1280x720", "390x844"])
def test_whole_rounds_by_keyboard_mouse_and_touch(sit, host, device):
    player = sit(device=device | {"has_touch": True}, reduced_motion="no-preference")
    for seed, player.by, liked in (
        (123, "keyboard", "show"),
        (124, "mouse", "raise"),
        (125, "touch", "show"),
    ):
        pictures = []

        def look_at_canvas(pictures=pictures):
            player.frames()
            pictures.append(player.picture())

        look_at_canvas()
        player.play_round("look", liked, after_each=look_at_canvas)
        assert len(set(pictures)) == len(pictures) > 2
        player.press("fair")
        assert f"seed is {seed}." in player.frame.text_content("#scene")
        player.press("close")
        assert re.search("LAST SEAT STANDING|TWO-SEAT SHOW|PRACTICE CAP SHOWDOWN", player.status)
        player.press("deal-again")
    assert set(host.asked) <= set(host.files)


def test_a_round_through_the_accessibility_tree_alone(sit):
    player = sit(script=LISTEN)
    page = player.page

    def choose(name):
        player.think()
        page.get_by_role("button", name=re.compile(f"^{name}"), disabled=False).evaluate(
            "button => button.click()"
        )

    tree = page.locator("main").aria_snapshot()
    assert all(
        words in tree for words in ("Pot", "Mira: BLIND, 255 chips", "Arun: BLIND, 255 chips", "stake")
    )
    assert cards_in_page(player) == []
    choose("Look at cards")
    while player.first_ready("deal-again", "bet") == "bet":
        assert set(cards_in_page(player)) == HANDS[0]
        choose("Chaal")
    assert [set(CARD.findall(player.text(f"seat{seat}"))) for seat in range(3)] == HANDS

    said = page.evaluate("said")
    choose("More")
    choose("Share")
    with page.expect_download() as saved:
        choose("Save record")
    actions = re.findall(r'"\d \w+"', saved.value.path().read_text().partition("actions")[2])
    assert len(said) == 1 + len(actions) + 4, "the deal, each action, and the showdown's four beats, once"
    assert [player.page.evaluate("said")[-1]] == [words for words in said if "the pot of" in words]


def test_tab_order_disabled_controls_and_leaving(sit):
    player = sit(by="keyboard")
    keyboard = player.page.keyboard
    assert player.focus is None
    for label in TAB_ORDER:
        unringed = player.picture()
        keyboard.press("Tab")
        player.frames()
        assert player.text(player.focus).startswith(label) and player.picture() != unringed
    assert player.node("show").get_attribute("aria-disabled") == "true" and "two" in player.text("show")

    keyboard.press("ArrowLeft")
    keyboard.press("Space")
    assert player.page.get_by_role("dialog").count() == 1 and not player.has("look")
    keyboard.press("Escape")
    assert (player.focus, player.overlay) == ("rules", None)

    player.tab_to("look")
    keyboard.press("Shift+Tab")
    player.frames()
    assert player.focus != "look"


def test_one_gesture_is_one_action(sit):
    player = sit(device=PHONE, speed=0)  # with the clock stopped, no press is late
    page = player.page
    gestures = {
        124: lambda: page.touchscreen.tap(*player.centre("new-deal")),
        125: lambda: page.mouse.dblclick(*player.centre("new-deal")),
        126: lambda: [(player.think(), page.keyboard.down("Enter")) for _ in range(4)],
    }
    for seed, gesture in gestures.items():
        player.think()
        gesture()
        player.press("look")
        assert set(CARD.findall(player.text("seat0"))) == set(
            map(card_name, deal(PRACTICE, seed, 2).hands[0])
        )
        player.tab_to("new-deal")

    before = player.status
    player.think()
    page.mouse.move(*player.centre("fold"))
    page.mouse.down()
    page.mouse.move(*player.centre("seat0"))
    page.mouse.up()
    assert player.status == before, "sliding off a button cancels the press"


@pytest.mark.parametrize("ratio", [1.25, 1.5, 3])
def test_the_picture_is_sharp_and_under_the_controls_through_rotation(sit, ratio):
    player = sit(device=PHONE | {"device_scale_factor": ratio}, by="touch")
    page = player.page
    for width, height in ((390, 844), (844, 390)):
        page.set_viewport_size({"width": width, "height": height})
        pixels = [int(length * ratio + 0.5) for length in (width, height)]
        page.wait_for_function("([w, h]) => canvas.width === w && canvas.height === h", arg=pixels)
        assert page.locator("#canvas").bounding_box()["width"] == pytest.approx(pixels[0] / ratio, abs=0.02)
        for button in page.get_by_role("button").all():
            box = button.bounding_box()
            assert (
                min(box["x"], box["y"], width - box["x"] - box["width"], height - box["y"] - box["height"])
                >= 0
            )
            assert min(box["width"], box["height"]) >= 44
        box = player.node("fold").bounding_box()
        colour = "([x, y]) => [...canvas.getContext('2d').getImageData(x, y, 1, 1).data]"
        for x in (box["x"] + 6, box["x"] + box["width"] - 6):
            red, green, blue, _ = page.evaluate(colour, [x * ratio, (box["y"] + box["height"] / 2) * ratio])
            assert red > 1.5 * max(green, blue), (
                "Fold is painted red, from one end of its button to the other"
            )
        player.press("look")
        assert "SEEN" in player.text("seat0")
        player.press("new-deal")


def test_motion_follows_the_system_live_and_a_waiting_table_draws_nothing(sit):
    player = sit(script=LISTEN, speed=0, by="keyboard")

    def pictures_in_a_deal():
        player.press("new-deal")
        pictures = set()
        for _ in range(12):
            player.frames()
            pictures.add(player.picture())
            player.page.evaluate("skipped += 40")
        return len(pictures)

    assert pictures_in_a_deal() == 1
    player.page.emulate_media(reduced_motion="no-preference")
    player.frames()
    assert pictures_in_a_deal() > 5
    for _ in range(20):
        player.think()
        player.frames(1)
    settle(player)


def test_bots_play_on_in_a_hidden_tab_and_no_backlog_plays_on_return(sit):
    player = sit(script=LISTEN, reduced_motion="no-preference")
    page = player.page
    player.press("fold")
    page.evaluate(HIDE, True)
    before = page.evaluate("[asked, painted]")
    player.first_ready("deal-again")
    assert page.evaluate("[asked, painted]") == before
    page.evaluate(HURRY, 0)  # or a busy machine would leave some pictures for the next frames
    page.evaluate(HIDE, False)
    page.wait_for_function("before => painted > before", arg=before[1], polling=5)
    first = player.picture()
    for _second in range(20):
        player.think()
        player.frames(1)
    settle(player)
    assert player.picture() == first


def test_preferences_outlive_a_reload_and_the_round_does_not(sit):
    player = sit("?utm_source=a&fbclid=%zz&seeds=1")
    assert not player.has("notice")
    player.press("look", "settings", "bot_speed=fast", "close")
    player.reload()
    assert "BLIND" in player.text("seat0")
    player.press("settings")
    expect(player.node("bot_speed=fast")).to_have_attribute("aria-pressed", "true")


def test_a_bad_seed_and_damaged_preferences_get_a_notice(sit):
    player = sit("?seed=%3Cb%3E-1", store={"preferences.json": "{"})
    notice = player.page.get_by_role("alert").text_content()
    assert "seed" in notice and "damaged" in notice
    assert player.page.evaluate("localStorage['teen-patti:preferences.json.damaged-1']") == "{"
    player.play_round()


def test_the_game_plays_with_storage_blocked(sit):
    refuse = "{ get() { throw new DOMException('denied', 'SecurityError') } }"
    block = f"""Object.defineProperty(window, "localStorage", {refuse});
        Object.defineProperty(navigator, "serviceWorker", {refuse});"""
    player = sit(script=block, service_workers="allow")
    player.press("coach")
    assert "cannot be saved" in player.text("notice")
    player.play_round()


def test_sound_starts_at_a_press_and_its_clock_stops_in_silence(sit):
    overhear = """
      window.loudest = 0;
      const make = AudioContext.prototype.createScriptProcessor;
      AudioContext.prototype.createScriptProcessor = function (...shape) {
        const mixer = make.apply(window.audio = this, shape);
        queueMicrotask(() => mixer.addEventListener("audioprocess", (event) => {
          loudest = Math.max(loudest, ...event.outputBuffer.getChannelData(0));
        }));
        return mixer;
      };"""
    player = sit(script=LISTEN + overhear, store=preferences(volume=100))
    assert player.page.evaluate("window.audio") is None
    player.press("coach")
    player.page.wait_for_function("window.audio?.state === 'suspended'")
    settle(player)  # the sounds are made a slice at a time
    for id in ("look", "new-deal"):
        player.press(id)
        player.page.wait_for_function("loudest > 0.01")
        player.page.wait_for_function("audio.state === 'suspended'")
        player.page.evaluate("loudest = 0")
