"""Each beat of a showdown, a rival's remark, and the sheet about a rival."""

from game.engine.variations import BEST_OF_FIVE
from tests.tour import actions, against, classic


def beats(driver, name):
    showdown, beat = driver.game.showdown, 0
    while showdown.running:
        driver.stage.refresh()
        yield f"{name}-beat{(beat := beat + 1)}"
        driver.wait(showdown.ticks_to_next_beat / 60)
    yield f"{name}-result"


def stops(driver):
    driver.suspense = True
    classic(driver, against(1), "1 look,1 bet,2 look,2 raise")
    driver.click("show")
    yield from beats(driver, "show")
    driver.click("rival1")
    yield "rival"
    driver.click("close")
    for bots, rules in ((3, {}), (9, {"variation": BEST_OF_FIVE, "boot": 1000})):
        agreed = "1 look,1 bet,2 showdown," + ",".join(f"{seat} accept" for seat in range(3, bots + 2))
        classic(driver, against(bots), agreed, **rules)
        driver.click("accept")
        yield from beats(driver, f"agreed{bots + 1}")
    driver.suspense = False
    classic(driver, against(3), "1 raise,2 raise,3 raise")
    driver.game.runner.round.play(*actions("4 raise"))
    driver.game.runner._tell_of_move()
    yield "remark"
