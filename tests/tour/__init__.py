"""Every screen of the game, reached by playing.

Each module here has `stops(driver)`, which begins at the Practice table and yields a name at each screen.
"""

import pkgutil
from importlib import import_module
from itertools import count

import pygame

from game.engine.record import Record
from game.engine.rules import Rules
from game.engine.shuffle import deal
from game.features.match.model import Setup, new_match
from game.features.match.save import Save
from game.records.typed import read_action
from game.text.players import CHARACTERS, Player

FAMILY = (Player(name="Asha"), Player(name="किस्मत"), Player(name="<b>{name}</b>"), Player(), Player("nani"))


def actions(text):
    return tuple(map(read_action, text.split(","))) if text else ()


def pages(driver, name):
    """A stop for each screenful of a sheet."""
    driver.settle()
    driver.wheel(-1000 if driver.scroll.offset else 0)
    yield name
    for page in count(2):
        if driver.scroll.offset == driver.scroll.limit:
            return
        driver.key(pygame.K_PAGEDOWN)
        yield f"{name}-{page}"


def classic(driver, players, played="", deals=10, **rules):
    """A match whose first round has got as far as `played`."""
    rules = Rules(seats=len(players), **rules)
    match = new_match(Setup(rules, players, deals=deals), 123)._replace(dealer=rules.seats - 1)
    record = Record(rules, deal(rules, 123, match.dealer), match.dealer, match.chips, actions(played))
    driver.start_match(Save(match, record, ()))
    driver.settle()


def against(bots):
    return (Player(), *map(Player, CHARACTERS))[: bots + 1]


PARTS = [module.name for module in pkgutil.iter_modules(__path__)]


def tour(driver, parts=PARTS):
    for part in parts:
        for name in import_module(f"tests.tour.{part}").stops(driver):
            for scene in driver.stage.visible:
                scene.motion.tweens.clear()
            driver.wait(0)
            yield name
        driver.game.notices.dismiss()
        driver.game.features.open("practice")
