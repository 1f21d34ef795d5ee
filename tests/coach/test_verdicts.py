import tracemalloc
from random import Random

import pytest

from game.bots.position import Betting
from game.bots.roster import bot_playing
from game.bots.simulate import play_round
from game.coach.judge import coach_bot, judge
from game.coach.rivals import rivals_at
from game.coach.verdicts import Grade, review_round
from game.engine.job import finish
from game.engine.real_cards import unknown_deal
from game.engine.record import Record
from game.engine.rules import Rules
from game.engine.state import Action, Verb, wins
from game.engine.view import view_of
from tests.coach.rounds import any_round, any_rules, practice


def test_the_review_is_the_coachs_own_judgement_and_its_sums_add_up():
    random = Random(2)
    for _ in range(60):
        record, _ = any_round(random, slips=0.3)
        states, seat = record.states(), random.randrange(record.rules.seats)
        review, table = finish(review_round(record, seat)), states[-1].table
        assert [one.at for one in review.decisions] == [
            at for at, act in enumerate(record.actions) if act.seat == seat
        ]
        for decision in review.decisions:
            assert decision.judgement == judge(view_of(states[decision.at], seat))
            if decision.action.verb in decision.judgement.near and not decision.action.amount:
                assert decision.grade is not Grade.MISTAKE
        assert review.net == table.chips[seat] - table.loans[seat] - record.rules.stack_chips
        assert review.skill + review.luck == pytest.approx(float(review.net))


def test_a_move_that_the_coach_advised_is_good():
    random = Random(3)
    for seed in range(1, 41):
        rules = any_rules(random)
        rivals = rivals_at("sharp", rules.seats)
        table, deal = play_round([coach_bot(), *map(bot_playing, rivals[1:])], rules, seed)
        record = Record(rules, deal, table.dealer, None, tuple(move.action for move in table.moves))
        review = finish(review_round(record, 0))
        assert all((one.grade, one.cost) == (Grade.GOOD, 0) for one in review.decisions)
        assert review.lesson is None and review.skill == review.par


def test_the_same_play_has_the_same_skill_whether_it_won_or_lost():
    actions = "1 look, 1 bet, 2 look, 2 bet, 3 fold, 1 show"
    won, lost = (
        finish(review_round(practice(actions, ("Qc Qd 5s", theirs, "Jd 7h Kd")), 0))
        for theirs in ("Ah 2d 9c", "Ah 2d Ac")
    )
    assert (
        (won.net, lost.net) == (4, -5)
        and won.skill == lost.skill
        and won.luck - lost.luck == pytest.approx(9)
    )


def test_the_lesson_is_the_dearest_mistake_and_an_open_round_has_no_result():
    aces = ("As Ad Ah", "Kh 2d Kc", "Jd 7h Kd")
    review = finish(review_round(practice("1 look, 1 bet, 2 raise, 3 raise, 1 fold", aces), 0))
    assert (review.lesson.at, review.lesson.grade, review.net) == (
        4,
        Grade.MISTAKE,
        -3,
    ) and review.lesson.cost > 25
    open_round = finish(review_round(practice("1 look, 1 bet", aces), 0))
    assert (open_round.net, open_round.luck) == (None, None)


def test_with_real_cards_only_the_blind_decisions_are_judged():
    record = practice("1 bet, 2 bet, 3 fold, 1 look, 1 bet, 2 show", rules=Rules())
    record = record._replace(deal=unknown_deal(Rules()), actions=(*record.actions, wins(0)))
    review = finish(review_round(record, 0))
    assert [one.at for one in review.decisions] == [0, 3] and review.net == 4


def long_round(turns):
    """Every seat proposes a showdown on each turn, which all but the last accept."""
    rules, actions = Rules(seats=6, pot_limit=1024, blind_limit=0), []
    for turn in range(turns):
        verbs = (Verb.SHOWDOWN, *[Verb.ACCEPT] * 4, Verb.REFUSE, Verb.BET)
        actions += [Action((turn + step) % 6, verb) for step, verb in enumerate(verbs)]
    return Record(rules, unknown_deal(rules), 5, None, tuple(actions))


def test_a_long_round_is_read_once_and_kept_in_little_memory(monkeypatch):
    noted, note, peaks = [0], Betting.note, []
    monkeypatch.setattr(Betting, "note", lambda *given: noted.append(noted.pop() + 1) or note(*given))
    finish(review_round(long_round(1), 0))
    for turns in (30, 120):
        tracemalloc.start()
        review = finish(review_round(long_round(turns), 0))
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert len(review.decisions) == 140 and noted == [7 * 151] and peaks[1] < 4.6 * peaks[0]
