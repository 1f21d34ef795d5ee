"""The match set-up, the house rules, and the fullest table that they lead to."""

from game.features.match.setup import Resume
from tests.tour import pages

# One in each script that has its own font.
NAMES = ("কৃষ্ণা", "ਗੁਰਪ੍ਰੀਤ", "પ્રિયંકા", "ଲକ୍ଷ୍ମୀ", "கௌரி", "శ్రీదేవి", "ಕೃಷ್ಣ", "ശ്രീക്കുട്ടി")


def house_rules(driver):
    driver.click("house-rules")
    yield from pages(driver, "house-rules")
    driver.click("variation=wild", "with=muflis", "with=best-of-five")
    yield from pages(driver, "house-rules-joined")
    driver.click("page=betting", "chaal_limit.field")
    driver.type("7")
    yield from pages(driver, "house-rules-stakes")
    driver.click("chaal_limit.more", "chaal_limit.more", "chaal_limit.more", "boot.field")
    driver.type("0000")
    yield from pages(driver, "house-rules-refused")
    driver.click("boot.more", "page=table", "a23=lowest", "show_tie=split", "winner_deals=True")
    yield from pages(driver, "house-rules-table")
    driver.click("page=game", "dealers-choice=True", "choice=wild", "join")
    driver.click("with=muflis", "with=highest-joker", "with=best-of-five")
    yield from pages(driver, "house-rules-join")
    driver.click("add-choice")
    yield from pages(driver, "house-rules-ticks")
    driver.click("close")


def ten_seats(driver):
    driver.click(*["add-bot"] * 6)
    yield from pages(driver, "setup-ten")
    driver.click("house-rules", "dealers-choice=False", "variation=best-of-five", "close", "start")
    driver.until(lambda: driver.game.stack.activity.round.wanted is not None)
    driver.click("look")
    driver.settle()
    yield "ten-seats"
    driver.click("practice", "classic")
    yield from pages(driver, "setup-saved")


def eight_scripts(driver):
    for seat, name in enumerate(NAMES, 1):
        driver.click(f"player{seat}.kind", f"player{seat}.field")
        driver.type(name)
    driver.click("player9.kind", "player0.field")
    driver.type(NAMES[0])
    yield from pages(driver, "setup-scripts")
    driver.click("start")
    yield "setup-replace"
    driver.click("replace")
    driver.settle()
    yield "ten-scripts"
    driver.click("showdown", *["accept"] * 9)
    driver.settle()
    yield "ten-shown"
    Resume(driver.needs("match")).open()
    yield "resume"
    driver.game.stack.close_all()


def stops(driver):
    driver.saved.match.change(lambda _saved: None)  # another part may have left one
    driver.click("classic")
    yield from pages(driver, "setup")
    driver.click("player0.face")
    yield from pages(driver, "faces")
    driver.click("face=person7", "player1.bot")
    yield from pages(driver, "bots")
    driver.click("close")
    for part in (house_rules, ten_seats, eight_scripts):
        yield from part(driver)
