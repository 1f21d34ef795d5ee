"""The Diwali circuit, a match's end, and what they win, through real input."""

import errno
import os

import pygame
import pytest

from game.engine.shuffle import deal
from game.features.circuit.nights import DEALS, NIGHTS, Target, read_night
from game.host.folder import FolderStore
from game.text.race import signed
from tests.driver import Driver
from tests.tools import SAMPLES
from tests.tour import FAMILY, actions, against, classic
from tests.tour.circuit import near_the_end
from tests.tour.podium import start

FOLD = ("continue", "refuse", "look", "fold")
SAMPLE = (SAMPLES / "night_v2.json").read_text()
FIRST, SECOND = NIGHTS[:2]


def on_the_first_night(**launch):
    driver = Driver(paint=False, table="circuit", **launch)
    driver.click("next-night", "play-night")
    return driver


def stored_progress():
    return Driver(paint=False).progress.value


def test_a_nights_deals_are_listed_under_its_name():
    driver = on_the_first_night()
    driver.play_out(choices=FOLD)
    driver.click("rounds")
    assert "Deal 1 · Dhanteras" in driver.words and "Classic table" not in driver.words


def test_a_nights_deal_is_reviewed_and_tried_again_in_its_own_room():
    driver = on_the_first_night()
    driver.play_out(choices=FOLD)
    for controls in (("review", "steps"), ("retry",)):
        driver.click(*controls)
        driver.settle()
        assert [node.art.room for node in driver.stage.scenes[-1].nodes if node.id == "backdrop"] == [
            FIRST.id
        ]
    assert driver.can("leave")


@pytest.mark.slow
def test_obeying_the_coach_all_night_makes_no_mistake_and_opens_the_next(home):
    driver = on_the_first_night()
    driver.click("coach", "use-coach")
    for number in range(DEALS):
        record = driver.game.stack.activity.record
        assert record.deal == deal(record.rules, 123 + number, record.dealer)  # never arranged
        driver.obey()
        driver.click("deal-again")
    assert "Mistakes: 0." in driver.words and "Chhoti Diwali is open" in driver.words
    assert "goal" in FIRST.lit(stored_progress()) and "decisions" not in FIRST.lit(stored_progress())
    driver.click("next-night", "play-night")
    assert driver.game.stack.activity.goal.night is SECOND


@pytest.mark.parametrize(
    ("gain", "mistakes", "lit"),
    [
        (400, 0, ("goal", "decisions", "flourish")),
        (400, 9, ("goal", "flourish")),
        (-400, 0, ("decisions",)),
        (-400, 9, ()),
    ],
)
def test_lamps_open_the_next_night_then_a_back_then_a_cloth(gain, mistakes, lit):
    driver = Driver(paint=False)
    near_the_end(driver, FIRST, gain, mistakes)
    driver.play_out(choices=FOLD)
    driver.click("deal-again")
    assert ("One more lamp" in driver.words) == (len(lit) in (1, 2))
    again = Driver(paint=False, table="circuit")
    assert FIRST.lit(again.progress.value) == lit
    assert [again.can(night.id) for night in NIGHTS] == [True, bool(lit), False, False, False]
    again.click("looks")
    assert (again.can("card_back=dhanteras"), again.can("cloth=dhanteras")) == (len(lit) >= 2, len(lit) == 3)


@pytest.mark.parametrize(
    ("goal", "met", "missed"),
    [
        (Target(place=2), (1, 5, 0, -6), (0, 5, 1, -6)),
        (Target(gain=40), (40, 60, -100), (39, 0, -39)),
        (Target(beat_host=True), (-1, -2, 3), (1, 1, -2)),
    ],
)
def test_each_kind_of_goal_at_its_edge(goal, met, missed):
    assert goal.met(met) and not goal.met(missed)


@pytest.mark.parametrize("key", ["card_back", "cloth"])
def test_a_prize_changes_the_practice_table_and_outlives_the_game(key):
    def picture():
        driver = Driver(reduced_motion=True)
        return pygame.image.tobytes(driver.surface, "RGB")

    driver = Driver(paint=False)
    near_the_end(driver, FIRST, 400)
    driver.play_out(choices=FOLD)
    driver.click("deal-again", "next-night", "close")
    usual = picture()
    assert picture() == usual
    driver.click("looks", f"{key}=dhanteras")
    assert picture() != usual


def test_a_night_is_left_and_resumed_without_touching_the_family_match(home):
    driver = Driver(paint=False)
    classic(driver, FAMILY, "1 bet")
    family = (home / "match.json").read_bytes()
    driver.click("circuit", "next-night", "play-night")
    driver.play_out(choices=FOLD)
    driver.click("deal-again", "look")
    again = Driver(paint=False, table="circuit")
    again.click("resume-night")
    assert again.table == driver.table and "Deal 2 of 20" in again.words
    near_the_end(again, FIRST, 400)
    again.play_out(choices=FOLD)
    again.click("deal-again", "next-night")
    assert (home / "match.json").read_bytes() == family and not (home / "night.json").exists()


def test_starting_afresh_asks_first_and_enter_keeps_the_night(home):
    on_the_first_night().play_out(choices=FOLD)
    before = (home / "night.json").read_text()
    driver = Driver(paint=False)
    driver.press("dhanteras", "play-night")
    driver.stage.now += 30
    assert "Give up the unfinished night?" in driver.words
    driver.key(pygame.K_RETURN)
    assert (home / "night.json").read_text() == before and driver.can("resume-night")


def test_ending_a_night_early_lights_nothing():
    driver = Driver(paint=False)
    near_the_end(driver, FIRST, 400)
    driver.click("standings", "end", "end-match")
    assert driver.stage.title == "Dhanteras: ended early" and not stored_progress().lamps
    assert "number 1" not in driver.words and not [node for node in driver.stage.nodes if "crown" in node.id]


def test_lamps_that_could_not_be_stored_are_stored_once_the_disk_has_room(monkeypatch):
    def full(_file):
        raise OSError(errno.ENOSPC, "No space left on device")

    driver = Driver(paint=False)
    near_the_end(driver, FIRST, 400)
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        driver.play_out(choices=FOLD)
        assert driver.game.surroundings().warning == "Not saving"
    driver.game.refresh()
    assert len(stored_progress().lamps) == 3


@pytest.mark.parametrize("then", [(), ("next-night",), ("next-night", "play-night"), ("rematch",)], ids=str)
def test_lamps_outlive_a_restart_when_only_the_progress_could_not_be_written(monkeypatch, then):
    def all_but_progress(store, name, text):
        if name == "progress.json":
            raise OSError(errno.ENOSPC, "No space left on device")
        write(store, name, text)

    driver, write = Driver(paint=False), FolderStore.write
    near_the_end(driver, FIRST, 400)
    with monkeypatch.context() as disk:
        disk.setattr(FolderStore, "write", all_but_progress)
        driver.play_out(choices=FOLD)
        driver.click("deal-again", *then)
    assert "Lamps lit: 3 of 15." in Driver(paint=False).words and len(stored_progress().lamps) == 3


@pytest.mark.parametrize("night", [FIRST, NIGHTS[-1]], ids=lambda night: night.id)
def test_a_prize_names_a_button_that_is_there(night):
    driver = Driver(paint=False)
    near_the_end(driver, night, 900)
    driver.play_out(choices=FOLD)
    driver.click("deal-again")
    assert "Choose it in Cards and cloths." in driver.words and driver.label("looks") == "Cards and cloths"
    driver.click("looks", f"card_back={night.id}", "close")
    assert driver.game.settings.stored.card_back == night.id and "lamps lit!" in driver.stage.title


def test_the_lamp_for_decisions_is_earned_without_the_coach():
    driver = Driver(paint=False)
    driver.click("coach")  # left on from another table: that must not cost the lamp
    near_the_end(driver, FIRST, 400)
    assert not driver.game.stack.activity.screen().band and not driver.stage.node("coach").selected
    driver.click("coach")
    assert "without the coach" in driver.words and driver.stage.focus == "close"
    driver.click("use-coach")
    assert driver.game.stack.activity.screen().band
    driver.click("coach")
    driver = Driver(paint=False)  # turning it off and restarting does not win the lamp back
    driver.click("resume-night")
    driver.play_out(choices=FOLD)
    driver.click("deal-again")
    assert FIRST.lit(stored_progress()) == ("goal", "flourish") and "The coach was on." in driver.words


def test_a_lamp_that_is_lit_stays_lit_and_then_the_coach_is_free():
    driver = Driver(paint=False)
    driver.progress.change(lambda old: old._replace(lamps=("dhanteras.decisions",)))
    near_the_end(driver, FIRST, -400)
    driver.click("coach")
    assert driver.game.stack.activity.screen().band
    driver.play_out(choices=FOLD)
    assert FIRST.lit(stored_progress()) == ("decisions",)


def test_the_stored_night_opens_whole(home):
    (home / "night.json").write_text(SAMPLE)
    driver = Driver(paint=False)
    driver.click("resume-night", "standings")
    assert (
        driver.game.stack.activity.goal.night is SECOND
        and "Deal 2 of 20" in driver.game.stack.activity.occasion()
    )
    assert read_night(SAMPLE).mistakes == 2 and "Mistakes: 2." in driver.words


def test_a_version_3_night_opens_whole():
    save = read_night((SAMPLES / "night_v3.json").read_text())
    assert (save.number, len(save.kept), save.coached, save.lamps) == (2, 1, True, ("dhanteras.goal",))


def test_a_family_match_in_the_nights_file_is_set_aside(home):
    classic(Driver(paint=False), FAMILY)
    (home / "match.json").rename(home / "night.json")
    assert "night.json is damaged" in Driver(paint=False).words


def test_the_podium_tells_what_happened_and_rematch_deals_new_cards():
    driver, tables = Driver(paint=False), []
    start(driver, 4, 5)
    first = driver.game.stack.activity.record.deal
    for _deal in range(5):
        assert not driver.game.stack.overlays  # one press a deal, and no standings between
        driver.play_out()
        tables.append(driver.table)
        driver.click("deal-again")
    pots = [table.pot for table in tables]
    assert (
        f"Biggest pot: {max(pots)}" in driver.words and f"in deal {pots.index(max(pots)) + 1}" in driver.words
    )
    assert all(signed(chips - 1000) in driver.words for chips in tables[-1].chips)
    driver.click("rematch")
    assert "Deal 1 of 5" in driver.words and driver.game.stack.activity.record.deal.hands != first.hands


@pytest.mark.parametrize(("ending", "news"), [("2 fold", True), ("2 bet,1 fold", False)])
def test_a_new_best_is_celebrated_only_in_a_deal_that_was_won(ending, news):
    driver = Driver(paint=False)
    driver.progress.change(lambda old: old._replace(bests={"blind": 1}))
    classic(driver, against(1))
    for action in actions(f"1 bet,2 bet,1 bet,{ending}"):
        driver.game.stack.activity.round.play(action)
    driver.game.runner._tell_of_move()
    driver.settle()
    assert stored_progress().bests["blind"] == 2 and ("New best" in driver.words) == news


def test_a_best_is_kept_from_one_person_against_bots_and_from_no_other_table(home):
    driver = Driver(paint=False)
    driver.play_out()
    classic(driver, FAMILY[:2], "1 bet")
    driver.click("fold")
    assert driver.table.outcome and not (home / "progress.json").exists()
    classic(driver, against(1), "1 raise,2 bet")
    driver.click("show")
    assert stored_progress().bests["blind"] == 4
    driver.click("circuit", "trophies")
    assert "4 chips" in driver.words
