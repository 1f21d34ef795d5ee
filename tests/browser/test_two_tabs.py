"""Two tabs over one localStorage."""

import random

import pytest

from game.features.match.save import read_save
from game.play.settings import preferences_in, read_fields
from tests.browser.player import Player

pytestmark = pytest.mark.slow

SETTINGS = {"volume": (0, 25, 75, 100), "bot_speed": ("normal", "fast")}
WAYS_ON = ("resume", "play-here", "next-deal", "deal-again", "continue", "accept", "fold", "skip")
# Returns once this tab's copy of the store holds what the other's does.
IN_STEP = "(all) => Object.entries(all).every(([key, text]) => localStorage.getItem(key) === text)"


def stored(player, name):
    return player.frame.evaluate("(key) => localStorage.getItem(key)", f"teen-patti:{name}")


def finished_deals(player):
    save = read_save(stored(player, "match.json"))
    table = save.record.final().table
    return (save.match.settled(table) if table.outcome else save.match).history


def test_no_finished_deal_or_changed_setting_is_lost_whichever_tab_is_used(sit, host):
    first = sit("?table=classic&seed=5")
    first.press("start")
    first.first_ready("fold", "accept", "deal-again")
    # The second tab is never told of the first one's writes, as when a phone has frozen it.
    page = first.page.context.new_page()
    page.add_init_script('addEventListener("storage", (event) => event.stopImmediatePropagation(), true)')
    tabs, chance = [first, Player(page).visit(host.url)], random.Random(2)
    chosen, deals, overtaken = {}, (), 0
    while len(deals) < 4:
        tab = chance.choice(tabs)
        tab.page.bring_to_front()
        id = tab.first_ready(*WAYS_ON)
        overtaken += id == "play-here"
        if id == "deal-again" and chance.random() < 0.6 and not tab.overlay:
            key = chance.choice(list(SETTINGS))
            chosen[key] = chance.choice(SETTINGS[key])
            tab.press("settings", f"{key}={chosen[key]}", "close")
        else:
            tab.press(id)
        tab.first_ready(*(way for way in WAYS_ON if way != "skip"))
        for other in tabs:
            other.frame.wait_for_function(IN_STEP, arg=tab.frame.evaluate("({...localStorage})"))
        before, deals = deals, finished_deals(tab)
        assert deals[: len(before)] == before
        if chosen:
            assert (
                chosen.items()
                <= preferences_in(read_fields(stored(tab, "preferences.json")))._asdict().items()
            )
    assert overtaken > 2 and chosen
