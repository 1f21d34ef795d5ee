"""The limits and joined variations on the screen, through real input events."""

import json

import pytest

from game.bots import standing
from game.engine.rules import Rules
from game.engine.variations import VARIATIONS, every_variation
from game.play.table_fields import read_rules, rules_fields
from tests.driver import Driver

PHONE = (360, 640)
TWO_BOTS_OFF = ("classic", "player3.remove", "player2.remove")


def opened(*ids, size=PHONE):
    driver = Driver(size, paint=False)
    driver.click(*ids)
    return driver


def people(*house_rules):
    """Three people at the Classic table."""
    seats = ("player3.remove", "player1.kind", "player2.kind")
    return opened("classic", *seats, "house-rules", *house_rules, "close", "start")


def why_not(driver, id):
    """The real-cards table dims a barred move. The Classic table leaves it out, and its note says why."""
    node = driver.stage.node(id)
    return node.reason if node else driver.label("note")


def test_a_named_variation_is_one_press_and_each_joined_one_at_most_three():
    driver = opened("classic", "house-rules", size=(1280, 720))
    for name, variation in every_variation().items():
        parts = name.split(" + ")
        first = next((part for part in parts if VARIATIONS[part].wilds), parts[0])
        for id in (f"variation={first}", *(f"with={part}" for part in parts if part != first)):
            driver.stage.node(id).intent()
            driver.game.stack.changed()
        assert driver.saved.setup.rules.variation is variation
        assert driver.label("example").count("(wild") + driver.label("example").count("(spare") >= bool(
            variation.wilds
        )


def test_what_cannot_be_joined_gives_way_or_says_why():
    driver = opened("classic", "house-rules", "variation=ak47", "with=best-of-four", "with=best-of-five")
    assert driver.label("variation.name") == "AK47 + Best of five"
    driver.click("with=best-of-five")
    assert driver.label("variation.name") == "AK47"
    driver.click("variation=999", "with=muflis")
    assert (
        driver.label("reason") == "999 is played alone." and driver.saved.setup.rules.variation.name == "999"
    )


def test_the_tabs_stay_where_they_are():
    for size in (PHONE, (390, 844), (768, 1024), (1280, 720)):
        driver = opened("classic", "house-rules", size=size)
        places = set()
        for page in ("betting", "table", "game"):
            driver.click(f"page={page}")
            places.add(driver.centre("page=game"))
        assert len(places) == 1, size


def test_an_odd_chaal_limit_is_refused_and_changes_nothing():
    driver = opened("classic", "house-rules", "page=betting", "chaal_limit.field")
    driver.type("7")
    assert driver.label("chaal_limit.note") == "Even numbers to 1024 only. Still 0."
    assert driver.saved.setup.rules.chaal_limit == 0


def test_the_dealer_can_be_given_joined_variations_and_deals_only_a_ticked_one():
    driver = opened(*TWO_BOTS_OFF, "player1.kind", "house-rules", "dealers-choice=True", "join", "with=ak47")
    assert not driver.can("add-choice")
    driver.click("with=joker", "with=muflis", "add-choice", "choice=muflis + joker", "choice=muflis + joker")
    driver.click(*(f"choice={name}" for name in list(VARIATIONS)[:7]), "close", "start", "deal")
    assert driver.table.rules.variation.name == "muflis + joker"
    driver.click("fold")
    driver.settle()
    assert opened("resume").saved.setup.choices == (VARIATIONS["muflis + joker"],)


def test_the_dealers_list_has_room_for_four_joined_variations_and_none_twice():
    driver = opened("real-cards", "house-rules", "dealers-choice=True")
    for wilds in ("ak47", "joker", "hukam"):
        driver.click("join", "with=muflis", f"with={wilds}", "add-choice")
    driver.click("join", "with=muflis", "with=ak47")
    assert not driver.can("add-choice")
    driver.click("with=best-of-four", "add-choice")
    assert not driver.can("join")
    driver.click("close", "start", "variation=muflis + ak47 + best-of-four")
    assert opened("resume").table.rules.variation.name == "muflis + ak47 + best-of-four"


def test_a_match_in_a_joined_variation_resumes_after_a_show():
    driver = opened(
        *TWO_BOTS_OFF, "player1.kind", "house-rules", "variation=ak47", "with=best-of-four", "close"
    )
    driver.click("start", "show")
    driver.settle()
    driver.click("deal-again")
    assert opened("resume").table.rules.variation.name == "ak47 + best-of-four"


@pytest.mark.parametrize("place", ["classic", "real-cards"])
def test_at_the_chaal_limit_raise_is_barred_and_the_table_says_why(place):
    limit = ("page=betting", "chaal_limit.more", "chaal_limit.more")
    driver = people(*limit) if place == "classic" else opened(place, "house-rules", *limit, "close", "start")
    assert "Chaal up to 4" in driver.label("strip1")
    driver.click("raise")
    driver.settle()
    assert why_not(driver, "raise") == "The chaal is at its limit of 4, so nobody can raise."


@pytest.mark.parametrize("place", ["classic", "real-cards"])
def test_with_no_refusal_left_refuse_is_barred_and_the_table_says_why(place):
    never = ("page=table", "sideshow_refusals=0")
    driver = people(*never) if place == "classic" else opened(place, "house-rules", *never, "close", "start")
    for _seat in driver.table.active:
        driver.click(*(("look", "take", "bet") if place == "classic" else ("chaal",)))
        driver.settle()
    driver.click("sideshow")
    driver.settle()
    assert why_not(driver, "refuse") == "At this table a sideshow cannot be refused."
    assert driver.can("accept")


def test_a_joined_variation_offers_the_lesson_of_each_part():
    driver = opened("classic", "house-rules", "variation=ak47", "with=muflis", "close", "start")
    assert "Muflis · A, K, 4 and 7 are wild" in driver.label("strip1")
    driver.click("rules", "lesson", "lesson=ak47")
    driver.settle()
    assert driver.table.rules.variation.name == "ak47" and not driver.stage.node("lesson=ak47")


def test_rules_stored_before_the_limits_open_as_usual_and_bad_values_do_not():
    fields = json.loads(json.dumps(rules_fields(Rules(boot=2), ())))
    old = {
        key: value
        for key, value in fields.items()
        if key not in ("chaal_limit", "sideshow_refusals", "winner_deals")
    }
    assert len(old) == len(fields) - 3 and read_rules(old) == (Rules(boot=2), ())
    for bad in (
        {"chaal_limit": 7},
        {"sideshow_refusals": True},
        {"winner_deals": 1},
        {"variation": "999 + muflis"},
    ):
        with pytest.raises(ValueError, match="not as this game writes it"):
            read_rules(fields | bad)


def test_the_ladder_for_the_familys_wild_ranks_is_made_in_slices_before_any_bot_needs_it(monkeypatch):
    monkeypatch.setattr(standing, "_MADE", {})
    monkeypatch.setattr(standing, "finish", lambda _job: pytest.fail("a frame had to wait for the ladder"))
    driver = opened("classic", "house-rules", "variation=wild", "with=best-of-five", "close", "start")
    driver.let_it_think()
    driver.play_out(choices=("continue", "accept", "bet", "look"))
    assert any(move.seen and move.action.seat for move in driver.table.moves)
