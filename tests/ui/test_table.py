"""The Classic table's controls and result."""

import random

import pytest

from game.engine.variations import JOKER
from game.text.players import Player
from game.ui.art import CardFace, CoachMark
from tests.driver import Driver
from tests.tour import against, classic

MOVES = ("look", "bet", "raise", "fold", "show", "sideshow", "showdown", "accept", "refuse")
PHONES = [(360, 640), (640, 360)]
FAMILY = (Player(name="Asha"), Player(name="Bina"), Player(name="Chitra"))


def shown(driver):
    return [node.id for node in driver.controls if node.id in MOVES]


def faces(driver):
    return [node for node in driver.stage.scenes[0].nodes if isinstance(node.art, CardFace)]


@pytest.mark.parametrize(
    ("played", "moves"),
    [
        ("", ["look", "bet", "raise", "fold"]),
        ("1 look,1 bet,2 bet,3 look,3 bet", ["bet", "raise", "fold", "sideshow"]),
        ("1 bet,2 fold,3 bet", ["look", "bet", "raise", "fold", "show"]),
        ("1 bet,2 bet,3 bet," * 3 + "1 bet,2 bet,3 bet", ["look", "fold"]),
        ("1 look,1 bet,2 look,2 sideshow", ["accept", "refuse"]),
    ],
)
def test_on_a_turn_only_the_moves_that_can_be_made_show(played, moves):
    driver = Driver(paint=False)
    classic(driver, against(2), played)
    assert shown(driver) == moves and all(map(driver.can, moves))


@pytest.mark.parametrize("size", PHONES, ids=str)
def test_a_move_has_the_same_place_whenever_it_shows(size):
    driver, chance, places = Driver(size, paint=False), random.Random(1), {}
    classic(driver, against(3))
    for _step in range(150):
        for id in [] if driver.table.question else shown(driver):
            assert places.setdefault(id, driver.stage.node(id).box) == driver.stage.node(id).box
        ready = [id for id in (*MOVES, "deal-again", "continue") if driver.can(id) and id != "fold"]
        driver.click(chance.choice(ready)) if ready and not driver.stage.title else driver.wait(2)
    assert {"look", "bet", "raise", "fold", "show"} <= set(places)


def test_more_says_why_a_move_is_missing_and_offers_the_showdown_by_keyboard():
    driver = Driver(paint=False)
    classic(driver, against(2))
    driver.press("more-moves")
    assert driver.words.count("Show") >= 2 and "two" in driver.words
    driver.press("showdown")
    assert driver.table.question and not driver.stage.title


@pytest.mark.parametrize(
    ("boot", "played", "raises"),
    [
        (1000, "1 raise,2 raise,3 bet", [8000, 7000, 6000, 5000]),
        (5, "1 look,1 raise,2 bet,3 bet", [40, 30]),
        (1, "1 raise,2 raise,3 raise,1 raise,2 raise,3 bet", [64, 60, 56, 52, 48, 44, 40, 36]),
    ],
)
def test_a_raise_steps_down_in_whole_boots_and_in_a_few_presses(boot, played, raises):
    driver = Driver(paint=False)
    classic(driver, against(2), played, boot=boot)
    driver.click("more-moves")
    labels = [driver.label("raise")]
    while driver.can("less"):
        driver.click("less")
        labels.append(driver.label("raise"))
    assert labels == [f"Raise {amount}" for amount in raises]
    driver.click("raise")
    assert driver.table.moves[-1].paid == raises[-1]


def test_a_result_offers_the_next_deal_and_the_review_and_no_pot_stays():
    driver = Driver(paint=False)
    classic(driver, against(1), "1 bet,2 fold")
    offers = [id for id in ("deal-again", "review", "more-result", "fair", "share") if driver.stage.node(id)]
    assert offers == ["deal-again", "review", "more-result"]
    assert not any(node.id in ("pot.plate", "pot.label") for node in driver.stage.nodes)


def test_a_family_result_has_no_disabled_button_whose_reason_could_cover_the_next_deal():
    driver = Driver(paint=False)
    classic(driver, FAMILY, "1 fold,2 fold")
    assert driver.can("deal-again") and not [node.id for node in driver.controls if node.reason]


@pytest.mark.parametrize("size", [*PHONES, (1280, 720)], ids=str)
@pytest.mark.parametrize("rules", [{}, {"variation": JOKER}], ids=len)
def test_the_last_deals_banner_covers_neither_the_pots_figure_nor_the_joker(size, rules):
    driver = Driver(size, paint=False)
    classic(driver, against(2), "1 fold,2 fold", deals=2, **rules)
    driver.click("deal-again")
    banners = [node.box for node in driver.stage.nodes if node.id.startswith("banner") and "panel" in node.id]
    needed = [node.box for node in driver.stage.nodes if node.id in ("pot.plate", "joker.card")]
    assert needed and (banners or size in PHONES)
    assert not any(banner.overlaps(box) for banner in banners for box in needed)


@pytest.mark.parametrize("sheet", ["standings", "rules", "menu", "more-moves"])
def test_any_sheet_hides_a_peeked_hand(sheet):
    driver = Driver(paint=False)
    classic(driver, FAMILY)
    driver.click("look", "take")
    assert len(faces(driver)) == 3
    driver.click(sheet)
    assert not faces(driver)


def test_whoever_accepts_a_sideshow_with_the_device_in_hand_is_not_asked_to_take_it_again():
    driver = Driver(paint=False)
    classic(driver, FAMILY, "1 look,1 bet,2 look,2 sideshow")
    driver.click("look", "take", "accept")
    assert len(faces(driver)) == 6 and not driver.can("take")
    driver.click("continue")
    assert not faces(driver) and driver.label("take") == "I am Bina"


def test_the_coachs_mark_is_no_ring():
    driver = Driver()
    driver.click("coach", "look")
    driver.settle()
    [mark] = [node.box for node in driver.stage.nodes if isinstance(node.art, CoachMark)]
    marked = driver.surface.copy()
    band = driver.practice.band()
    driver.practice.band = lambda: band._replace(marks=())
    driver.game.changed()
    driver.settle()
    left, badge = (round(mark.x) - 2, round(mark.cy)), (round(mark.right) + 2, round(mark.y) + 5)
    assert marked.get_at(left) == driver.surface.get_at(left) and marked.get_at(
        badge
    ) != driver.surface.get_at(badge)
