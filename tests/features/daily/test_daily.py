"""The daily match, through real input."""

import json
import random
import re
from datetime import date, timedelta
from hashlib import sha256

import pytest

from game.bots.roster import bot_playing
from game.engine.job import finish
from game.engine.state import Status, Verb
from game.features.daily import days
from game.features.daily.save import DaySave
from game.host.desktop import Desktop
from tests.driver import Driver
from tests.features.match.test_restarts import MOVES, sheet_words
from tests.tools import SAMPLES
from tests.tour.daily import on, play

TUESDAY = date(2026, 11, 3)
DAY = TUESDAY.toordinal()
BOLD = ("continue", "accept", "show", "bet", "look")


@pytest.fixture(autouse=True)
def tuesday():
    with on(TUESDAY):
        yield


def begun(**launch):
    driver = Driver(paint=False, table="daily", **launch)
    driver.click("play-day")
    return driver


def result(driver, day="2026-11-03"):
    return driver.progress.value.daily_matches[day]


def test_the_deals_follow_from_the_date_as_the_docs_say():
    seed = int(sha256(b"daily:2026-11-03").hexdigest()[:12], 16) + 1
    driver = begun()
    for at in range(3):
        deck = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
        deck.sort(key=lambda card: sha256(f"{seed + at}:{card}".encode()).digest())
        record = driver.game.stack.activity.record
        assert list(map(str, record.deal.hands[(record.dealer + 1) % 3])) == deck[0:9:3]
        play(driver, 1)


def test_each_day_of_a_week_has_its_own_table_and_next_week_has_new_cards():
    week = [days.match_of(DAY + ahead).setup for ahead in range(7)]
    assert len(set(week)) == 7 and len({setup.rules.variation for setup in week}) >= 4
    assert days.match_of(DAY + 7).setup == week[0] and days.dealt(DAY + 7, 0) != days.dealt(DAY, 0)


@pytest.mark.slow
def test_two_fresh_profiles_get_the_same_deals_and_the_same_score_for_the_same_moves(tmp_path, monkeypatch):
    found = []
    for seed, language in ((None, "en"), (5, "hi")):
        monkeypatch.setenv("TEEN_PATTI_HOME", str(tmp_path / language))
        driver = begun(seed=seed, language=language)
        play(driver, 2, BOLD)
        play(driver, 10)
        found.append(([past.record for past in driver.game.played.rounds], result(driver)))
    assert found[0] == found[1] and len(found[0][0]) == len(found[0][1].masters) == 12
    assert sum(found[0][1].own) == driver.table.chips[0] - 1000


@pytest.mark.slow
def test_whoever_makes_the_masters_moves_is_level_with_it_in_every_deal():
    driver = begun()
    for at in range(12):
        moves = finish(days.played_by_master(days.dealt(DAY, at), ("gopal", "nani"))).actions
        while not driver.table.outcome:
            round = driver.game.stack.activity.round
            if round.yet_to_see:
                driver.click("continue")
            elif round.wanted is None:
                driver.wait(5)
            else:
                driver.game.runner.act(moves[len(round.record.actions)])
        driver.wait(0)
        driver.click(*["continue"] * driver.can("continue"), "deal-again")
    driver.settle()
    assert driver.stage.title == "Level with the Master!" and "12 the same" in driver.words


@pytest.mark.slow
def test_a_reload_neither_redeals_nor_gives_a_second_try(home):
    driver = begun()
    play(driver, 2, BOLD)
    driver.click("look")
    again = Driver(paint=False)
    assert "Deals played: 2 of 12" in again.label("state")
    again.click("play-day", "standings")
    assert again.game.stack.activity.round.state == driver.game.stack.activity.round.state
    assert not again.stage.node("end")
    again.click("close")
    play(again, 10)
    first, words = result(again), again.words.partition("| Close")[0]
    for lost in (False, True):
        if lost:
            (home / "daily.json").unlink()
        later = Driver(paint=False, table="daily")
        assert later.label("play-day") == "See the result"
        later.click("play-day")
        later.settle()
        assert later.words.startswith(words) and later.game.stack.activity is later.practice
        assert result(later) == first and later.can("own1") != lost and later.can("master1")
    chips = later.label("master1").removeprefix("Deal 1, the Master: ").removesuffix(". Review")
    later.click("master1")
    later.settle()
    assert f"Master: {chips} |" in later.words and "as if you sat in this seat" in later.words


def day_of(seed, restarts):
    """Plays the day at random, and returns each deal's moves, and what the lists and the result said."""
    moves, stops, seen, driver = random.Random(seed), random.Random(seed + 1), [], begun()

    def perhaps_restart(chance):
        nonlocal driver
        if restarts and stops.random() < chance:
            restarts.append(True)
            driver = Driver(paint=False)
            driver.click("play-day")

    for deal in range(1, 13):
        while not driver.table.outcome:
            perhaps_restart(0.1)
            if driver.game.stack.activity.round.wanted is None:
                driver.game.runner.tick(1000)
                driver.wait(0)
            else:
                driver.click(moves.choice([id for id in MOVES if driver.can(id)]))
        seen.append(driver.game.stack.activity.record)
        if deal < 12:
            perhaps_restart(0.4)
            seen += [sheet_words(driver, "rounds"), sheet_words(driver, "standings")]
            driver.click("deal-again")
    if restarts:  # before the Master has played
        return [*seen, sheet_words(Driver(paint=False, table="daily"), "play-day")]
    return [*seen, sheet_words(driver, "deal-again")]


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
def test_restarts_at_random_moments_change_no_screen(seed, tmp_path, monkeypatch):
    runs, restarts = [], [True]
    for name, stops in (("straight", []), ("restarted", restarts)):
        monkeypatch.setenv("TEEN_PATTI_HOME", str(tmp_path / name))
        runs.append(day_of(seed, stops))
    assert runs[0] == runs[1] and len(restarts) > 8 and "Deal 12, the Master" in runs[0][-1]


def test_a_second_window_cannot_play_a_deal_another_way():
    first = begun()
    second = Driver(paint=False)
    second.click("play-day")
    second.until(lambda: second.can("fold"))
    first.game.refresh()
    first.click(*["play-here"] * first.can("play-here"))
    play(first, 1, BOLD)
    won = result(first)
    second.click("fold")
    assert "another window" in second.words and result(Driver(paint=False)) == won


def test_a_day_whose_match_is_no_longer_kept_is_scored_as_far_as_it_got(home):
    play(begun(), 3)
    (home / "daily.json").unlink()
    driver = begun()
    driver.settle()
    assert "Deals played: 3 of 12" in driver.words and len(result(driver).masters) == 3


def test_the_master_is_shown_no_hidden_card_and_thinks_one_move_a_slice(monkeypatch):
    views, master = [], bot_playing("master")

    def watched(view, dice):
        views.append(view)
        return master(view, dice)

    monkeypatch.setattr(days, "bot_playing", lambda name: watched if name == "master" else bot_playing(name))
    for day in range(DAY, DAY + 7):
        for at in range(4):
            asked = len(views)
            for _slice in days.played_by_master(days.dealt(day, at), days.weekday_of(day).rivals):
                assert len(views) <= asked + 1
                asked = len(views)
    for table, seat, hands in views:
        met = {
            other
            for move in table.moves
            if move.action.verb is Verb.ACCEPT and move.answered.verb is Verb.SIDESHOW
            for pair in [(move.action.seat, move.answered.asker)]
            if 0 in pair
            for other in pair
        }
        allowed = met | ({0} if table.status[0] is Status.SEEN else set())
        assert seat == 0 and {at for at, hand in enumerate(hands) if hand} <= allowed
    assert {bool(view.hand) for view in views} == {True, False}


def test_there_is_no_coach_even_if_it_was_left_on():
    driver = Driver(paint=False)
    driver.click("coach", "daily", "play-day", "look")
    driver.settle()
    assert not driver.stage.node("coach") and not driver.game.stack.activity.screen().band


@pytest.mark.slow
def test_each_review_is_one_press_away_and_the_line_gives_no_card_away():
    host, copied = Desktop(), []
    host.copy_text = lambda text, done: (copied.append(text), done(True))
    driver = begun(host=host)
    play(driver)
    own, masters = result(driver)
    for id, chips, bot in (("own5", own[4], None), ("master5", masters[4], "master")):
        driver.click(id)
        record, info, _seat = driver.game.stack.overlays[1].past
        assert record.deal == driver.game.played.rounds[4].record.deal and info.players[0].bot == bot
        assert record.final().table.chips[0] - (record.chips or (1000,))[0] == chips
        driver.settle()
        assert "Your decisions" in driver.words and ("as if you sat" in driver.words) == bool(bot)
        driver.click("close")
    driver.click("copy")
    gap = sum(own) - sum(masters)
    words = f"{abs(gap)} chips {'ahead of' if gap > 0 else 'behind'} the Master"
    marks = re.fullmatch(f"Teen Patti daily match, 3 November 2026: {words}!? ([🟢🔻⚪]{{12}})", copied[0])[1]
    assert [mark == "🟢" for mark in marks] == [mine > its for mine, its in zip(own, masters, strict=True)]


def test_a_past_day_can_be_played_beside_todays_and_tomorrow_cannot():
    driver = begun()
    play(driver, 1)
    driver.click("daily", "earlier", "day=2026-10-05", "play-day")
    assert driver.table.rules.seats == 4
    play(driver, 2)
    driver.click("daily")
    assert not driver.stage.node("day=2026-11-04") and "1 of 12" in driver.label("day=2026-11-03")
    driver.click("play-day")
    assert "Deal 2 of 12" in driver.words and driver.table.rules.seats == 3


def test_at_midnight_the_new_day_appears_and_the_old_one_waits_in_the_menu():
    driver = begun()
    driver.click("daily")
    with on(TUESDAY + timedelta(1)):
        driver.wait(1)
        assert "Wednesday" in driver.label("day") and driver.label("play-day") == "Play today’s match"
        tomorrow = Driver(paint=False)
        assert not tomorrow.game.stack.overlays
        tomorrow.click("resume-2026-11-03")
        assert tomorrow.game.stack.activity.record.deal == driver.game.stack.activity.record.deal


@pytest.mark.slow
def test_only_the_days_played_last_keep_their_moves(home):
    driver = Driver(paint=False, table="daily")
    for day in range(DAY - 14, DAY + 1):
        driver.click(f"day={days.iso(day)}", "play-day", "daily")
    assert list(json.loads((home / "daily.json").read_text())["days"]) == list(
        map(days.iso, range(DAY - 13, DAY + 1))
    )


def test_the_stored_days_open_whole(home):
    (home / "daily.json").write_text((SAMPLES / "daily_v1.json").read_text())
    save = DaySave(Driver(paint=False).game.storage, DAY).value
    assert (save.number, len(save.kept), save.match.setup.rules.variation.name) == (3, 2, "muflis")


@pytest.mark.parametrize("stored", ["[]", '{"3 Nov": "{}"}', '{"2026-11-03": 1}', '{"2026-11-03": "{"}'])
def test_a_damaged_file_is_set_aside(home, stored):
    (home / "daily.json").write_text(f'{{"version": 1, "days": {stored}}}')
    assert "daily.json is damaged" in Driver(paint=False).words


@pytest.mark.parametrize(
    ("order", "offered"),
    [
        (("daily", "circuit", "classic"), "resume"),
        (("classic", "daily", "circuit"), "resume-night"),
        (("circuit", "classic", "daily"), "play-day"),
        (("real-cards", "classic"), "resume"),
        (("classic", "real-cards"), "resume"),
    ],
)
def test_of_several_unfinished_games_only_the_one_played_last_is_offered(order, offered):
    ways = {"daily": ["play-day"], "circuit": ["next-night", "play-night"]}
    driver = Driver(paint=False)
    for place in order:
        driver.click(place, *ways.get(place, ["start"]))
    again = Driver(paint=False)
    assert again.stage.focus == offered and len(again.game.stack.overlays) == 1
    assert ("Your match stopped" in again.words) == (order[-1] == "classic")
