"""The Practice table through real input events."""

import pygame
import pytest

from game.engine.state import Finish, Verb
from tests.driver import Driver

TAB_ORDER = [
    "Look at cards",
    "Blind 1",
    "Raise 2",
    "Fold",
    "Show 1",
    "New deal",
    "Table rules & hand rankings",
]


@pytest.fixture
def driver():
    return Driver()


def test_the_opening_screen(driver):
    assert driver.stage.focus is None
    for words in (
        "Pot 3, cap 64",
        "Mira: BLIND, 255 chips",
        "Blind stake 1",
        "Your turn",
        "last two players",
    ):
        assert words in driver.words


def test_tab_order_and_arrows(driver):
    for label in [*TAB_ORDER, "Full guide"]:
        driver.key(pygame.K_TAB)
        assert driver.label(driver.stage.focus) == label
    for key, modifier, id in ((pygame.K_TAB, pygame.KMOD_LSHIFT, "rules"), (pygame.K_LEFT, 0, "new-deal")):
        driver.key(key, modifier)
        assert driver.stage.focus == id


def test_letters_do_nothing(driver):
    driver.tab_to("bet")
    for letter in range(pygame.K_a, pygame.K_z + 1):
        driver.key(letter)
        driver.type(chr(letter))
    assert not driver.table.moves and driver.stage.focus == "bet"


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(1, 7))
def test_mouse_and_keyboard_with_and_without_motion_give_one_transcript(seed):
    transcripts = []
    for by_keyboard in (False, True):
        driver = Driver(seed=seed, reduced_motion=by_keyboard)
        use = driver.press if by_keyboard else driver.click
        use("bet", "look")
        driver.play_out(use)
        transcripts.append(driver.transcript)
    assert transcripts[0] == transcripts[1] and len(transcripts[0]) > 4
    assert driver.words.count("Cards: ") == 3
    driver.click("fair")
    assert f"seed is {seed}." in driver.words


def test_rounds_end_in_all_three_ways():
    driver, finishes = Driver(paint=False), set()
    for deal in range(40):
        driver.play_out(choices=("fold",) if deal % 2 else ("raise",))
        finishes.add(driver.table.outcome.finish)
        driver.click("deal-again")
        assert (driver.game.stack.activity.record.deal.seed, driver.table.chips) == (
            124 + deal,
            (255, 255, 255),
        )
    assert finishes == {Finish.CAP, Finish.SHOW, Finish.LAST_SEAT}


def test_focus_survives_bot_turns_and_overlays(driver):
    driver.press("bet")
    driver.until(lambda: driver.table.turn == 0)
    assert driver.stage.focus == "bet"
    driver.press("rules", "fair")
    for title in ("Was that fair?", "Table rules & hand rankings"):
        assert driver.stage.title == title
        driver.key(pygame.K_ESCAPE)
    assert (driver.stage.title, driver.stage.focus) == ("", "rules")


def test_skipping_gives_the_result_that_waiting_would():
    waited, skipped = Driver(), Driver()
    waited.click("fold")
    assert "YOU FOLDED · TABLE CONTINUES" in waited.words
    waited.play_out()
    skipped.press("fold")
    assert skipped.stage.focus == "skip"
    skipped.press("skip")
    skipped.settle()
    assert skipped.table == waited.table


def test_a_disabled_control_says_why_and_does_nothing(driver):
    driver.click("look", "look")
    assert driver.label("note") == "These cards have already been seen." and len(driver.table.moves) == 1
    driver.click("bet", "raise")
    assert driver.label("note") == "Wait for Mira." and len(driver.table.moves) == 2


def test_a_price_that_changes_under_the_pointer_is_not_paid(driver):
    driver.click("raise")
    driver.until(lambda: driver.table.turn == 0)
    driver.post(pygame.MOUSEBUTTONDOWN, pos=driver.centre("bet"), button=1)
    driver.press("look")
    pot = driver.table.pot
    driver.wait(1)
    driver.post(pygame.MOUSEBUTTONUP, pos=driver.centre("bet"), button=1)
    assert driver.table.pot == pot


@pytest.mark.parametrize("id", ["fold", "new-deal"])
def test_a_double_click_a_held_key_and_a_tap_each_act_once(id):
    def double_click(driver):
        place = driver.centre(id)
        driver.tap(place)
        driver.wait(0.2)
        driver.tap(place)

    def hold_enter(driver):
        driver.tab_to(id)
        for _repeat in range(8):
            driver.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
            driver.wait(0.1)

    def touch(driver):
        x, y = driver.centre(id)
        for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
            driver.post(kind, x=x / 1280, y=y / 720, finger_id=0, touch_id=0)
        driver.stage.now += 60
        driver.tap((x, y))

    for gesture in (double_click, hold_enter, touch):
        driver = Driver()
        gesture(driver)
        assert (driver.game.stack.activity.record.deal.seed, len(driver.table.moves)) == (
            (123, 1) if id == "fold" else (124, 0)
        )


def test_a_bots_pending_move_does_not_land_in_the_next_deal(driver):
    driver.click("bet")
    driver.wait(0.8)
    driver.click("new-deal")
    driver.wait(10)
    assert (driver.table.pot, driver.table.turn, driver.table.moves) == (3, 0, ())


def test_you_may_look_while_a_bot_thinks(driver):
    driver.click("bet", "look")
    assert driver.table.turn == 1 and driver.table.moves[-1].action.verb is Verb.LOOK
    assert "King of hearts, Eight of hearts, Seven of diamonds" in driver.label("status")


@pytest.mark.parametrize("ratio", [1, 1.25, 1.5, 2])
def test_hits_match_the_picture_at_any_pixel_ratio(ratio):
    driver = Driver((1500, 850), ratio)
    y = driver.centre("fold")[1] + 18
    red = [
        x for x in range(driver.surface.get_width()) if _is_red(driver.surface.get_at((x, round(y * ratio))))
    ]
    hits = [x for x in range(1500) if driver.stage.node_at(x, y) == "fold"]
    assert abs(red[0] / ratio - hits[0]) <= 3 and abs(red[-1] / ratio - hits[-1]) <= 3


def _is_red(colour):
    return colour.r > 125 and colour.g < 45 and 40 < colour.b < 65


def test_a_stall_plays_one_move_and_a_hidden_tab_plays_on_without_motion(driver):
    driver.click("fold")
    driver.wait(600)
    assert len(driver.table.moves) == 2
    driver.app.hidden = True
    driver.app.advance(600)
    driver.app.hidden = False
    assert driver.table.outcome and not driver.stage.visible[0].motion.tweens
