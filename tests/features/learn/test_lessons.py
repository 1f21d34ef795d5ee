"""Every lesson, played through real input."""

import pytest

from game.coach.judge import judge
from game.coach.verdicts import Grade, graded
from game.engine.cards import first_repeat
from game.engine.state import Action, Verb
from game.engine.strength import strength_under
from game.engine.variations import VARIATIONS, Variation, Wilds
from game.engine.view import view_of
from game.features.learn.lessons.activity import LessonPlay
from game.features.learn.lessons.course import lessons
from game.features.learn.lessons.script import Ask, Compare, Do, moves
from game.host.desktop import Desktop
from game.text.language import languages
from tests.driver import Driver
from tests.ui.test_layout import faults

IDS = [lesson.id for lesson in lessons()]
CHOICES = [*(verb.value for verb in Verb), "answer0", "answer1", "answer2"]


def right_control(play):
    step = play.step
    if isinstance(step, Do):
        return step.verb.value
    if isinstance(step, Ask):
        return f"answer{step.answers.index(step.right)}"
    if isinstance(step, Compare):
        deal = play.round.record.deal
        ours, hers = map(strength_under(play.round.table.rules, deal.joker), deal.hands)
        return "answer2" if ours == hers else "answer0" if ours > hers else "answer1"
    return "continue"


def screens(driver, id, use=None, choose=right_control):
    """Plays a lesson to its last result, and yields it each time that it waits for the player."""
    driver.game.features.open("lesson", id)
    play = driver.game.stack.activity
    while True:
        driver.until(lambda: not play.bots_may_move() or play.round.yet_to_see)
        driver.settle()
        yield play
        if play.finished and play.deal is play.lesson.deals[-1]:
            return
        (use or driver.click)(choose(play))


def wrong_controls(driver, play):
    also = play.step.also + play.step.fine if isinstance(play.step, Do) else ()
    return [id for id in CHOICES if driver.can(id) and id not in (right_control(play), *also)]


def test_there_are_six_basics_ten_on_playing_well_and_one_for_each_variation():
    groups = [lesson.group for lesson in lessons()]
    assert (groups.count("basics"), groups.count("well"), len(set(IDS))) == (6, 10, len(IDS))
    assert [id for id in IDS if id.startswith("variation-")] == [f"variation-{name}" for name in VARIATIONS]


@pytest.mark.parametrize("lesson", list(lessons()), ids=IDS)
def test_an_arranged_deal_could_have_come_from_one_deck(lesson):
    for arranged in lesson.deals:
        rules, deal, *_rest = arranged.record()
        assert not first_repeat([*deal.hands, (deal.joker,)])
        assert {len(hand) for hand in deal.hands} == {rules.hand_size}
        assert bool(deal.joker) == rules.variation.turns_up


@pytest.mark.parametrize(
    "id", [pytest.param(id, marks=pytest.mark.slow if at % 4 else ()) for at, id in enumerate(IDS)]
)
def test_the_right_path_by_keyboard_is_spoken_marked_and_remembered(id):
    driver = Driver(paint=False)
    for play in screens(driver, id, driver.press):
        band, ids = play.band(), [node.id for node in driver.stage.nodes]
        assert "Arranged deal" in driver.words and driver.can("leave")
        assert not play.finished or play.round.table.outcome or isinstance(play.deal.steps[0], Compare)
        assert not play.step or band.words in driver.label("status")
        assert all(any(f"{id}.".startswith(f"{mark}.") for id in ids) for mark in band.marks)
        assert (id in driver.progress.value.lessons) == (band.lead == "Lesson done")
    assert play.round.record.final() == play.round.state and play.step is None
    assert id in Driver(paint=False).progress.value.lessons


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("size", [(360, 640), (640, 360)], ids=str)
def test_each_wrong_move_is_explained_and_changes_nothing_and_all_the_words_fit(size, language):
    driver, found, tried = Driver(size, paint=False, language=language), set(), 0
    for id in IDS:
        for play in screens(driver, id):
            found.update(f"{id}: {fault}" for fault in faults(driver, 1))
            before, words = (play.round.record, play.step), play.band().words
            wrong = wrong_controls(driver, play)
            hidden = isinstance(play.step, Do) and play.step.hidden  # until the second miss
            for control in wrong + wrong[:hidden]:
                driver.click(control)
                band, tried = play.band(), tried + 1
                assert (play.round.record, play.step) == before
                assert band.tone == "bad" and band.words not in ("", words) and band.words in driver.words
                found.update(f"{id}, {control}: {fault}" for fault in faults(driver, 1))
    assert set(driver.progress.value.lessons) == set(IDS) and tried > 4 * len(IDS)
    assert not found, "\n".join(sorted(found))


@pytest.mark.parametrize("id", [lesson.id for lesson in lessons() if lesson.group == "well"])
@pytest.mark.parametrize("choice", [0, -1], ids=["first", "other"])
def test_playing_well_agrees_with_the_judge(id, choice):
    def choose(play):
        step = play.step
        return (step.verb, *step.also)[choice].value if isinstance(step, Do) else right_control(play)

    judged = 0
    for play in screens(Driver(paint=False), id, choose=choose):
        if isinstance(step := play.step, Do):
            judgement, judged = judge(view_of(play.round.state, 0)), judged + 1
            grades = {verb: graded(judgement, Action(0, verb)).grade for verb in judgement.values}
            allowed, values = (step.verb, *step.also, *step.fine), judgement.values
            assert judgement.best in step.also or grades[step.verb] is Grade.GOOD, (step.words, values)
            assert all(grades[verb] is not Grade.MISTAKE for verb in allowed), (step.words, values)
            # A proposal is free, so the lesson puts it off without calling it wrong.
            refused = grades.keys() - {*allowed, Verb.SHOWDOWN}
            assert all(grades[verb] is not Grade.GOOD for verb in refused), (step.words, values)
    assert judged >= 2


def test_the_chances_that_playing_well_speaks_of_are_the_judges():
    def judged(id, number):
        deal = next(lesson for lesson in lessons() if lesson.id == id).deals[number]
        record, first = deal.record(), deal.steps[0]
        record = record._replace(actions=record.actions + (moves(first) if isinstance(first, str) else ()))
        return judge(view_of(record.final(), 0))

    assert judged("fold", 0).share < 0.06  # "almost never"
    assert judged("value", 1).share < 0.3  # "seldom"
    assert 1 / 8 < judged("price", 0).share < 1 / 2  # "usually lose", but more often than 1 in 8
    assert judged("price", 1).share < 1 / 4  # "far short" of 1 in 3
    assert judged("reading", 1).share < 1 / 4  # "very likely" beaten
    assert 0.35 < judged("when-to-show", 0).share < 0.65  # "might be best, or might not"
    assert judged("bluffing", 0).all_fold < 0.4  # "she will pay too often"
    assert judged("bluffing", 1).share > 1 / 2  # "probably ahead"


def test_a_fair_move_that_the_lesson_does_not_follow_is_not_called_wrong():
    driver = Driver(paint=False)
    play = next(screens(driver, "look"))
    driver.click("look")
    assert (
        "a fair move too" in driver.label("status") and play.band().tone == "plain" and not driver.table.moves
    )
    driver.click("fold")
    assert play.band().tone == "bad"


def test_a_move_to_work_out_is_marked_only_after_two_misses():
    driver = Driver(paint=False)
    play = next(screens(driver, "fold"))
    for marked in (False, True):
        assert "fold" not in play.band().marks
        driver.click("bet")
        assert ("fold" in play.band().marks) == ("Press: Fold." in driver.label("status")) == marked


def test_a_variation_declared_later_has_a_lesson_that_turns_on_its_rule(monkeypatch):
    reds = Variation(
        "reds", "Red eights", "Red eights are wild.", wilds=Wilds(lambda card, *_: str(card) in ("8h", "8d"))
    )
    monkeypatch.setitem(VARIATIONS, "reds", reds)
    driver = Driver(paint=False)
    first = next(screens(driver, "variation-reds"))
    assert "Red eights are wild." in driver.words
    assert {"8h", "8d"} & set(map(str, first.round.record.deal.hands[1])) and right_control(
        first
    ) == "answer1"
    *_earlier, last = screens(driver, "variation-reds")
    assert last.round.table.outcome.winners == (0,)


def test_the_basics_run_one_into_the_next_and_end_at_the_classic_set_up():
    driver = Driver(paint=False)
    driver.game.features.open("learn")
    driver.click("go-on")
    while isinstance(play := driver.game.stack.activity, LessonPlay):
        driver.until(lambda: not play.bots_may_move() or play.round.yet_to_see)
        driver.settle()
        driver.click(right_control(play))
    assert set(driver.progress.value.lessons) == set(IDS[:6])
    assert driver.can("start")


def test_basics_means_the_first_that_is_not_done():
    driver = Driver(paint=False)
    driver.progress.finish_lesson("hands")
    driver.game.features.open("lesson", "basics")
    assert driver.game.stack.activity.lesson.id == "boot"


def test_leaving_returns_to_the_round_and_the_list_and_counts_for_nothing():
    driver = Driver(paint=False)
    driver.click("look")
    record = driver.game.stack.activity.record
    driver.game.features.open("lesson", "raising")
    driver.game.features.open("learn")
    driver.click("lessons", "lesson-boot", "continue", "look", "leave")
    assert driver.game.stack.activity.record == record and driver.can("lesson-boot")
    assert not driver.progress.value.lessons and not driver.game.played.rounds


def test_a_look_while_the_others_move_does_not_spoil_the_lesson():
    driver = Driver(paint=False)
    driver.game.features.open("lesson", "blind")
    driver.click("bet", "look")
    driver.until(lambda: driver.can("answer1"))
    assert driver.table.status[0] == "blind" and driver.game.stack.activity.band().tone == "plain"


def test_a_failed_download_is_told_and_can_be_tried_again():
    host, waiting = Desktop(), []
    host.load = lambda _part, done: waiting.append(done)
    driver = Driver(host=host, paint=False)
    driver.game.features.open("learn")
    assert "Loading Learn" in driver.words
    waiting.pop()(False)
    assert "could not be loaded" in driver.words and not driver.can("lessons")
    driver.game.features.open("learn")
    while waiting:  # its code, and the judge's weights
        waiting.pop()(True)
    assert driver.can("lessons") and not driver.game.notices.text


def test_each_quiz_takes_the_answer_that_the_rules_give():
    keys = {
        step.question: step.right
        for one in lessons()
        for deal in one.deals
        for step in deal.steps
        if isinstance(step, Ask)
    }
    assert keys == {
        "If you look now, what will your bet cost?": "2",  # twice a stake of 1
        "You are seen. What does a chaal cost now?": "8",  # twice a stake of 4
        "If your hands are equal, who takes the pot?": "You",  # Mira asked
        "How often must you win, for the show to pay?": "1 in 8",  # 4 for a pot of 35 is 1 in 8.75
        "How often must she pack, for the bluff to pay?": "4 in 10",  # 8 risked for 12 is 8 in 20
    }
