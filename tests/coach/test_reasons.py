from functools import partial
from random import Random
from statistics import fmean

import pygame
import pytest

from assets_src.judge.measure import decisions, truth
from assets_src.judge.rollout import Rollouts, rollout
from game.coach.judge import judge
from game.coach.reasons import Point, Reason, reason_for
from game.coach.rivals import rivals_at
from game.engine.options import price
from game.engine.play import apply
from game.engine.rules import Rules
from game.engine.state import Action, Question, Verb
from game.engine.view import view_of
from game.render.lettering import width_of
from game.text import reasons as words
from game.text.commentary import Names
from game.text.language import languages, set_language
from game.ui.ruler import Ruler
from tests.coach.rounds import any_views, practice

NAMES = Names(("You", "Mira", "Arun"), 0)
ANSWERS = [
    Point[name]
    for name in ["KNOCK_OUT", "FREE_TEST", "KEEP_ASKER_IN", "DODGE", "FREE_SHOW", "WIN_MORE", "PLAY_ON"]
]


def said(record, level="basic"):
    return words.coach_sentence(judge(view_of(record.final(), 0), rivals_at(level, 3)), NAMES)


def test_the_sentence_names_the_move_and_a_reason_from_this_deal():
    record = practice("1 bet, 2 look, 2 raise, 3 fold, 1 look", ("2c 4d 7h", "Ah 2d Ac", "Jd 7s Kd"))
    assert said(record).startswith("Fold. Mira looked and raised. ") and " times in 10" in said(record)
    assert said(practice("1 bet")).startswith("Wait for your turn.")
    limited = practice("1 bet, 2 bet, 3 bet, 1 showdown, 2 refuse", rules=Rules(blind_limit=1))
    assert (
        said(limited, "sharp")
        == "Look at your cards. You have used all your blind bets, and looking is free."
    )


def test_an_answer_names_the_question():
    for question in ("sideshow", "showdown"):
        record = practice(f"1 look, 1 bet, 2 look, 2 {question}", rules=Rules())
        judgement = judge(view_of(record.final(), record.final().table.turn), rivals_at("sharp", 3))
        assert words.advised_move(judgement._replace(best=Verb.REFUSE)) == f"Refuse the {question}."


def test_a_bet_that_is_close_to_folding_a_poor_hand_is_called_a_bluff():
    judgement = judge(view_of(practice("1 look").final(), 0), rivals_at("expert", 3))
    judgement = judgement._replace(values={Verb.FOLD: 0, Verb.BET: 0}, best=Verb.FOLD, value=0)
    assert words.close_words(judgement._replace(share=0.05)) == "A bluff is nearly as good."
    assert words.close_words(judgement._replace(share=0.4)) == "A chaal is nearly as good."


@pytest.mark.parametrize("language", languages())
def test_the_longest_sentences_fit_three_lines_on_a_phone(language, monkeypatch):
    pygame.font.init()
    ruler, names = Ruler(partial(width_of, 1)), Names(("Vikram",) * 3, None)
    view = view_of(
        practice("1 raise, 2 raise, 3 raise, 1 look, 1 raise, 2 bet, 3 bet", rules=Rules()).final(), 0
    )
    judgement = judge(view, rivals_at("people", 3))
    judgement = judgement._replace(values={Verb.RAISE: 1, Verb.SIDESHOW: 1}, best=Verb.RAISE, value=1)
    asked = view._replace(table=view.table._replace(question=Question(Verb.SHOWDOWN, 1)))
    answer = judgement._replace(view=asked, values={Verb.ACCEPT: 1, Verb.REFUSE: 1}, best=Verb.ACCEPT)
    set_language(language)
    try:
        for point in Point:
            for chance in (0.01, 0.3, 0.99):
                reason = Reason(point, None, chance, judgement.reads[0])
                monkeypatch.setattr(words, "reason_for", lambda _, reason=reason: reason)
                sentence = words.coach_sentence(answer if point in ANSWERS else judgement, names)
                assert len(ruler.wrap(sentence, 12, False, 340)) <= 3, sentence
    finally:
        set_language("en")


def test_what_a_reason_says_of_prices_and_of_the_betting_is_so():
    points = set()
    for view, rivals in any_views(Random(6), 120):
        judgement, table, seat = judge(view, rivals), view.table, view.seat
        reason = reason_for(judgement)
        sentence = words.coach_sentence(judgement, Names(tuple("ABCDEFGHIJ"), None))
        points.add(reason.point)
        if " looked and " in sentence:
            paid = [
                move
                for move in table.moves
                if move.action.seat == reason.rival.seat and move.seen and move.paid
            ]
            assert paid and any(move.raised for move in paid) == ("looked and raised" in sentence)
        if reason.point in (Point.HALF_PRICE, Point.DEAR_FOR_SEEN):
            after = apply((table, None), Action(seat, judgement.best)).table
            assert f"pay {price(after, reason.rival.seat, Verb.BET)}" in sentence and not view.hand
        if reason.point in (Point.TOO_WEAK, Point.WORTH_PRICE):
            cost = price(table, seat, Verb.BET)
            assert f"worth {cost} for a pot of {table.pot}" in sentence
            assert (judgement.share * (table.pot + cost) < cost) == ("not worth" in sentence)
        if reason.point is Point.ALL_BLIND:
            assert "seen" not in table.status
        if reason.point is Point.LIMIT:
            assert table.pot + price(table, seat, judgement.best) >= table.rules.cap
    assert len(points) > 25


@pytest.mark.slow
def test_a_reasons_chance_is_what_redraws_give():
    gaps = []
    for number, (judgement, _, _, rivals) in enumerate(decisions(Random(7))):
        if number % 5 == 0 and (reason := reason_for(judgement)).figure:
            deals = Rollouts(judgement.view, rivals, number).deals(300)
            gaps.append(abs(reason.chance - fmean(truth(reason, judgement, deal) for deal in deals)))
        if len(gaps) == 25:
            break
    assert fmean(gaps) < 0.035 and sorted(gaps)[-2] < 0.1


def test_values_are_what_rollouts_give():
    view, rivals = (
        view_of(practice("1 bet, 2 look, 2 raise, 3 fold, 1 look").final(), 0),
        rivals_at("basic", 3),
    )
    values, played = judge(view, rivals).values, rollout(view, rivals, 400, 1)
    assert played.keys() == values.keys() and played[Verb.FOLD] == (0, 0)
    assert all(abs(values[verb] - value) < 0.5 + 3 * error for verb, (value, error) in played.items())
