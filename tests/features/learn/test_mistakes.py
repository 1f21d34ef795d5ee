"""My mistakes: nothing without consent, and each mistake back until it is mended."""

import json
import tomllib
from datetime import timedelta
from random import Random

import pytest

from game.coach.verdicts import Grade, review_round
from game.engine.job import finish
from game.engine.options import allowed
from game.engine.play import apply
from game.engine.record import Record
from game.engine.rules import Rules
from game.engine.shuffle import deal
from game.engine.state import CHOICES, Action
from game.engine.variations import VARIATIONS
from game.features.learn.lessons.course import lessons
from game.features.learn.mistakes.activity import disguised
from game.features.learn.puzzles.model import Position
from game.features.progress.mistakes import with_move
from game.features.progress.model import MOST_MISTAKES, Mistake, Progress, read_progress
from game.text.players import Player
from tests.driver import Driver
from tests.tour import against, classic


def open_mistakes(driver):
    driver.game.features.open("learn")
    driver.wait(0)
    driver.click("mistakes")


@pytest.fixture
def driver():
    driver = Driver(paint=False)
    open_mistakes(driver)
    driver.click("turn-on", "close", "close")
    return driver


def fold_blind(driver):
    """A look is free, so this is a mistake whatever the cards."""
    driver.until(lambda: driver.can("fold"))
    driver.click("fold")
    finish_jobs(driver)


def finish_jobs(driver):
    driver.until(lambda: not driver.game.jobs)
    driver.wait(0)


def test_without_consent_a_round_stores_nothing(home):
    driver = Driver(paint=False)
    fold_blind(driver)
    driver.play_out()
    finish_jobs(driver)
    assert not list(home.glob("progress*"))


def test_what_is_kept_is_what_the_review_calls_a_mistake(driver, home):
    driver.play_out(choices=("look", "raise"))
    finish_jobs(driver)
    round = driver.game.stack.activity.round
    review = finish(review_round(round.record, 0))
    costs = [decision.cost for decision in review.decisions if decision.grade is Grade.MISTAKE]
    progress = read_progress((home / "progress.json").read_text())
    assert 0 < len(progress.mistakes) <= len(costs)
    assert progress.losses == (pytest.approx(10 * sum(costs), abs=0.5 * len(costs)),)


def test_a_kept_mistake_holds_no_seed_from_which_the_next_deal_would_follow(driver, home):
    fold_blind(driver)
    [mistake] = json.loads((home / "progress.json").read_text())["mistakes"]
    assert set(tomllib.loads(mistake[0])) == {"format", "table", "hands", "actions"}


def test_a_fold_counts_once_whether_or_not_the_player_waits(driver):
    fold_blind(driver)
    driver.click("new-deal")
    fold_blind(driver)
    driver.play_out()
    finish_jobs(driver)
    progress = driver.progress.value
    assert len(progress.losses) == 2 and len(progress.mistakes) == 1


def test_a_match_gives_mistakes_only_with_one_person(driver, home):
    classic(driver, (Player(name="Asha"), Player(name="Ravi"), Player("dev")))
    driver.play_out(choices=("fold", "take"))
    finish_jobs(driver)
    assert driver.progress.value == Progress(keep_mistakes=True)
    classic(driver, (Player(name="Asha"), *against(3)[1:]))
    fold_blind(driver)
    assert driver.progress.value.mistakes and "Asha" not in (home / "progress.json").read_text()


def test_it_returns_at_growing_intervals_until_it_is_mended(driver, calendar):
    fold_blind(driver)
    asked = []
    for passed in range(10):
        open_mistakes(driver)
        while driver.can("practise"):
            driver.click("practise")
            finish_jobs(driver)
            asked.append(passed)
            move = "fold" if len(asked) == 2 else driver.game.stack.activity.judgement.best.value
            driver.click(move, "close", "leave")
        calendar.now += timedelta(1)
    assert asked == [0, 1, 1, 2, 6]
    assert driver.progress.value.mistakes == () and "Mended: 1" in driver.words


@pytest.mark.parametrize("table", ["practice", "match"])
@pytest.mark.parametrize("leave", ["new deal", "restart"])
def test_a_mistake_is_kept_though_its_deal_is_never_finished(driver, table, leave):
    if table == "match":
        classic(driver, against(3), "1 bet, 2 look, 2 raise, 3 look, 3 raise, 4 look, 4 raise")
    else:
        driver = Driver(paint=False, seed=5)
        driver.click("look")
    for _turn in range(2):
        driver.until(lambda: driver.can("raise") or driver.table.outcome)
        if not driver.progress.value.mistakes:
            driver.click("raise")
            finish_jobs(driver)
    assert not driver.table.outcome
    if leave == "new deal":
        driver.game.features.open("practice")
        finish_jobs(driver)
    kept = Driver(paint=False).progress.value
    assert kept.mistakes[-1].record.rstrip().endswith('"1 raise"]') and len(kept.losses) == 1 < kept.losses[0]


def test_stopping_asks_whether_to_erase_and_offers_them_no_more(driver):
    for lesson in lessons():
        driver.progress.finish_lesson(lesson.id)
    fold_blind(driver)
    open_mistakes(driver)
    driver.click("turn-off")
    assert driver.can("erase-mistakes") and driver.stage.focus != "erase-mistakes"
    driver.click("close")
    assert not driver.can("practise") and "today" not in driver.words.lower()
    driver.click("close")
    assert "to practise today" not in driver.words
    driver.click("progress")
    assert "mistake" not in driver.label("advice")
    driver.click("close", "close", "new-deal")
    fold_blind(driver)
    assert len(driver.progress.value.losses) == 1
    open_mistakes(driver)
    driver.click("turn-on")
    assert driver.can("practise")
    driver.click("turn-off", "erase-mistakes")
    assert driver.progress.value == Progress(lessons=tuple(lesson.id for lesson in lessons()))


def kept_earlier(hand, move):
    """Mira has looked and raised, and so has Arun."""
    actions = ["1 bet", "2 look", "2 raise", "3 look", "3 raise", "1 look", f"1 {move}"]
    record = (
        f'table = "practice"\nhands = ["{hand}", "Ah Ad 9c", "Ks Qd 8h"]\nactions = {json.dumps(actions)}'
    )
    return Mistake(record, ("", "mira", "arun"), ("person", "mira", "arun"), move + hand, 1)


@pytest.mark.parametrize("since", [False, True], ids=["before Learn opened", "since"])
def test_a_kept_mistake_that_is_no_longer_one_goes_without_a_word(driver, since):
    sound, foolish = kept_earlier("7d 4c 2s", "fold"), kept_earlier("7d 7c 7s", "fold")
    if since:
        open_mistakes(driver)
    driver.progress.change(lambda old: old._replace(mistakes=(sound, foolish), losses=(30,)))
    if since:
        driver.click("close", "mistakes", "practise")
        finish_jobs(driver)
        assert {card.rank for card in driver.game.stack.activity.judgement.view.hand} == {7}
    else:
        open_mistakes(driver)
        finish_jobs(driver)
        assert "To practise today: 1. For later: 0. Mended: 0." in driver.words
    assert Driver(paint=False).progress.value == Progress(
        keep_mistakes=True, mistakes=(foolish,), losses=(30,)
    )
    assert not driver.game.notices.text


def test_consent_taken_back_in_another_window_holds(driver):
    Driver(paint=False).progress.change(lambda old: old._replace(keep_mistakes=False))
    fold_blind(driver)
    assert driver.progress.value == Progress()


def test_a_full_list_drops_the_oldest_that_has_not_been_begun():
    many = [Mistake("", (), (), str(at), 0, rights=int(at == 0)) for at in range(MOST_MISTAKES + 1)]
    assert with_move(Progress(keep_mistakes=True), many, 0, True).mistakes == (many[0], *many[2:])


@pytest.mark.parametrize("variation", VARIATIONS.values(), ids=str)
def test_a_disguise_changes_the_cards_and_not_the_decision(variation):
    random, rules = Random(variation.name), Rules(seats=4, variation=variation)
    record = Record(rules, deal(rules, random.randrange(1, 1000), 3), 3)
    state = record.final()
    for verb in ["look", "bet", "look", "bet", "look", "bet", "look", "sideshow", "accept"]:
        action = Action(state.table.turn, next(one for one in CHOICES if one == verb))
        assert allowed(state.table, *action[:2])
        state, record = apply(state, action), record._replace(actions=(*record.actions, action))
    before = Position(record, ("", "dev", "zoya", "nani"), ("person", "dev", "zoya", "nani"))
    after = finish(disguised(before, 1))
    pairs = zip(before.view.hand, after.view.hand, strict=True)
    assert all(old.rank == new.rank and old.suit != new.suit for old, new in pairs)
    assert after.judged().values == before.judged().values
    ranks = [[card.rank for hand in one.record.deal.hands[1:] for card in hand] for one in (before, after)]
    assert ranks[0] != ranks[1]
