"""A tip stands beside sound play, gives its evidence, and is never held against the player."""

import pytest

from game.coach.judge import judge
from game.coach.tips import Lesson, tip_for
from game.coach.verdicts import Grade, review_round
from game.engine.job import finish
from game.engine.record import Habit
from game.engine.state import Action
from game.engine.view import view_of
from tests.coach.tipped import KNOWN_FOR, a_tip, sit_at_a_tip, tips
from tests.driver import Driver
from tests.features.review.test_promises import shared


@pytest.mark.parametrize("kind", KNOWN_FOR)
def test_a_tip_is_another_move_and_neither_following_it_nor_passing_it_by_costs_anything(kind):
    record, tip = a_tip(kind)
    sound = judge(view_of(record.final(), 0))
    assert tip.verb is not sound.best and tip.habit == record.habits[0]
    for verb in (tip.verb, sound.best):
        review = finish(review_round(record._replace(actions=(*record.actions, Action(0, verb))), 0))
        assert (review.decisions[-1].grade, review.cost) == (Grade.GOOD, 0)


def test_without_the_habit_a_tips_move_can_be_a_mistake():
    def unexcused(record, tip):
        played = record._replace(actions=(*record.actions, Action(0, tip.verb)), habits=())
        return finish(review_round(played, 0)).decisions[-1].grade

    assert any(unexcused(*found) is Grade.MISTAKE for kind in KNOWN_FOR for found in tips(kind))


def test_there_is_no_tip_about_oneself_and_no_bluff_into_a_known_caller():
    record, tip = next(found for found in tips("folds") if found[1].lesson is Lesson.WILL_FOLD)
    sound = judge(view_of(record.final(), 0))
    assert tip_for(sound, [tip.habit._replace(seat=0)]) is None
    other = tip_for(sound, [tip.habit, Habit(1, "calls", 9, 10)])
    assert not other or other.lesson is not Lesson.WILL_FOLD


def test_the_table_the_odds_and_a_shared_review_all_give_the_tip_with_its_evidence():
    driver = Driver(paint=False)
    tip = sit_at_a_tip(driver, "calls")
    band = driver.game.stack.activity.screen().band
    assert band.tip.startswith("Chacha has played on with 14 of 17 hands. So ") and band.tip in driver.words
    assert band.marks != (tip.verb.value,) and "14 of 17" not in band.words
    driver.click("odds")
    assert band.tip in driver.words
    driver.click("close", tip.verb.value)
    driver.obey()
    here, there = shared(driver)
    assert here == there and not any("Mistake" in label or "Close call" in label for label in there)
