import re
from functools import partial
from itertools import combinations
from random import Random

import pygame
import pytest

from game.coach.judge import judge
from game.coach.neighbours import LANDMARKS, turning_point
from game.coach.reasons import Point, Reason, reasons_for
from game.coach.verdicts import Grade, graded
from game.engine.cards import DECK
from game.engine.options import price
from game.engine.play import apply
from game.engine.ranking import plain_strength
from game.engine.rules import Rules
from game.engine.state import Action, Verb
from game.engine.variations import VARIATIONS
from game.engine.view import view_of
from game.render.lettering import width_of
from game.text import reasons as words
from game.text.commentary import Names
from game.text.language import languages, set_language
from game.ui.ruler import Ruler
from tests.coach.rounds import any_views, practice
from tests.driver import Driver

NAMES = Names(("You", "Mira", "Arun"), 0)
LETTERS = Names(tuple("ABCDEFGHIJ"), None)
RAISED = "1 bet, 2 look, 2 raise, 3 fold, 1 look"  # then the pot is 8, a chaal 4 and a raise 8
JUNK, ACES = ("2c 4d 7h", "Ah 2d Ac", "Jd 7s Kd"), ("As Ad Ah", "Kh 2d Kc", "Jd 7s Kd")


def judged(*round, **more):
    return judge(view_of(practice(*round, **more).final(), 0))


def test_the_sentence_names_a_button_and_a_reason_from_this_deal():
    said = words.coach_sentence(judged(RAISED, JUNK), NAMES)
    assert re.fullmatch(r"Fold\. Mira looked and raised\. .* times in 10.* With .* you would stay in\.", said)
    assert words.coach_sentence(judged("1 bet"), NAMES).startswith("Wait for your turn.")
    limited = judged("1 bet, 2 bet, 3 bet", rules=Rules(blind_limit=1))
    assert words.coach_sentence(limited, NAMES).startswith("Look. You have used all your blind bets")


@pytest.mark.parametrize(
    ("variation", "hand", "why"),
    [
        ("ak47", "3c 3d 9h", "Good hands are common in AK47"),
        ("muflis", "As Ad Ah", "In Muflis low cards win"),
    ],
)
def test_a_hand_that_would_be_good_elsewhere_is_told_what_differs(variation, hand, why):
    rules = Rules(variation=VARIATIONS[variation])
    assert words.reason_words(judged(RAISED, (hand, *ACES[1:]), rules), NAMES).startswith(why)


def test_the_explanation_answers_the_move_that_was_chosen():
    def answer(hands, verb):
        return words.explanation(judged(RAISED, hands), NAMES, Action(0, verb))

    assert "As a bluff, 8 to win 8 must work about 5 times in 10" in answer(JUNK, Verb.RAISE)
    assert "A show costs 4 for a pot of 8, so it must win about 3 times in 10" in answer(JUNK, Verb.SHOW)
    assert "A chaal costs 4 now" in answer(JUNK, Verb.BET)
    assert "gives up your chance at a pot of 8" in answer(ACES, Verb.FOLD)
    assert "a worse hand might still pay you" in answer(ACES, Verb.SHOW)
    blind = judged("1 bet, 2 bet, 3 bet, 1 bet, 2 bet, 3 bet")
    assert "Never fold without looking" in words.explanation(blind, NAMES, Action(0, Verb.FOLD))


def test_no_two_mistakes_in_one_position_get_the_same_answer():
    mistakes = 0
    for view, _ in any_views(Random(4), 15):
        judgement = judge(view)
        if judgement.best is not Verb.LOOK and view.table.pot + 4 * view.table.stake < view.table.rules.cap:
            actions = [Action(view.seat, verb) for verb in judgement.values]
            wrong = [action for action in actions if graded(judgement, action).grade is Grade.MISTAKE]
            answers = {words.explanation(judgement, LETTERS, action) for action in wrong}
            assert len(answers - {words.reason_words(judgement, LETTERS)}) == len(wrong)
            mistakes += len(wrong)
    assert mistakes > 100


@pytest.mark.parametrize("works", [0.1, 0.7])
def test_an_advised_bluff_says_how_often_it_must_work(works):
    bluff = judged(RAISED, JUNK)._replace(best=Verb.RAISE, all_fold=works)
    said = words.reason_words(bluff, NAMES)
    assert "bluff: 8 to win 8 must work about 5 times in 10" in said
    assert ("Here it works about 7 times in 10" in said) == (works == 0.7) and "1 time" not in said


@pytest.mark.slow
def test_a_hand_as_good_as_the_one_named_does_stay_in():
    random, hands, tried, stayed = Random(3), list(combinations(DECK, 3)), 0, 0
    for view, _ in any_views(Random(8), 60):
        if (judgement := judge(view)).best is Verb.FOLD and (landmark := turning_point(judgement)):
            least = plain_strength(LANDMARKS[landmark])
            better = next(
                hand for hand in iter(partial(random.choice, hands), None) if plain_strength(hand) >= least
            )
            swapped = view._replace(
                hands=tuple(better if seat == view.seat else None for seat in range(len(view.hands)))
            )
            tried, stayed = tried + 1, stayed + (judge(swapped).best is not Verb.FOLD)
            assert plain_strength(view.hand) < least
    assert stayed == tried > 10


def test_a_folded_hand_is_told_of_the_ace_highs_that_stay_in():
    rivals = ("7c 5s 2d", "Jd 7s 3d")
    assert judged("1 look", ("Ad Ks 4d", *rivals)).best is not Verb.FOLD
    said = words.coach_sentence(judged("1 look", ("Kh 9h 8d", *rivals)), NAMES)
    assert re.search(r"With ace-\w+ you would stay in", said)


def test_the_coach_does_not_open_two_deals_running_with_the_same_words():
    driver, openings = Driver(paint=False), []
    driver.click("coach")
    for _ in range(7):
        driver.settle()
        openings.append(driver.label("advice").split(". ")[1])
        driver.click("rules", "close")
        assert driver.label("advice").split(". ")[1] == openings[-1]
        driver.play_out(choices=("fold",))
        driver.click("deal-again")
    assert all(len(set(openings[at : at + 3])) == 3 for at in range(5))


@pytest.mark.parametrize("language", languages())
def test_the_longest_sentences_fit_four_lines_on_a_phone(language):
    pygame.font.init()
    ruler, names = Ruler(partial(width_of, 1)), Names(("Vikram",) * 3, None)
    judgement = judged("1 raise, 2 raise, 3 raise, 1 look, 1 raise, 2 bet, 3 bet", JUNK, Rules())
    judgement = judgement._replace(values={Verb.RAISE: 1, Verb.SIDESHOW: 1}, best=Verb.RAISE, value=1)
    set_language(language)
    try:
        for point in Point:
            reason = words._worded(Reason(point, None, 0.3, judgement.reads[0]), judgement, names)
            sentence = f"{reason} {words.asides(judgement, None)[0]}"
            assert len(ruler.wrap(sentence, 12, False, 270)) <= 4, sentence
    finally:
        set_language("en")


@pytest.mark.slow
def test_what_a_reason_says_of_prices_and_of_the_betting_is_so():
    points = set()
    for view, _ in any_views(Random(6), 60):
        judgement, table, seat = judge(view), view.table, view.seat
        rivals = [table.status[other] for other in table.active if other != seat]
        wordings = words.reason_wordings(judgement, LETTERS)
        for reason in reasons_for(judgement):
            sentence = wordings[reason.point]
            points.add(reason.point)
            if " looked and " in sentence:
                paid = [
                    one
                    for one in table.moves
                    if one.action.seat == reason.rival.seat and one.seen and one.paid
                ]
                assert paid and any(move.raised for move in paid) == ("looked and raised" in sentence)
            if "has looked, and must pay" in sentence:
                after = apply((table, None), Action(seat, judgement.best)).table
                assert f"pay {price(after, reason.rival.seat, Verb.BET)}" in sentence and not view.hand
            if " worth " in sentence and "for a pot" in sentence:
                cost = price(table, seat, Verb.BET)
                assert f"worth {cost} for a pot of {table.pot}" in sentence
                assert (judgement.share * (table.pot + cost) < cost) == ("not worth" in sentence)
            if "still in has looked" in sentence:
                assert "seen" not in rivals
            if "Nobody has raised" in sentence:
                assert not any(move.raised for move in table.moves)
            if count := re.search(r"(\d+) rivals", sentence):
                assert int(count[1]) == len(rivals) > 1
            if "hits its limit" in sentence:
                assert table.pot + price(table, seat, judgement.best) >= table.rules.cap
    assert len(points) > 40
