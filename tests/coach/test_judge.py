import subprocess
import sys
from random import Random

import pytest

from game.bots.simulate import simulate
from game.coach.judge import can_judge, coach_bot, judge
from game.coach.redraw import redraw
from game.coach.rivals import PERSON, kind_of, rivals_at
from game.coach.verdicts import Grade, graded
from game.engine.job import finish
from game.engine.options import allowed, bet_range
from game.engine.real_cards import unknown_deal
from game.engine.rules import PRACTICE, Rules
from game.engine.state import CHOICES, Action, Verb
from game.engine.variations import BEST_OF_FIVE
from game.engine.view import view_of
from tests.coach.rounds import any_round, any_views, practice
from tests.tools import ROOT

BASIC = rivals_at("basic", 3)
RAISED = "1 bet, 2 look, 2 raise, 3 look, 3 raise, 1 look"


def judged(record, rivals=BASIC, seat=0):
    return judge(view_of(record.final(), seat), rivals)


def test_every_legal_action_has_a_value_and_none_beats_the_best():
    for view, rivals in any_views(Random(1), 60):
        table, seat, judgement = view.table, view.seat, judge(view, rivals)
        assert list(judgement.values) == [verb for verb in CHOICES if allowed(table, seat, verb)]
        assert (judgement.best is None) == (table.turn != seat)
        assert judgement.value == judgement.values.get(judgement.best, judgement.value) >= 0
        assert all(value <= judgement.value < 3 * table.rules.cap for value in judgement.values.values())
        assert judgement.values.get(Verb.FOLD, 0) == 0
        assert view.hand or judgement.best is not Verb.FOLD
        if table.rules.any_amount and Verb.RAISE in judgement.values:
            least, *_, most = amounts = bet_range(table, seat)
            values = [
                judgement.value_of(Action(seat, Verb.BET, amount))
                for amount in (least, most, amounts[len(amounts) // 2])
            ]
            assert values[:2] == pytest.approx([judgement.values[verb] for verb in (Verb.BET, Verb.RAISE)])
            assert values[2] <= judgement.value + 1e-6


def test_hidden_cards_change_nothing():
    weak, strong = ("Qc Qd 5s", "2c 3d 7h", "2d 4h 9s"), ("Qc Qd 5s", "As Ad Ah", "Ks Kd Kh")
    assert judged(practice(RAISED, weak)) == judged(practice(RAISED, strong))
    assert judged(practice("", weak)) == judged(practice("", strong[::-1]))


def test_hidden_cards_change_nothing_under_any_rules(rounds=30):
    random, changed = Random(4), 0
    for number in range(rounds):
        record, rivals = any_round(random)
        record = record._replace(actions=record.actions[: random.randrange(len(record.actions))])
        seat = record.final().table.turn
        other = record._replace(deal=finish(redraw(record, seat, rivals, number)))
        changed += other.deal != record.deal
        first, second = (judged(each, rivals, seat) for each in (record, other))
        assert first == second
    assert changed == rounds


def test_the_hand_and_the_betting_count():
    assert judged(practice(RAISED, ("2c 3d 7h", "Ah 2d Ac", "Jd 7h Kd"))).best is Verb.FOLD
    assert judged(practice(RAISED, ("As Ad Ah", "Kh 2d Kc", "Jd 7h Kd"))).value > 30
    assert judged(practice(RAISED)).share + 0.2 < judged(practice("1 bet, 2 bet, 3 bet, 1 look")).share


def test_values_are_in_chips_whatever_the_boot():
    one, ten = (judged(practice(RAISED, rules=Rules(boot=boot))) for boot in (1, 10))
    assert ten.values == pytest.approx({verb: 10 * value for verb, value in one.values.items()})


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "level", "deals"),
    [
        (PRACTICE, "basic", 500),
        (Rules(seats=4), "sharp", 400),
        (Rules(seats=6, variation=BEST_OF_FIVE), "sharp", 300),
    ],
)
def test_obeying_wins(rules, level, deals):
    names = ["coach"] + [level] * (rules.seats - 1)
    score = simulate(names, rules, deals, 1, None, rules == PRACTICE, coach_bot)[0]
    assert score.mean > score.ci95


def test_sound_play_proposes_no_showdown_in_a_small_pot():
    small = 0
    for view, _ in any_views(Random(2), 50):
        if view.table.pot < 30 * view.table.rules.boot and Verb.SHOWDOWN in (judgement := judge(view)).values:
            small += 1
            assert judgement.best is not Verb.SHOWDOWN
    assert small > 100


@pytest.mark.parametrize("seats", [2, 4, 9])
def test_two_small_blind_bets_are_no_mistake_but_paying_blind_into_raises_is(seats):
    hands = [f"{rank}c {rank}d {rank}h" for rank in "23456789J"[:seats]]

    def grade(actions):
        record = practice(actions, hands, Rules(seats=seats))
        return graded(judged(record, ()), Action(0, Verb.BET)).grade

    lap = ",".join(f"{seat} bet" for seat in range(1, seats + 1))
    assert Grade.MISTAKE not in (grade(""), grade(lap))
    raises = ",".join(f"{seat} look, {seat} raise" for seat in range(2, min(seats, 4) + 1))
    folds = ",".join(f"{seat} fold" for seat in range(5, seats + 1))
    again = ",1 raise, 2 raise, 1 raise, 2 raise" if seats == 2 else ""
    assert grade(f"1 raise,{raises},{folds}{again}") is Grade.MISTAKE


@pytest.mark.parametrize("actions", ["", "1 bet, 2 bet", "1 bet, 2 look, 2 bet"])
def test_at_a_table_of_two_sound_play_looks_first(actions):
    record = practice(actions, ("2c 2d 2h", "3c 3d 3h"), Rules(seats=2))
    assert judged(record, ()).best is Verb.LOOK


@pytest.mark.parametrize("rules", [Rules(seats=4), Rules(seats=4, chaal_limit=8), Rules(seats=9)])
def test_sound_play_folds_rubbish_and_stays_with_a_colour(rules):
    others = [f"{rank}c {rank}d {rank}h" for rank in "35689TQA"[: rules.seats - 1]]
    lap = ",".join(f"{seat} look, {seat} bet" for seat in range(2, rules.seats + 1))
    rubbish, colour = (
        judged(practice(f"1 bet,{lap},1 look", [hand, *others], rules), ())
        for hand in ("2c 4d 7h", "Ks Js 7s")
    )
    assert rubbish.best is Verb.FOLD and colour.best in (Verb.BET, Verb.RAISE)


def test_told_who_the_rival_is_it_knows_who_folds_and_never_bluffs_a_caller():
    record = practice("1 bet, 2 look, 2 bet, 3 fold, 1 look", ("2c 4d 7h", "Ah 2d Ac", "Jd 7s Kd"), Rules())
    folder, caller = (judged(record, (PERSON, rival, PERSON)) for rival in ("leela", "chacha"))
    assert folder.all_fold > caller.all_fold + 0.05 and caller.best is Verb.FOLD
    assert judged(record, ("chacha", PERSON, "master")) == judged(record, ())


def test_a_seat_that_is_out_or_holds_unknown_cards_is_refused():
    real = practice("1 look", rules=Rules())._replace(deal=unknown_deal(Rules()))
    assert judged(real, seat=1).best is None
    for record in (practice("1 fold"), practice("1 bet, 2 fold, 3 fold"), real):
        assert not can_judge(view_of(record.final(), 0))
        with pytest.raises(ValueError, match="still playing"):
            judged(record)


def test_who_the_rivals_are():
    assert rivals_at("basic", 3)[1:] == ("mira", "arun") and rivals_at("sharp", 3)[1:] == ("kabir", "leela")
    assert {*rivals_at("people", 3), kind_of(None), kind_of("random")} == {PERSON}


def test_the_judge_is_small_and_needs_neither_numpy_nor_the_experts_file():
    assert 0 < sum(file.stat().st_size for file in ROOT.glob("game/**/*.weights")) < 300_000
    script = (
        "import sys; from tests.coach.rounds import practice, view_of; from game.coach.judge import judge;"
        "import game.coach.redraw, game.coach.verdicts, game.text.reasons;"
        "judge(view_of(practice('').final(), 0), ['expert'] * 3);"
        "sys.exit(bool({'numpy', 'game.bots.expert', 'game.bots.strategy'} & set(sys.modules)))"
    )
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)
