from collections import Counter
from random import Random

from game.engine.cards import first_repeat
from game.engine.ranking import category_of, plain_strength
from game.features.learn.lessons.drill import CASES, draw_case, draw_hands, start_drill
from tests.driver import Driver
from tests.features.learn.test_lessons import right_control


def test_the_hands_are_possible_and_far_closer_than_random_ones_and_neither_seat_is_favoured():
    chance, winners, decided_late = Random(1), Counter(), 0
    for _ in range(2000):
        hands = draw_hands(chance, draw_case(chance, Counter(), None))
        assert not first_repeat(hands)
        ours, hers = map(plain_strength, hands)
        winners[(ours > hers) - (ours < hers)] += 1
        decided_late += ours >> 8 == hers >> 8 or min(category_of(ours), category_of(hers)) > 0
    assert decided_late > 1400  # about 1 random pair in 6
    assert abs(winners[1] - winners[-1]) < 120 and 150 < winners[0] < 400


def test_a_missed_case_returns_more_often_but_never_at_once():
    chance, missed = Random(2), Counter([CASES[0]])
    drawn = Counter(draw_case(chance, missed, CASES[1]) for _ in range(2000))
    assert drawn[CASES[0]] > 3 * drawn[CASES[2]] > drawn[CASES[1]] == 0


def test_the_drill_goes_on_and_counts_first_answers():
    driver = Driver(paint=False)
    start_drill(driver.needs("learn"))
    drill, seen = driver.game.stack.activity, set()
    for number in range(30):
        seen.add(drill.round.record.deal)
        right = right_control(drill)
        if number % 3 == 0:
            driver.click("answer0" if right != "answer0" else "answer1")
            assert drill.band().tone == "bad" and not drill.finished
        driver.click(right)
        assert drill.band().tone == "good"
        driver.settle()
        words = driver.words
        driver.click("continue")
    assert len(seen) == 30 and "Right first time: 20 of 30." in words
    driver.click("leave")
    assert driver.game.stack.activity is driver.practice
