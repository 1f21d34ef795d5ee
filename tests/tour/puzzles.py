"""Puzzles, My mistakes and Progress, empty and in use."""

from game.features.learn.puzzles.activity import PuzzleQuestion
from game.features.learn.puzzles.model import puzzles
from game.features.learn.puzzles.strength import next_puzzle
from game.features.progress.model import Progress, read_progress
from tests.tools import SAMPLES
from tests.tour import pages

SAMPLE = SAMPLES / "progress_v1.json"


def _part(driver, id):
    driver.game.features.open("learn")
    driver.wait(0)
    driver.click(id)


def stops(driver):
    driver.progress.change(lambda _old: Progress())
    for id in ("mistakes", "progress"):
        _part(driver, id)
        yield from pages(driver, f"{id}-new")
    driver.progress.change(lambda _old: read_progress(SAMPLE.read_text()))
    for id in ("progress", "mistakes", "puzzles"):
        _part(driver, id)
        yield from pages(driver, id)
    driver.click("theme-sideshow")
    driver.settle()
    yield "puzzle"
    driver.click("betting")
    yield from pages(driver, "puzzle-betting")
    values = driver.game.stack.activity.judgement.values
    driver.click("close", min(values, key=values.get).value)
    yield from pages(driver, "puzzle-wrong")
    driver.click("close")
    yield "puzzle-answered"
    crowded = max(puzzles().values(), key=lambda one: len(one.rivals))
    for name, puzzle in (("crowded", crowded), ("habit", next_puzzle(Progress(), "habits"))):
        PuzzleQuestion(driver.needs("learn"), puzzle, print, None).begin()
        driver.settle()
        yield f"puzzle-{name}"
        driver.click("fold" if driver.can("fold") else "accept")
        yield from pages(driver, f"puzzle-{name}-answer")
    _part(driver, "mistakes")
    driver.click("practise")
    driver.until(lambda: driver.can("fold"))
    driver.settle()
    yield "puzzle-mistake"
    driver.click("fold")
    yield from pages(driver, "puzzle-right")
    driver.progress.change(lambda _old: Progress())
