"""What the review, its exercise and the odds say is so where they say it."""

import pytest

from game.host.desktop import Desktop
from game.text.players import Player
from tests.driver import Driver
from tests.features.review.test_review import BLUNDER, reviewing
from tests.tour import classic

EARLY_LOOK = b'seed = 123\nactions = ["1 bet", "1 look", "2 bet", "3 bet", "1 fold"]'


def figure(driver, at):
    return float(driver.label(f"figure{at}").split()[-1].replace("−", "-"))


def test_many_small_costs_are_not_praised_or_called_luck():
    driver = Driver(paint=False, seed=274)
    driver.play_out(choices=("bet",))
    driver.click("review")
    driver.settle()
    assert figure(driver, 1) < -3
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
    classic(driver, (Player("leela"), Player("dev"), Player(name=name)))
    driver.play_out(choices=("continue", "refuse", "raise", "look"))
    here, there = shared(driver)
    assert here == there and any("Raise" in label for label in here)
