"""What the review, its exercise and the odds say is so where they say it."""

import re
from random import Random

import pytest

from game.coach.verdicts import review_round
from game.engine.job import finish
from game.host.desktop import Desktop
from game.records.toml import write_record
from game.text.players import Player
from tests.coach.test_advice_agrees import allowed_in, play
from tests.driver import Driver
from tests.features.review.test_review import BLUNDER, reviewing
from tests.tour import classic

EARLY_LOOK = b'seed = 123\nactions = ["1 bet", "1 look", "2 bet", "3 bet", "1 fold"]'


def figure(driver, at):
    return float(driver.label(f"figure{at}").split()[-1].replace("−", "-"))


def test_many_small_costs_are_not_praised_or_called_luck():
    def adds_up(record):
        decisions = finish(review_round(record, 0)).decisions
        small = all(one.cost <= one.judgement.margin for one in decisions)
        return small and sum(one.cost for one in decisions) > max(
            [1, *(one.judgement.margin for one in decisions)]
        )

    random = Random(1)
    record = next(filter(adds_up, (play("takes any move allowed", random)[0] for _ in range(500))))
    driver = reviewing(write_record(record).encode())
    assert figure(driver, 1) <= -1 and "added up" in driver.words
    assert "Well played" not in driver.words and "that is luck" not in driver.words


@pytest.mark.parametrize("way_out", ["leave", "deal-again"])
def test_leaving_an_exercise_returns_to_its_step_of_the_review(way_out):
    driver = reviewing(BLUNDER)
    driver.click("decision1", "retry")
    driver.settle()
    driver.click("retry" if driver.can("retry") else "same-cards")
    driver.settle()
    driver.play_out(choices=("fold",))
    driver.click(way_out)
    driver.settle()
    assert driver.stage.title == "Review" and driver.label("status").startswith("Step 1. You chose Fold")
    driver.click("close")
    assert driver.game.stack.activity is driver.practice and not driver.game.stack.overlays


def test_an_exercise_makes_no_claim_about_the_shuffle():
    driver = reviewing(BLUNDER)
    driver.click("steps", "retry")
    driver.settle()
    driver.click("rules")
    assert "Was that fair?" not in driver.words
    driver.click("close")
    driver.play_out(choices=("fold",))
    assert driver.table.outcome and "Was that fair?" not in driver.words


def test_a_look_out_of_turn_is_not_tried_again():
    driver = reviewing(EARLY_LOOK)
    driver.click("decision1")
    assert "not your turn" in driver.stage.node("retry").reason
    driver.click("step-on", "retry")
    driver.settle()
    driver.wait(30)
    assert not driver.table.moves and driver.can("leave")


def test_the_odds_say_that_there_is_nothing_to_choose_while_a_rival_is_on_turn():
    driver = Driver(paint=False)
    driver.click("coach", "look", "bet", "odds")
    assert driver.table.turn == 1 and "nothing to choose yet" in driver.words
    assert "bars" not in driver.words and "What each move is worth" not in driver.words


def test_a_lost_expert_is_promised_again_only_to_those_who_play_against_it():
    host, asked = Desktop(), []
    host.fetch_strategy = lambda done, progress: asked.append(done(None))
    driver = Driver(host=host, paint=False)
    driver.game.opener.open_file(BLUNDER)
    driver.settle()
    driver.click("steps", "odds")
    driver.settle()
    assert "Open this again to retry" in driver.words and "Each new deal" not in driver.words
    driver.click("close", "odds")
    assert len(asked) == 2
    driver.click("close", "close", "settings", "opponents=expert", "close")
    driver.settle()
    assert "Each new deal tries again" in driver.label("notice")


def shared(driver):
    """The review of the finished round here, and in another game that is sent its record."""

    def summary(driver):
        driver.settle()
        shown = [node for node in driver.stage.nodes if node.id.startswith(("title", "figure", "decision"))]
        return [node.label for node in shown if node.label]

    copied = []
    driver.host.copy_text = lambda text, done: copied.append(text)
    driver.click("review")
    here = summary(driver)
    driver.click("share", "copy")
    return here, summary(reviewing(copied[0].encode()))


@pytest.mark.parametrize("name", ["", "Asha"])
def test_a_shared_round_opens_on_the_review_of_whoever_played_it(name):
    driver = Driver(paint=False)
    classic(driver, (Player("chacha"), Player(name=name), Player("dev")))
    driver.play_out(choices=("continue", "refuse", "raise", "look"))
    here, there = shared(driver)
    assert here == there and any("Raise" in label for label in here)


def test_the_coachs_own_moves_against_sharp_bots_get_the_same_review_from_a_record():
    driver = Driver(paint=False, seed=8)
    driver.click("coach", "settings", "opponents=sharp", "close", "new-deal")
    driver.obey()
    here, there = shared(driver)
    marks = [label for label in there if label.endswith((": Good", ": Close call", ": Mistake"))]
    assert here == there and marks and all(mark.endswith("Good") for mark in marks)


def test_the_advice_and_whatever_is_nearly_as_good_are_named_as_their_buttons_are():
    driver = Driver(paint=False, seed=20)
    driver.click("coach")
    for move in ("look", "bet", "fold"):
        driver.until(lambda: driver.can(move) and driver.game.stack.activity.screen().band.marks)  # noqa: B023
        driver.settle()
        band = driver.game.stack.activity.screen().band
        captions = [re.findall(r"\w+", node.label) for node in driver.controls if not node.reason]
        for named in (band.lead.rstrip("."), *allowed_in(band.words)):
            assert any(set(named.split()) <= set(caption) for caption in captions), named
        driver.click(move)
