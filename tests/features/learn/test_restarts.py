"""Whenever the game is killed, what Learn has said is done stays done."""

import re
from random import Random

import pytest

from game.features.learn.lessons.activity import LessonPlay
from game.features.learn.puzzles.activity import PuzzleQuestion
from game.features.learn.puzzles.model import THEMES
from tests.driver import Driver
from tests.features.learn.test_lessons import right_control

pytestmark = pytest.mark.slow


def opened(part):
    driver = Driver(paint=False)
    driver.game.features.open("learn")
    driver.wait(0)
    driver.click(part)
    return driver


@pytest.mark.parametrize("seed", range(2))
def test_every_answer_and_skill_that_was_shown_is_there_after_a_kill(seed):
    random, skills, answered, day_done, waiting = Random(seed), {}, set(), False, None
    for _life in range(5):
        driver = opened("puzzles")
        assert ("Done" in driver.label("daily")) == day_done
        assert {
            name: int(shown[1])
            for name in THEMES
            if (shown := re.search(r"Skill (\d+)", driver.label(f"theme-{name}")))
        } == {name: score for name, score in skills.items() if score}
        daily = not (day_done or waiting) and random.random() < 0.6
        driver.click("daily" if daily else "mixed")
        assert waiting in (None, driver.game.stack.activity.puzzle)
        for _press in range(random.randint(1, 4)):
            question = driver.game.stack.activity
            assert isinstance(question, PuzzleQuestion)
            if question.answered:
                driver.click("next")
                waiting = driver.game.stack.activity.puzzle
                assert waiting not in answered
            else:
                driver.click(random.choice([question.puzzle.answer, *question.judgement.values]).value)
                skills[question.puzzle.theme] = int(re.search(r"(\d+) of 100", driver.words)[1])
                answered.add(question.puzzle)
                day_done, waiting = day_done or daily, None
    assert len(answered) >= 5


def test_a_lesson_is_done_after_a_kill_if_and_only_if_it_was_said_to_be():
    random, done = Random(3), set()
    for _life in range(5):
        driver = opened("lessons")
        marked = {
            id for id in ("fold", "price", "reading") if driver.label(f"lesson-{id}").endswith(": done")
        }
        assert marked == done
        driver.click(f"lesson-{random.choice(('fold', 'price', 'reading'))}")
        for _press in range(random.randint(1, 6)):
            play = driver.game.stack.activity
            assert isinstance(play, LessonPlay)
            driver.until(lambda play=play: not play.bots_may_move())
            driver.settle()
            if "Lesson done" in driver.words:
                done.add(play.lesson.id)
                break
            driver.click(right_control(play))
        else:  # killed while the last move may still be playing
            done |= {play.lesson.id} if play.band().lead == "Lesson done" else set()
    assert done and set(Driver(paint=False).progress.value.lessons) == done
