"""The two tables, and the sheets over them."""

from game.engine.cards import cards
from game.engine.record import Record
from game.engine.rules import PRACTICE, Rules
from game.engine.shuffle import Deal
from game.engine.variations import (
    AK47,
    BEST_OF_FOUR,
    JOKER,
    VARIATIONS,
)
from game.features.match.activity import classic_matches
from game.features.match.model import Setup, new_match
from game.play.round import Round
from game.play.table_fields import DEALERS_CHOICES
from tests.tour import FAMILY, actions, against, classic, pages


def practice(driver):
    yield "table"
    driver.click("menu")
    yield from pages(driver, "menu")
    driver.click("close")
    driver.click("coach", "look")
    driver.settle()
    yield "coach"
    driver.click("coach", "raise")
    yield "waiting"
    driver.play_out()
    yield "result"
    driver.click("more-result")
    yield "more-result"
    driver.click("close")
    for sheet in ("fair", "share", "rules", "settings"):
        driver.click(sheet)
        yield from pages(driver, sheet)
        driver.click("close")
    driver.game.opener.open_link("round=cut")
    yield "notice"
    driver.click("settings")
    yield from pages(driver, "settings-notice")
    driver.click("close", "dismiss", "deal-again", "look", "fold")
    yield "folded"
    hands = Deal(tuple(map(cards, ("Kc 9d 4s", "Kd 9h 4c", "Kh 9s 4d"))))
    tie = Record(PRACTICE, hands, 2, None, actions("1 raise,2 raise,3 raise,1 raise,2 raise"))
    driver.practice.put_on_table(Round(tie, driver.practice.round.info))
    driver.game.stack.start(driver.practice)
    yield "split"
    driver.click("deal-again")


def matches(driver):
    classic(driver, against(2), "1 look,1 raise,2 raise,3 look,3 bet", boot=1000)
    yield "sideshow-offered"
    driver.click("more-moves")
    yield from pages(driver, "more-moves")
    driver.click("close", "practice", "menu")
    yield from pages(driver, "menu-unfinished")
    driver.click("close")
    for bots in range(1, 5):
        classic(driver, against(bots), "1 look", variation=list(VARIATIONS.values())[bots + 1])
        yield f"classic-{bots + 1}"
    classic(driver, against(5), "1 look,1 raise,2 raise,3 look,3 bet,4 fold", boot=10, variation=JOKER)
    driver.click("coach")
    driver.settle()
    yield "six-coach"
    driver.click("coach", "rules")
    yield from pages(driver, "classic-rules")
    driver.click("close")
    agreed = "1 showdown," + ",".join(f"{seat} accept" for seat in range(2, 7))
    for variation in (AK47, BEST_OF_FOUR):
        classic(driver, against(5), agreed, boot=10, variation=variation)
        yield f"six-{variation}"
    driver.click("review")
    driver.settle()
    driver.click("steps", "step-last")
    yield "six-review"
    driver.click("close")
    for _deal in range(2):
        driver.click("deal-again")
        driver.play_out()
    driver.click("standings")
    yield from pages(driver, "standings")
    driver.click("players", "member1.leave", "add-person", "member0.bot")
    yield from pages(driver, "join-or-leave")
    driver.click("close", "next-deal")
    yield "bot-plays-for-a-person"
    driver.click("standings", "end")
    yield "confirm"
    driver.click("end-match")
    yield "final"
    driver.click("finish")


def family(driver):
    classic(driver, FAMILY, "1 look,1 bet,2 look")
    yield "open-table"
    driver.click("look")
    yield "hand-over"
    driver.click("take", "sideshow")
    yield "asked"
    driver.click("accept", "take")
    yield "sideshow"
    classic_matches(driver.needs("match")).begin(
        new_match(Setup(Rules(seats=5), FAMILY, DEALERS_CHOICES), 1)._replace(dealer=0), None
    )
    yield "dealers-choice"
    driver.game.stack.close_all()


def stops(driver):
    for part in (practice, matches, family):
        yield from part(driver)
