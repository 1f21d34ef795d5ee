"""Real cards: the set-up, each state of the table, the picker and the ledger. Then "Who wins?"."""

from game.engine.rules import Rules
from game.engine.variations import HUKAM, VARIATIONS
from game.features.real_cards.activity import RealCards
from game.features.real_cards.evening import Evening, Lineup
from game.text.players import Player
from tests.tour import pages

NAMES = ("Asha", "किस्मत", "<b>{name}</b>", "Ravi", "Dadi", "Meenakshi", "Om", "Farah", "Gurpreet", "Tanvi")


def evening(driver, people, choices=(), **rules):
    """At its first deal, where the first person acts first."""
    players, order = tuple(Player(name=name) for name in NAMES[:people]), tuple(range(people))
    table = RealCards(driver.needs("real_cards"))
    table.store(Evening(Lineup(players, order, (), people - 1, Rules(**rules), choices)).next_deal())
    table.resume()
    driver.settle()


def enter(driver, cards):
    driver.click(*(f"card.{card}" for card in cards.split()))


def stops(driver):
    driver.click("real-cards")
    yield from pages(driver, "real-set-up")
    evening(driver, 10, tuple(VARIATIONS.values()), boot=1000, pot_limit=1024)
    yield "real-choice"
    driver.click("variation=best-of-five", "raise", "chaal", "fold", "raise", "seat6", "chaal", "chaal")
    yield "real-turn"
    driver.click("showdown")
    yield "real-question"
    driver.click("all-accept")
    yield "real-winner"
    driver.click("split", "shares0", "shares3")
    yield "real-split"
    driver.click("share-out")
    yield "real-shared"
    driver.click("players", "person3.more", "person3.leave", "person1.more")
    yield from pages(driver, "real-players")
    driver.click("close", "ledger")
    yield from pages(driver, "real-ledger")
    driver.click("close", "real-cards")
    yield "real-resume"

    evening(driver, 2, variation=HUKAM)
    driver.click("blind", "show", "enter")
    enter(driver, "5h As Ah Ah")
    yield "real-picker"
    enter(driver, "Td Qc Jc Tc")
    yield "real-verdict"
    driver.click("settle")
    yield "real-result"
    driver.click("ledger", "end", "end-evening", "close")

    driver.click("who-wins", "variation", "variation=wild")
    yield from pages(driver, "who-wins-variation")
    driver.click("variation=best-of-five", "close", "add-hand")
    enter(driver, "As Ks Qs 2d 3c Ah Kh")
    yield "who-wins"
    enter(driver, "Qh 2c 3d 9c 9d 4s 5s 7h")
    yield "who-wins-verdict"
    driver.click("close")
