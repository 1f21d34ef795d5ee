"""The Diwali circuit, and what it wins."""

from game.features.circuit.goal import nights_of
from game.features.circuit.nights import LAMPS, NIGHTS
from game.features.match.model import new_match
from game.features.match.save import Save
from game.features.match.trophies import BESTS, FEATS
from game.features.progress.model import Progress
from tests.tour import pages


def near_the_end(driver, night, gain, mistakes=0):
    """Its last deal, with the player `gain` up and the host as much down."""
    match = new_match(night.setup, 123)
    deals, (own, host, *others) = match.setup.deals, match.chips
    history = tuple(
        (own + gain * at // deals, host - gain * at // deals, *others) for at in range(2, deals + 1)
    )
    match = match._replace(chips=history[-1], history=history)
    nights = nights_of(driver.needs("circuit"))
    nights.play(Save(match, match.dealt(), (), None, mistakes), nights.file.value)
    driver.settle()


def stops(driver):
    driver.click("circuit")
    yield from pages(driver, "circuit-new")
    for sheet in ("trophies", "looks"):
        driver.click(sheet)
        yield from pages(driver, f"{sheet}-new")
        driver.click("close")
    driver.click("next-night")
    for night in NIGHTS:
        yield from pages(driver, f"invitation-{night.id}")
        driver.click("play-night")
        yield f"night-{night.id}"
        near_the_end(driver, night, 400, night.mistakes if night is NIGHTS[1] else 0)
        if night is NIGHTS[1]:
            driver.click("standings")
            yield from pages(driver, "night-standings")
            driver.click("close", "circuit")
            yield from pages(driver, "circuit-unfinished")
            driver.click(night.id)
            yield "invitation-unfinished"
            driver.click("resume-night")
            driver.play_out(choices=("continue", "accept", "raise", "look"))
            yield "night-mistake"
        driver.play_out(choices=("continue", "refuse", "look", "fold"))
        driver.click("deal-again")
        yield from pages(driver, f"podium-{night.id}")
        driver.click("nights" if night is NIGHTS[-1] else "next-night")
    yield "circuit-done"
    lamps = tuple(f"{night.id}.{lamp}" for night in NIGHTS for lamp in LAMPS)
    won = {
        "bests": dict.fromkeys(BESTS, 1024),
        "best_hand": "Qs Js Ts",
        "feats": tuple(FEATS),
        "lamps": lamps,
    }
    driver.progress.change(lambda old: old._replace(**won))
    for sheet in ("trophies", "looks"):
        driver.click(sheet)
        yield from pages(driver, f"{sheet}-won")
        driver.click("close")
    driver.progress.change(lambda _old: Progress())
