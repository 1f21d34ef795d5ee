"""The coach's figures, the review, trying again, and the rounds played."""

from tests.coach.tipped import sit_at_a_tip
from tests.tour import pages

ROUND = b'seed = 123\nactions = ["1 look", "1 raise", "2 look", "2 raise", "3 fold", "1 show"]'


def stops(driver):
    driver.game.settings.choose("coach", True)
    driver.settle()
    driver.click("look", "odds")
    yield from pages(driver, "odds")
    driver.click("close", "coach")
    driver.play_out()
    driver.click("fair", "recipe")
    yield from pages(driver, "recipe")
    driver.click("close", "rounds")
    yield from pages(driver, "rounds")
    driver.game.opener.open_file(ROUND)
    yield from pages(driver, "summary")
    driver.click("steps")
    yield "review-verdict"
    driver.click("step-last")
    yield "review-end"
    driver.click("retry")
    driver.settle()
    yield "try-again"
    driver.click("fold")
    driver.play_out()
    yield "tried-again"
    driver.click("deal-again", "close")
    sit_at_a_tip(driver, "bluffs")
    yield "tip"
