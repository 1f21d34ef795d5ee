"""The shipped puzzles, the level that follows the player, and playing one through real input."""

import re
from collections import Counter
from datetime import date, timedelta
from itertools import combinations
from random import Random

import pytest

from assets_src.puzzles.make import likeness, make
from assets_src.puzzles.proof import holds
from game.bots.standing import standing
from game.coach.judge import judge
from game.coach.tips import tip_for
from game.coach.verdicts import Grade, graded
from game.engine.state import Action, Verb
from game.features.learn.lessons.course import lessons
from game.features.learn.puzzles.activity import PuzzleQuestion, start_puzzle
from game.features.learn.puzzles.model import LEVELS, THEMES, puzzle_of, puzzles, read_puzzle, themes_of
from game.features.learn.puzzles.strength import next_puzzle, with_puzzle
from game.features.learn.puzzles.words import story
from game.features.progress.model import Progress, Strength
from game.text.players import names_of, one_against_bots
from game.text.reasons import reason_words
from tests.driver import Driver

ALL = list(puzzles().values())


@pytest.fixture(scope="module")
def judged():
    return {puzzle: puzzle.position().judged() for puzzle in ALL}


def in_learn(part, **options):
    driver = Driver(paint=False, **options)
    driver.game.features.open("learn")
    driver.wait(0)
    driver.click(part)
    return driver


def wrong_move(question):
    return min(question.judgement.values, key=question.judgement.values.get).value


def share(some, fits):
    some = list(some)
    return sum(map(fits, some)) / len(some)


def test_there_are_enough_of_every_sort():
    assert len(ALL) >= 250
    assert max(Counter(puzzle.answer for puzzle in ALL).values()) <= 0.4 * len(ALL)
    sorts = Counter((puzzle.theme, puzzle.level) for puzzle in ALL)
    assert min(sorts[theme, level] for theme in THEMES for level in LEVELS) >= 4
    assert {theme.lesson for theme in THEMES.values()} <= {lesson.id for lesson in lessons()}


def test_the_mix_of_answers_teaches_the_game_that_people_play(judged):
    raises = [one for puzzle, one in judged.items() if puzzle.answer is Verb.RAISE]
    assert share(raises, lambda one: one.share > 0.5) >= 1 / 2
    assert share(raises, lambda one: standing(one.view.hand, one.view.table) > 0.744) >= 1 / 2  # a pair's
    assert (
        share(judged.values(), lambda one: one.best in (Verb.BET, Verb.RAISE) and one.share < 0.25) <= 1 / 10
    )
    for theme, answer in (("show", Verb.SHOW), ("sideshow", Verb.SIDESHOW), ("sideshow", Verb.ACCEPT)):
        answers = [puzzle.answer for puzzle in ALL if puzzle.theme == theme]
        assert answers.count(answer) >= len(answers) / 4
    assert share(judged.values(), lambda one: one.view.table.rules.seats >= 6) >= 1 / 5


def test_the_coach_names_each_answer_and_some_move_is_a_mistake(judged):
    """If the judge has been trained again, so must the puzzles be made."""
    for puzzle, judgement in judged.items():
        sound = judge(judgement.view)
        advised = tip_for(sound, [puzzle.habit]).verb if puzzle.habit else sound.best
        assert puzzle.answer == advised == judgement.best, puzzle.line
        assert Grade.MISTAKE in {graded(judgement, Action(0, verb)).grade for verb in judgement.values}
        assert puzzle.theme in (["habits"] if puzzle.habit else themes_of(judgement.view))
        assert judgement.view.table.turn == 0


def test_a_habit_puzzle_shows_the_habit_and_says_what_to_do_against_a_stranger():
    driver = Driver(paint=False)
    for kind, name in (("folds", "Leela"), ("calls", "Chacha"), ("bluffs", "Dev")):
        puzzle = next(one for one in ALL if one.habit and one.habit.kind == kind)
        PuzzleQuestion(driver.needs("learn"), puzzle, print, None).begin()
        driver.settle()
        assert re.search(rf"{name} has [\w ]+ {puzzle.habit.times} of {puzzle.habit.chances} ", driver.words)
        driver.click(judge(puzzle.position().view).best.value)
        assert "There is a better move" in driver.words and "Against a stranger" in driver.words


def test_the_story_of_a_crowded_table_leaves_no_rival_out(judged):
    five = next(one for one in judged.values() if len(one.reads) == 5)
    names = names_of(one_against_bots(five.view.table.rules.seats))
    told = story(five, names)
    assert sum(name in told for name in names.seats[1:]) == 2 and told.endswith("3 others are still in.")


def test_no_answer_is_forced_by_the_blind_limit(judged):
    assert all(Verb.BET in one.values for one in judged.values() if one.best is Verb.LOOK)


def test_no_two_are_twins(judged):
    assert not any(a.is_twin_of(b) for a, b in combinations(map(likeness, judged.values()), 2))
    assert len({puzzle.seed for puzzle in ALL}) == len(ALL)


@pytest.mark.slow
def test_fresh_rollouts_confirm_a_sample_and_refute_a_wrong_answer():
    """`python -m assets_src.puzzles check` does them all."""
    assert all(holds(puzzle, 7, errors=-2) for puzzle in Random(7).sample(ALL, 6))
    folded = next(puzzle for puzzle in ALL if puzzle.answer is Verb.FOLD)
    assert not holds(folded._replace(answer=Verb.BET), 7, errors=-2)


@pytest.mark.slow
def test_a_seed_makes_the_same_puzzles():
    made = make(5, deals=12)
    assert made and made == make(5, deals=12) == [read_puzzle(one.line) for one in made]


def test_each_day_has_its_own_puzzle():
    days = [date(2027, 1, 1) + timedelta(days) for days in range(200)]
    assert len(set(map(puzzle_of, days))) == len(days)


def test_the_level_follows_the_player_up_and_down():
    progress, met = Progress(), []
    for right in [True] * 10 + [False] * 10:
        met.append(next_puzzle(progress, "start"))
        progress = with_puzzle(progress, met[-1], right)
    levels = [puzzle.level for puzzle in met]
    assert (levels[0], levels[9], levels[-1]) == (1, 3, 1) and len(set(met)) == len(met)


def test_mixed_puzzles_take_the_themes_in_turn_and_never_run_out():
    progress, met = Progress(), []
    for at in range(400):
        met.append(next_puzzle(progress, None))
        progress = with_puzzle(progress, met[-1], at % 5 > 1)
    assert {puzzle.theme for puzzle in met[: len(THEMES) - 1]} == set(THEMES) - {"variations"}
    assert all(puzzle not in met[max(0, at - 40) : at] for at, puzzle in enumerate(met))


@pytest.mark.parametrize("theme", THEMES)
def test_a_right_answer_then_a_wrong_one_by_keyboard(theme):
    driver = in_learn("puzzles")
    driver.press(f"theme-{theme}")
    question = driver.game.stack.activity
    assert "arranged" in driver.words.lower() and not driver.stage.node("coach")
    driver.press(question.puzzle.answer.value)
    judgement = question.judgement
    assert (
        "Right!" in driver.words and reason_words(judgement, names_of(question.round.players)) in driver.words
    )
    assert "starts at" in driver.words and ", was " not in driver.words
    assert all(f"{abs(value):.1f}" in driver.words for value in judgement.values.values() if round(value, 1))
    driver.press("next")
    driver.press(wrong_move(driver.game.stack.activity))
    assert "There is a better move" in driver.words
    assert driver.progress.value.strengths[theme][1:] == (2, 1)


@pytest.mark.parametrize("size", [(1280, 720), (360, 640), (640, 360)], ids=str)
def test_the_answer_covers_neither_the_cards_nor_a_seat_nor_the_pot(size):
    driver, puzzle = Driver(size, paint=False), max(ALL, key=lambda one: len(one.rivals))
    PuzzleQuestion(driver.needs("learn"), puzzle, print, None).begin()
    driver.settle()
    driver.click(puzzle.answer.value)
    sheet = next(node.box for node in driver.stage.nodes if node.id == "sheet")
    table = [node.box for node in driver.stage.nodes if node.id.startswith(("card", "seat", "pot"))]
    assert "Right!" in driver.words and len(table) > 4 + len(puzzle.rivals)
    assert all(box.right <= sheet.x or box.bottom <= sheet.y for box in table)


def test_playing_it_out_stores_nothing_more_and_leaves_practice_as_it_was():
    driver = in_learn("puzzles")
    practice, progress = driver.practice.round.record, driver.progress
    progress.change(lambda old: old._replace(keep_mistakes=True))
    driver.click("theme-blind")
    driver.click(wrong_move(driver.game.stack.activity))
    answered = progress.value
    driver.click("close", "why", "play-on")
    driver.play_out(choices=("continue", "accept", "fold"))
    driver.settle()
    assert driver.can("next") and progress.value == answered
    driver.click("leave")
    assert driver.can("daily") and driver.game.stack.activity.record == practice


def test_the_puzzle_of_each_day_counts_once_whichever_way_the_clock_goes(calendar):
    driver = in_learn("puzzles")
    for again, day in enumerate((8, 9, 8, 9), -1):
        calendar.now = date(2026, 11, day)
        driver.click("daily")
        driver.click(driver.game.stack.activity.puzzle.answer.value)
        assert ("counts once" in driver.words) == (again > 0)
        driver.click("close", "leave")
    assert sum(strength.tried for strength in driver.progress.value.strengths.values()) == 2


def test_a_sheet_left_open_shows_the_new_day(calendar):
    driver = in_learn("puzzles")
    driver.click("daily")
    driver.click(driver.game.stack.activity.puzzle.answer.value, "close", "leave")
    driver.settle()
    assert "Done" in driver.label("daily")
    calendar.now += timedelta(1)
    driver.app.hidden = True
    driver.wait(driver.app.rest())
    assert "Done" not in driver.label("daily")


def test_no_variation_comes_unasked():
    days = [date(2027, 1, 1) + timedelta(days) for days in range(400)]
    progress, met = Progress(), list(map(puzzle_of, days))
    for at in range(300):
        met.append(next_puzzle(progress, None if at % 2 else "blind"))
        progress = with_puzzle(progress, met[-1], at % 5 > 1)
    assert {puzzle.variation for puzzle in met} == {"standard"}


def test_a_themes_tally_is_not_said_to_be_one_levels():
    driver = in_learn("puzzles")
    driver.progress.change(lambda old: old._replace(strengths={"start": Strength(20, 7, 4)}))
    driver.click("close", "puzzles")
    assert "4 of 7 right. Next: Easy" in driver.label("theme-start")


def test_progress_names_one_thing_and_its_button_starts_it():
    driver = in_learn("progress")
    assert next(lessons()).title in driver.label("advice")
    for lesson in lessons():
        driver.progress.finish_lesson(lesson.id)
    start_puzzle(driver.needs("learn"), "show")
    driver.wait(0)
    driver.click(wrong_move(driver.game.stack.activity))
    driver.game.features.open("learn")
    driver.wait(0)
    driver.click("progress")
    assert driver.label("advice") == "When to show. Next: the puzzles you find hardest"
    driver.click("practise")
    assert driver.game.stack.activity.puzzle.theme == "show"
