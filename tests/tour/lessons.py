"""Learn's home, a lesson's kinds of step, and the drill. tests/learn lays out every step of every lesson."""

from game.features.learn.lessons.drill import start_drill
from tests.tour import pages


def stops(driver):
    driver.progress.finish_lesson("hands")
    driver.game.features.open("learn")
    yield from pages(driver, "learn")
    driver.click("chart")
    yield from pages(driver, "hands-chart")
    driver.click("close", "lessons")
    yield from pages(driver, "lessons")
    driver.click("lesson-boot")
    yield "lesson-say"
    driver.click("continue")
    yield "lesson-do"
    driver.click("fold")
    yield "lesson-wrong"
    driver.game.features.open("lesson", "variation-hukam")
    yield "lesson-compare"
    driver.click("answer1")
    driver.settle()
    yield "lesson-result"
    start_drill(driver.needs("learn"))
    yield "drill"
