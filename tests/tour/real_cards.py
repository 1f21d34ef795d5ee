"""Real cards: the set-up, each state of the table, the picker and the ledger. Then "Who wins?"."""

import pygame

from game.engine.rules import Rules
from game.engine.variations import HUKAM, VARIATIONS
from game.features.real_cards.activity import RealCards
from game.features.real_cards.evening import Evening
from game.features.real_cards.lineup import Lineup
from game.text.players import Player
from tests.tour import pages

NAMES = ("Asha", "किस्मत", "<b>{name}</b>", "Ravi", "Dadi", "Meenakshi", "Om", "Farah", "Gurpreet", "Tanvi")


def evening(driver, people, choices=(), **rules):
    """At its first deal, where the first person acts first."""
    players, order = tuple(Player(name=name) for name in NAMES[:people]), tuple(range(people))
    book = RealCards(driver.needs("real_cards")).book
    book.store(Evening(Lineup(players, order, (), people - 1, Rules(**rules), choices)).next_deal())
    book.resume()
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
    driver.click("walked-off")
    yield "real-who-left"
    driver.click("away8")
    yield "real-away"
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
    driver.click("deal1", "winner4")
    yield from pages(driver, "real-correction")
    driver.click("correct", "close", "real-cards")
    yield "real-resume"
    driver.click("resume", "next-deal", "players", "house-rules", "own.field")
    driver.type("Kiss-miss-bliss")
    driver.click("own.add", "own.field")
    driver.type("Dadi ka khel, ulta")
    driver.click("own.add")
    yield from pages(driver, "real-own-choices")
    driver.click("close", "close")
    if driver.can("variations"):  # a large window has room for them all
        driver.click("variations")
    yield from pages(driver, "real-many-choices")
    driver.click("game0", "all-blind", "showdown", "all-accept")
    yield "real-own-winner"
    driver.click("rules")
    yield from pages(driver, "real-own-rules")
    driver.click("close", "wins0", "players", "house-rules", "dealers-choice=own")
    yield from pages(driver, "real-own-game")
    driver.click("close", "close", "ledger", "end")
    yield from pages(driver, "real-podium")
    driver.click("square-up")
    yield from pages(driver, "real-square-up")
    driver.click("close")
    driver.key(pygame.K_ESCAPE)
    yield "real-ended"
    driver.click("results", "finish", "real-cards", "person2.more", "person2.leave")
    yield from pages(driver, "real-next-day")
    driver.click("evenings")
    yield from pages(driver, "real-evenings")
    driver.click("evening0")
    yield from pages(driver, "real-kept")
    driver.click("delete")
    yield "real-delete"

    evening(driver, 2, variation=HUKAM)
    driver.click("blind", "show", "enter")
    enter(driver, "5h As Ah Ah")
    yield "real-picker"
    enter(driver, "Td Qc Jc Tc")
    yield "real-verdict"
    driver.click("settle")
    yield "real-result"
    driver.click("ledger", "end", "finish")

    driver.click("who-wins", "variation", "variation=wild")
    yield from pages(driver, "who-wins-variation")
    driver.click("variation=best-of-five", "close", "add-hand")
    enter(driver, "As Ks Qs 2d 3c Ah Kh")
    yield "who-wins"
    enter(driver, "Qh 2c 3d 9c 9d 4s 5s 7h")
    yield "who-wins-verdict"
    driver.click("close")
