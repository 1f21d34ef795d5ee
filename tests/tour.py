"""Every screen of the game, reached by playing. Each stop yields its name with the screen showing."""

from game.engine.cards import cards
from game.engine.record import Record
from game.engine.rules import PRACTICE, Rules
from game.engine.shuffle import Deal, deal
from game.engine.variations import (
    AK47,
    BEST_OF_FOUR,
    JOKER,
    VARIATIONS,
)
from game.records.typed import read_action
from game.session.match import Setup, new_match
from game.session.players import CHARACTERS, PRACTICE_PLAYERS, Player
from game.session.round import Round

FAMILY = (Player(name="Asha"), Player(name="किस्मत"), Player(name="<b>{name}</b>"), Player(), Player("nani"))


def actions(text):
    return tuple(map(read_action, text.split(","))) if text else ()


def pages(driver, name):
    driver.settle()
    yield name
    while driver.can("page-on"):
        driver.click("page-on")
        yield f"{name}-{driver.stage.scenes[-1].page + 1}"


def classic(driver, players, played="", **rules):
    """A match whose first round has got as far as `played`."""
    rules = Rules(seats=len(players), **rules)
    match = new_match(Setup(rules, players), 123)._replace(dealer=rules.seats - 1)
    driver.game.deal_match(match)
    record = Record(rules, deal(rules, 123, match.dealer), match.dealer, match.chips, actions(played))
    driver.game.round = Round(record, players)
    driver.game.changed()
    driver.settle()


def against(bots):
    return (Player(), *map(Player, CHARACTERS))[: bots + 1]


def practice(driver):
    yield "table"
    driver.click("coach", "look")
    driver.settle()
    yield "coach"
    driver.click("coach", "raise")
    yield "waiting"
    driver.play_out()
    yield "result"
    for sheet in ("fair", "share", "rules", "settings"):
        driver.click(sheet)
        yield from pages(driver, sheet)
        driver.click("close")
    driver.game.open_link("round=cut")
    yield "notice"
    driver.click("settings")
    yield from pages(driver, "settings-notice")
    driver.click("close", "dismiss", "deal-again", "look", "fold")
    yield "folded"
    hands = Deal(tuple(map(cards, ("Kc 9d 4s", "Kd 9h 4c", "Kh 9s 4d"))))
    tie = Record(PRACTICE, hands, 2, None, actions("1 raise,2 raise,3 raise,1 raise,2 raise"))
    driver.game.start_exercise(tie, PRACTICE_PLAYERS)
    yield "split"
    driver.click("deal-again")


def review(driver):
    driver.game.open_record(
        b'seed = 123\nactions = ["1 look", "1 raise", "2 look", "2 raise", "3 fold", "1 show"]'
    )
    driver.settle()
    yield "review"
    driver.click("step-on", "step-on")
    yield "review-verdict"
    driver.click("step-last")
    yield "review-end"
    driver.click("close")


def matches(driver):
    driver.click("classic", "seats=6")
    yield from pages(driver, "setup")
    driver.click("start")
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
    driver.click("review", "step-last")
    yield "six-review"
    driver.click("close")
    for _deal in range(2):
        driver.click("deal-again", "next-deal")
        driver.play_out()
    driver.click("deal-again")
    yield from pages(driver, "standings")
    driver.click("end")
    yield "final"
    driver.click("finish")


def family(driver):
    classic(driver, FAMILY, "1 look,1 bet,2 look")
    yield "hand-over"
    driver.click("take", "sideshow", "take")
    yield "asked"
    driver.click("accept")
    yield "sideshow"
    driver.click("practice", "classic")
    yield from pages(driver, "setup-saved")
    driver.click("close")
    from game.ui.scenes.setup import ResumeSheet
    from game.ui.scenes.standings import deal_next

    driver.stage.open_new(ResumeSheet)
    yield "resume"
    deal_next(driver.stage, new_match(Setup(Rules(seats=5), FAMILY, True), 1)._replace(dealer=0))
    yield "dealers-choice"
    driver.stage.back_to_table()


def tour(driver):
    for part in (practice, review, matches, family):
        for name in part(driver):
            for scene in driver.stage.visible:
                scene.motion.tweens.clear()
            driver.wait(0)
            yield name
