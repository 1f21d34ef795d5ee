"""A match's rhythm, and its end."""

from game.engine.rules import Rules
from game.engine.variations import AK47, BEST_OF_FIVE, STANDARD
from game.features.match.activity import classic_matches
from game.features.match.model import Setup, new_match
from game.text.players import CHARACTERS, Player
from tests.tour import pages


def start(driver, seats, deals, seed=123, **rules):
    players = (Player(), *map(Player, CHARACTERS))[:seats]
    match = new_match(Setup(Rules(seats=seats, **rules), players, deals=deals), seed)
    classic_matches(driver.needs("match")).begin(match, driver.saved.match.value)


def stops(driver):
    for seats, variation, boot in ((4, STANDARD, 1), (2, AK47, 1), (10, BEST_OF_FIVE, 1000)):
        start(driver, seats, 5, variation=variation, boot=boot)
        for deal in range(5):
            if deal == 4:
                yield f"last-deal-{seats}-seats"
            driver.play_out(choices=("continue", "accept", "showdown", "show", "bet", "look"))
            if driver.game.stack.activity.screen().banner:
                yield f"news-{seats}-seats-{'abcde'[deal]}"
            driver.click("deal-again")
        yield from pages(driver, f"podium-{seats}-seats")
        driver.click("finish")
