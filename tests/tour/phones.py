"""The host's side of playing on phones."""

from game.features import WAYS_IN
from game.text.players import Player
from tests.tour import FAMILY, pages


def stops(driver):
    game = driver.game
    game.features.open("phones")
    game.jobs.cancel("phone-pictures")
    room = game.stack.overlays[-1].room

    def join(number, name):
        room.here.add(phone := f"{number:064x}")
        room.join(phone, Player(name=name, face=f"person{number}"))
        driver.wait(0)

    yield from pages(driver, "phones-empty")
    for number, player in enumerate(FAMILY[:3], 1):
        join(number, player.name)
    driver.click("add-person")
    yield "phones-no-phone"
    driver.click("close", "add-bot")
    yield from pages(driver, "phones-lobby")
    driver.click("start")
    driver.until(lambda: game.stack.activity.round.wanted is not None)
    yield "phones-table"
    join(4, "Farah")
    yield "phones-knock"
    room.here.remove(f"{1:064x}")
    driver.click("phones")
    yield from pages(driver, "phones-sheet")
    driver.click("waiting0")
    yield from pages(driver, "phones-latecomer")
    driver.click("let-in", "player0")
    yield from pages(driver, "phones-seat")
    driver.click("close", "close")
    yield "phones-away"
    room.here.clear()
    game.stack.changed()
    driver.until(lambda: driver.can("stand-in"))
    yield "phones-held-up"
    game.features.open("practice")
    driver.wait(0)
    game.features.call(WAYS_IN["phones"][0], "unfinished.offer_match")
    yield "phones-resume"
    room.matches.file.change(lambda _saved: None)
    room.store(room.party._replace(players=(), guests=()))
