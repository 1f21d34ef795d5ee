"""The match set-up and the house rules, through real input events."""

import random

import pygame
import pytest

from game.engine.record import Record
from game.engine.rules import RANGES, Rules
from game.engine.shuffle import deal
from game.engine.variations import AK47, MUFLIS, STANDARD, VARIATIONS, WILD
from game.features.match.levels import LEVELS, at_level, level_of
from game.host.desktop import Desktop
from game.records.toml import write_record
from game.text.hands import variation_rule
from game.text.players import CHARACTERS, FACES, Player, face_of, names_of
from game.ui.art import Portrait
from tests.driver import Driver
from tests.tour import actions

PHONE = (360, 640)


def opened(*ids, size=(1280, 720), **launch):
    driver = Driver(size, paint=False, **launch)
    driver.click(*ids)
    return driver


def retype(driver, id, text):
    """A letter at a time, as fingers do."""
    driver.click(f"{id}.field")
    for _letter in driver.stage.node(f"{id}.field").value:
        driver.key(pygame.K_BACKSPACE)
    for letter in text:
        driver.type(letter)


def faces(driver):
    return {node.art.face for node in driver.stage.nodes if isinstance(node.art, Portrait)}


@pytest.mark.parametrize("place", ["classic", "real-cards"])
def test_every_house_rule_reaches_the_table_and_is_remembered(place):
    driver = opened(place, "house-rules", "variation=wild", "wild=3", "wild=14", size=PHONE)
    driver.click("with=muflis", "page=betting")
    retype(driver, "boot", "7")
    retype(driver, "chaal_limit", "12")
    driver.click("stack.less", "pot_limit.more", "blind_limit.less", "page=table", "sideshow_refusals=1")
    driver.click("sideshow=False", "a23=lowest", "show_blind=True", "show_tie=split", "winner_deals=True")
    assert driver.label("page=betting") == "Stakes: 5 changed"
    driver.click("close")
    summary = driver.label("house-rules")
    assert "Muflis + Wild ranks · Boot 7 · Chaal up to 84" in summary and "9 more changes" in summary
    again = opened(place)
    assert again.label("house-rules") == summary
    again.click("start")
    rules = Rules("classic", 4, 7, 512, 3, False, "lowest", VARIATIONS["muflis + wild"], 500, True, "split")
    rules = rules._replace(wild=(6, 9, 14), chaal_limit=12, sideshow_refusals=1, winner_deals=True)
    assert again.table.rules == rules
    again = opened("resume")
    assert again.table.rules == rules
    again.click("rules")
    assert ("With real cards" in again.words) == (place == "real-cards")


@pytest.mark.parametrize(
    ("key", "typed"),
    [
        ("boot", "5000"),
        ("boot", "0"),
        ("boot", ""),
        ("stack", "19"),
        ("pot_limit", "64x"),
        ("blind_limit", "11"),
    ],
)
def test_a_number_out_of_range_is_refused_and_changes_nothing(key, typed):
    driver = opened("classic", "house-rules", "page=betting")
    retype(driver, key, typed)
    allowed, usual = RANGES[key], getattr(Rules(), key)
    assert driver.label(f"{key}.note") == f"{allowed[0]} to {allowed[-1]} only. Still {usual}."
    driver.click("close", "start")
    assert driver.table.rules == Rules(seats=4)


def test_there_are_always_one_to_four_wild_ranks_and_something_for_the_dealer_to_choose():
    driver = opened("classic", "house-rules", "variation=wild", "wild=2", "wild=4")
    assert "one to four" in driver.label("reason") and driver.saved.setup.rules.wild == (2, 3, 6, 9)
    driver.click("wild=2", "wild=3", "wild=6", "wild=9", "dealers-choice=True")
    driver.click(*(f"choice={name}" for name in list(VARIATIONS)[:7]))
    setup = opened().saved.setup
    assert setup.rules.wild == (9,) and len(setup.choices) == 1


def test_a_slip_on_the_usual_rules_or_on_dealers_choice_can_be_taken_back():
    driver = opened("classic", "house-rules", "page=betting", "boot.more", "page=game")
    driver.click("dealers-choice=True", "choice=hukam")
    own = driver.saved.setup
    driver.click("reset")
    assert (driver.saved.setup.rules, driver.saved.setup.choices) == (Rules(seats=4), ())
    driver.click("reset", "dealers-choice=False", "dealers-choice=True")
    assert driver.saved.setup == own


def test_dealers_draw_only_from_the_ticked_list_and_its_wild_ranks_outlive_a_restart():
    driver = opened("classic", "player0.kind", "house-rules", "deals=0", "dealers-choice=True", "choice=wild")
    driver.click("wild=13", *(f"choice={name}" for name in list(VARIATIONS)[:7] if name != "ak47"))
    driver.click("close", "start")
    drawn = set()
    for _deal in range(8):
        driver = opened("resume")
        drawn.add((driver.table.rules.variation, driver.table.rules.wild))
        driver.click("skip")
        driver.settle()
        driver.game.stack.activity._deal_next()
    assert drawn == {(AK47, (3, 6, 9, 13)), (WILD, (3, 6, 9, 13))}


def test_two_to_ten_seats_by_keyboard_alone():
    driver = Driver(PHONE, paint=False)
    driver.press("classic", "player3.remove", "player1.remove", "player0.remove")
    assert "It takes two" in driver.label("reason")
    driver.press("add-person")
    driver.type("Asha")
    driver.press(*["add-bot"] * 7)
    assert not driver.can("add-bot") and driver.stage.focus != "start"
    driver.press("player0.kind", "start")
    players = driver.game.stack.activity.round.players
    assert len(set(players)) == driver.table.rules.seats == 10 and players[2].name == "Asha"


@pytest.mark.parametrize(("place", "id"), [("classic", "player"), ("real-cards", "person")])
def test_a_chosen_face_is_nobody_elses_and_is_worn_at_the_table(place, id):
    driver = opened(place, *(["player1.kind"] if place == "classic" else []), f"{id}0.face", "face=person14")
    retype(driver, f"{id}0", "Gurpreet")
    driver.click(f"{id}1.face", "face=person14")
    assert "taken: Gurpreet" in driver.label("reason")
    driver.click("face=person9", "start")
    assert {"person14", "person9"} <= faces(opened("resume"))


def test_no_two_people_have_one_face():
    chance = random.Random(1)
    for _table in range(300):
        chosen = chance.sample(list(FACES), chance.randint(2, 10))
        players = tuple(Player(face=chance.choice((face, ""))) for face in chosen)
        assert len({face_of(players, seat) for seat in range(len(players))}) == len(players)


def test_a_bot_that_is_already_seated_changes_places():
    driver = opened("classic", "player1.bot", "face=chacha", "player2.bot", "face=gopal")
    assert [player.bot for player in driver.saved.setup.players] == [None, "chacha", "gopal", "kabir"]


def test_a_level_is_one_press_keeps_the_people_and_lasts_as_bots_are_added():
    def chosen():
        return [node.label for node in driver.controls if node.id.startswith("level=") and node.selected]

    driver = opened("classic")
    assert chosen() == ["Medium bots"]
    retype(driver, "player0", "Asha")
    driver.click("player2.kind", "level=hard", "add-bot")
    driver = opened("classic")
    assert chosen() == ["Hard bots"]
    driver.click("start")
    seated = names_of(driver.game.stack.activity.round.players).seats
    assert seated == ("Asha", "Master", "Player 3", "Gopal", "Leela")
    driver.click("classic", "level=easy")
    assert chosen() == ["Easy bots"] and "Master" not in driver.label("player1.bot")
    driver.click("player1.bot", "face=master")
    assert not chosen()
    driver.click("player1.kind", "player3.kind", "player4.kind", "level=hard")
    assert driver.label("reason") == "Add a bot first."


@pytest.mark.parametrize("level", LEVELS)
def test_each_level_fills_a_table_of_ten_bots_with_no_two_alike(level):
    bots = at_level((Player("kabir"),) * 10, level)
    assert len({player.bot for player in bots} & set(CHARACTERS)) == 10 and level_of(bots) == level


def test_a_slip_loses_no_name_and_moves_no_face():
    driver = opened("classic", "player1.kind")
    retype(driver, "player0", "Asha")
    driver.click("player0.kind", "player0.kind", "player0.remove")
    assert face_of(driver.saved.setup.players, 0) == "person2"
    driver.click("back0")
    assert names_of(driver.saved.setup.players).seats == ("Asha", "Player 2", "Leela", "Chacha")


@pytest.mark.parametrize(
    ("slips", "way_back"),
    [
        (("player0.kind", "player0.bot", "face=gopal"), "player0.kind"),
        (("player0.kind", "player0.bot", "face=leela"), "player0.kind"),
        (("player0.kind", "player0.remove"), "back0"),
        (("player0.remove", "close", "classic"), "back0"),
    ],
    ids=str,
)
def test_a_name_can_be_brought_back_after_any_slip_and_a_restart(slips, way_back):
    driver = opened("classic", "player0.face", "face=person14")
    retype(driver, "player0", "Asha")
    driver.click(*slips)
    assert opened("classic", way_back).saved.setup.players[0] == Player(None, "Asha", "person14")


def test_a_dealer_who_picks_nothing_deals_a_ticked_variation():
    driver = opened("classic", "player1.kind", "player2.kind", "player3.kind", "house-rules")
    driver.click("dealers-choice=True", "choice=standard", "close", "start", "deal")
    assert driver.table.rules.variation is MUFLIS and "chose Muflis" in driver.words


def test_namesakes_are_numbered_and_a_new_bot_is_not_one():
    driver = opened("classic")
    retype(driver, "player0", "dev")
    driver.click("add-bot")
    assert driver.saved.setup.players[4] == Player("zoya") and "alike" not in driver.words
    retype(driver, "player0", "leela")
    assert "the table says: leela 1, Leela 3." in driver.words


def test_a_saved_match_leads_and_is_replaced_only_on_a_second_word():
    saved = opened("classic", "start").saved.match.value
    driver = opened("close", "classic")
    assert driver.stage.focus == "resume"
    driver.click("house-rules", "variation=muflis", "close", "start")
    driver.key(pygame.K_ESCAPE)
    assert opened().saved.match.value == saved
    driver.click("start", "replace")
    assert opened().saved.match.value.record.rules.variation is MUFLIS


@pytest.mark.parametrize("place", ["classic", "real-cards"])
@pytest.mark.parametrize("keeps", [True, False])
def test_the_set_up_says_when_nothing_is_kept(place, keeps):
    host = Desktop()
    host.keeps_files = keeps
    assert ("Nothing is saved here" in opened(place, host=host).words) is not keeps


def test_a_face_chosen_for_a_seat_that_another_window_has_removed_changes_nothing():
    driver = opened("classic", "player3.kind", "player3.face")
    setup = opened("classic", "player3.remove").saved.setup
    driver.game.refresh()
    driver.click("face=person9")
    assert opened().saved.setup == setup


@pytest.mark.parametrize("seats", range(7, 11))
def test_a_record_of_many_seats_opens_in_the_review(seats):
    driver, rules = opened(), Rules(seats=seats)
    folds = actions(",".join(f"{seat} fold" for seat in range(1, seats)))
    driver.game.opener.open_file(
        write_record(Record(rules, deal(rules, 5, seats - 1), seats - 1, None, folds)).encode()
    )
    driver.settle()
    driver.click("steps")
    assert faces(driver) == {"person1", *list(CHARACTERS)[: seats - 1]}


@pytest.mark.slow
@pytest.mark.parametrize("variation", [one for one in VARIATIONS.values() if one is not STANDARD], ids=str)
def test_the_coach_the_guide_the_rules_and_the_lesson_follow_the_variation(variation):
    host, guides = Desktop(), []
    host.open_guide = lambda rules, _failed: guides.append(rules)
    driver = opened("classic", "house-rules", f"variation={variation}", "close", "start", host=host)
    driver.until(lambda: driver.game.stack.activity.round.wanted is not None)
    driver.click("look", "coach")
    driver.settle()
    assert driver.can("odds")
    driver.click("guide", "rules")
    assert guides == [Rules(seats=4, variation=variation)] and variation_rule(variation) in driver.words
    driver.click("lesson")
    assert driver.table.rules.variation is variation and variation_rule(variation) in driver.words
