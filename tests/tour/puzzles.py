"""Puzzles, My mistakes and Progress, empty and in use."""

from pathlib import Path

from game.features.progress.model import Progress, read_progress
from game.features.progress.transfer import take
from game.shell.features import open_learn
from tests.tour import pages

SAMPLE = Path(__file__).parents[1] / "session" / "progress_v1.json"


def _part(driver, id):
    open_learn(driver.game)
    driver.wait(0)
    driver.click(id)


def stops(driver):
    game = driver.game
    game.progress.change(lambda _old: Progress())
    for id in ("mistakes", "progress"):
        _part(driver, id)
        yield from pages(driver, f"{id}-new")
    game.progress.change(lambda _old: read_progress(SAMPLE.read_text()))
    for id in ("progress", "mistakes", "puzzles"):
        _part(driver, id)
        yield from pages(driver, id)
    driver.click("theme-sideshow")
    driver.settle()
    yield "puzzle"
    driver.click("betting")
    yield from pages(driver, "puzzle-betting")
    values = game.activity.judgement.values
    driver.click("close", min(values, key=values.get).value)
    yield from pages(driver, "puzzle-wrong")
    driver.click("close")
    yield "puzzle-answered"
    _part(driver, "mistakes")
    driver.click("practise")
    driver.until(lambda: driver.can("fold"))
    driver.settle()
    yield "puzzle-mistake"
    driver.click("fold")
    yield from pages(driver, "puzzle-right")
    take(game, SAMPLE.read_bytes())
    driver.wait(0)
    yield "progress-import"
    game.progress.change(lambda _old: Progress())
