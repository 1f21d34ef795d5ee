"""The Classic table, the coach, the review and sharing, as they are in a browser."""

import re
from datetime import date
from functools import partial

import pytest
from playwright.sync_api import expect

from game.engine.job import finish
from game.features.daily import days
from game.records.toml import read_record
from game.text.race import signed
from tests.browser.player import DROP, EXPERT_PLAYS, PHONE, Player, preferences

pytestmark = pytest.mark.slow

CARD = re.compile(r"\w+ of (?:clubs|diamonds|hearts|spades)")
FAST = preferences(bot_speed="fast")


def seats(player):
    return player.frame.locator("[data-id^=seat]").all_text_contents()


def test_a_classic_match_to_its_end_by_keyboard_alone(sit):
    player = sit(by="keyboard", store=FAST, speed=20)
    player.press("classic", "start")
    for deal in range(1, 11):
        player.play_round("look", "show", "sideshow", *["fold"] * (deal % 2))
        player.press("deal-again")
        assert player.focus is not None
    assert player.focus == "rematch"
    player.scroll_to("chart")
    assert "highest" in player.text("chart")
    player.press("finish")
    assert player.text("title") == "Practice table"


def test_the_daily_match_is_the_desktops_through_a_reload_and_the_masters_play(sit):
    player = sit("?table=daily", store=FAST, speed=20)
    day = date(*player.page.evaluate("(d => [d.getFullYear(), d.getMonth() + 1, d.getDate()])(new Date())"))
    player.press("play-day")
    for deal in range(12):
        player.play_round("fold")
        if deal == 3:
            player.reload().press("play-day")
        player.press("deal-again")
    dealt, rivals = partial(days.dealt, day.toordinal()), days.weekday_of(day.toordinal()).rivals
    chips = sum(days.won_in(finish(days.played_by_master(dealt(at), rivals))) for at in range(12))
    expect(player.frame.locator('[data-id="side1"]')).to_have_text(f"Master: {signed(chips)}")


def test_a_reload_offers_the_match_as_it_stood(sit):
    player = sit("?table=classic&seed=9", store=FAST)
    player.press("start")
    player.press(player.first_ready("look"))
    player.first_ready("bet", "accept")
    before = seats(player)
    player.reload().press("resume")
    assert seats(player) == before and CARD.search(before[0])


def test_pass_and_play_keeps_each_hand_out_of_the_page_and_names_stay_text(sit):
    player = sit("?table=classic&seed=9", device=PHONE, by="touch")
    page, names = player.page, ["<img src=x>", "किस्मत", "{name} &amp;"]
    player.press("player3.remove", "player1.kind", "player2.kind")
    for seat, name in enumerate(names):
        player.press(f"player{seat}.field")
        page.keyboard.type(name)
        assert player.node(f"player{seat}.field").input_value() == name
    player.press("start")
    assert [text.partition(":")[0] for text in seats(player)] == names and page.locator("img").count() == 0

    hands, steps = {}, []
    while (id := player.next_choice("show", "sideshow")) != "deal-again":
        assert len(steps) < 60
        shown = set(CARD.findall(page.content()))
        if id == "take":
            assert not shown
            holder = next(name for name in names if name in player.text("take"))
        elif id == "continue":
            assert len(shown) == 6 and hands[holder] < shown, "a sideshow shows its two seats both hands"
        elif not shown:
            id = "look"
        else:
            assert len(shown) == 3 and hands.setdefault(holder, shown) == shown
        steps.append(id)
        player.press(id)
    assert len(set().union(*hands.values())) == 9 and "continue" in steps


def test_the_coach_speaks_only_of_cards_that_were_looked_at(sit):
    player = sit()
    player.press("coach")
    advice = player.node("advice")
    expect(advice).to_contain_text(re.compile(r"Blind 1\.|Look\."))
    expect(advice).not_to_contain_text("K-8-7")
    player.press("look")
    expect(advice).to_contain_text("K-8-7")
    player.press("odds")
    expect(player.page.get_by_role("dialog")).to_contain_text(re.compile("beats.*%"))


def test_review_then_try_again(sit):
    player = sit(speed=1, store=FAST)  # a fast clock would shorten the slices in which the Expert thinks
    player.play_round("look", "raise")
    player.press("review")
    player.await_summary()
    player.press("decision1")
    assert len(set(CARD.findall(player.page.content()))) == 9
    player.press("odds")
    expect(player.page.get_by_role("dialog")).to_contain_text(EXPERT_PLAYS)
    player.press("close", "retry")
    assert player.first_ready("same-cards") and player.overlay is None and "SEEN" in player.text("seat0")


def test_a_round_travels_as_a_file_and_as_a_link(sit, host):
    player = sit(permissions=["clipboard-read", "clipboard-write"])
    page = player.page
    player.play_round("look")
    hands = [CARD.findall(seat) for seat in seats(player)]

    def reviews_it(player):
        player.await_summary()
        player.press("steps", "step-last")
        assert player.overlay == "Review" and [CARD.findall(seat) for seat in seats(player)] == hands
        player.press("close")

    player.press("share")
    with page.expect_download() as download:
        player.press("save")
    file = download.value.path()
    assert (
        download.value.suggested_filename == "teen-patti-123.toml"
        and read_record(file.read_bytes()).deal.seed == 123
    )
    player.press("link")
    assert player.confirmation() == "Copied."
    link = page.evaluate("navigator.clipboard.readText()")
    assert link.startswith(host.url + "#round=")
    player.press("close")
    with page.expect_file_chooser() as chooser:
        player.press("open")
    chooser.value.set_files(file)
    reviews_it(player)

    friend = Player(page.context.new_page()).visit(link)
    reviews_it(friend)
    friend.press("look")
    table = seats(friend)
    assert friend.page.evaluate(DROP, file.read_text()), "the browser must not open the file itself"
    reviews_it(friend)

    for spoil in (lambda: friend.page.evaluate(DROP, "#" * 3_000_000), lambda: friend.page.goto(link[:-9])):
        spoil()
        expect(friend.node("notice")).to_contain_text("cannot be opened")
        assert seats(friend) == table
        friend.press("dismiss")
