from collections import Counter
from itertools import combinations
from random import Random
from statistics import fmean, stdev

import pytest

from game.bots.expert import STRATEGY_FILE, Strategy, expert
from game.bots.strategy import WHOLE
from game.bots.strategy_tree import index_of, route, steps
from game.coach import review as reviewing
from game.coach.review import review
from game.engine.cards import DECK, cards
from game.engine.job import finish
from game.engine.options import allowed
from game.engine.play import apply, start
from game.engine.ranking import plain_strength
from game.engine.rules import PRACTICE, Rules
from game.engine.shuffle import Deal, deal
from game.engine.state import Action, State, Verb
from game.engine.view import view_of


@pytest.fixture(scope="module")
def strategy():
    return Strategy(STRATEGY_FILE.read_bytes())


def actions(moves):
    return [Action(int(move[0]), Verb(move[1:])) for move in moves.split()]


def played(moves, own="7d 8h Kh", others=("6s 2d 6c", "Jd 7s 3s")):
    state = start(PRACTICE, Deal(tuple(map(cards, (own, *others)))), 2)
    for action in actions(moves):
        state = apply(state, action)
    return state


def judged(strategy, state, seat=0):
    return finish(review(strategy, view_of(state, seat)))


def chances(strategy, state):
    line = strategy.opening
    for verb in route(state.table):
        line = strategy.after(line, index_of(line.spot, verb))
    bucket = 0 if line.spot.blind else strategy.bucket(plain_strength(state.deal.hands[state.table.turn]))
    rows = zip(steps(line.spot), strategy.shares(line), strict=True)
    return {step.verb: row[bucket] / WHOLE for step, row in rows if row[bucket]}


def expected_chips(strategy, state):
    """Seat 0's, by the engine, over every way that Experts may finish this very deal."""
    if state.table.outcome or 0 not in state.table.active:
        return state.table.chips[0]
    turn = state.table.turn
    return sum(
        chance * expected_chips(strategy, apply(state, Action(turn, verb)))
        for verb, chance in chances(strategy, state).items()
    )


@pytest.mark.parametrize("own", ["Ac Kd 9h", "9c 9d 4h", "8c 7d 6h"])
def test_costs_equal_the_engines_over_every_hand_that_the_rival_may_hold(strategy, own):
    moves = "0bet 1fold 2raise 0raise 2raise 0look 0bet 2look"
    hand = cards(own)
    rivals = list(combinations([card for card in DECK if card not in hand], 3))
    counts = Counter(map(plain_strength, rivals))
    worth, reached = Counter(), 0
    for strength, rival in {plain_strength(rival): rival for rival in rivals}.items():
        state = State(played(moves, own).table, Deal((hand, hand, rival)))  # seat 1 folded unseen
        if weight := counts[strength] * chances(strategy, state).get(Verb.BET, 0):
            reached += weight
            state = apply(state, Action(2, Verb.BET))
            for verb in (Verb.FOLD, Verb.BET, Verb.RAISE, Verb.SHOW):
                worth[verb] += weight * expected_chips(strategy, apply(state, Action(0, verb)))
    assert len(worth) == 4
    for verb in worth:
        verdict = judged(strategy, played(f"{moves} 2bet 0{verb}", own))[-1]
        assert verdict.cost == pytest.approx((max(worth.values()) - worth[verb]) / reached, abs=0.05)


def test_a_blind_fold_costs_what_experts_win_by_playing_on(strategy):
    moves, chance, bot = "0bet 1bet 2bet 0raise 1bet 2raise", Random(1), expert(strategy)
    table, gains = played(moves).table, []
    for seed in range(1, 6001):
        state = State(table, deal(PRACTICE, seed, 2))
        while not state.table.outcome and 0 in state.table.active:
            state = apply(state, bot(view_of(state, state.table.turn), chance.random))
        gains.append(float(state.table.chips[0] - table.chips[0]))
    error = stdev(gains) / len(gains) ** 0.5
    assert fmean(gains) > 8 * error
    assert judged(strategy, played(f"{moves} 0fold"))[-1].cost == pytest.approx(fmean(gains), abs=3 * error)


def test_folding_a_trail_is_the_costly_mistake(strategy):
    look, fold = judged(strategy, played("0look 0fold", "Qc Qd Qh"))
    assert look.cost == 0
    assert fold.cost > 2
    assert fold.frequencies[Verb.FOLD] == 0
    assert fold.reliable
    assert judged(strategy, played("0look 0fold", "5c 3d 2h"))[1].cost < 0.1


def test_the_experts_own_play_is_hardly_faulted(strategy):
    chance, bot, costs = Random(2), expert(strategy), []
    for seed in range(1, 6):
        state = start(PRACTICE, deal(PRACTICE, seed, 2), 2)
        while not state.table.outcome:
            state = apply(state, bot(view_of(state, state.table.turn), chance.random))
        costs += [verdict.cost for verdict in judged(strategy, state, seed % 3)]
    assert max(costs) < 0.5
    assert fmean(costs) < 0.05


def test_every_move_of_any_round_gets_a_verdict_on_the_legal_actions(strategy, monkeypatch):
    monkeypatch.setattr(reviewing, "_EFFORT", 0)  # the roughest estimates only
    verbs = [Verb.BET] * 5 + [Verb.RAISE, Verb.LOOK, Verb.FOLD, Verb.SHOW]
    for seed in range(1, 25):
        chance, dealer, seat = Random(seed), seed % 3, seed // 3 % 3
        states = [start(PRACTICE, deal(PRACTICE, seed, dealer), dealer)]
        while not (table := states[-1].table).outcome:
            legal = [Action(s, verb) for s in range(3) for verb in verbs if allowed(table, s, verb)]
            states.append(apply(states[-1], chance.choice(legal)))
        verdicts = judged(strategy, states[-1], seat)
        assert [v.move for v in verdicts] == [n for n, m in enumerate(table.moves) if m.action.seat == seat]
        for move, frequencies, cost, _ in verdicts:
            before = states[move].table
            assert set(frequencies) == {verb for verb in Verb if allowed(before, seat, verb)}
            assert before.turn != seat or sum(frequencies.values()) == pytest.approx(1)
            assert all(0 <= share <= 1 for share in frequencies.values())
            assert 0 <= cost < 127


def test_only_what_the_player_knew_counts(strategy):
    moves = "0raise 1bet 2bet 0look 0fold"
    verdicts = judged(strategy, played(f"{moves} 1show"))
    assert judged(strategy, played(f"{moves} 1show", others=("Ac Ad Ah", "2c 3c 4c"))) == verdicts
    assert judged(strategy, played(moves)) == verdicts
    other_hand = judged(strategy, played(f"{moves} 1show", "Qc Qd Qh"))
    assert other_hand[:2] == verdicts[:2]
    assert other_hand[2] != verdicts[2]


def test_a_look_out_of_turn_is_weighed_against_waiting(strategy):
    early = judged(strategy, played("0bet 1bet 0look"))[1]
    assert list(early.frequencies) == [Verb.LOOK]
    assert 0 < early.frequencies[Verb.LOOK] < 1
    assert judged(strategy, played("0bet 1bet 0look 2raise"))[1] == early


def test_a_show_that_a_rivals_early_look_allows_is_judged(strategy):
    verdict = judged(strategy, played("0bet 1fold 2bet 2look 0look 0show", "Qc Qd Qh"))[-1]
    assert verdict.frequencies[Verb.SHOW] == 0
    assert verdict.cost > 1


def test_a_line_that_experts_avoid_is_unreliable(strategy):
    verdicts = judged(strategy, played("0raise 1raise 2raise 0raise 1fold 2bet 0fold"))
    assert (verdicts[0].reliable, verdicts[-1].reliable) == (True, False)


def test_the_work_comes_in_many_slices(strategy):
    assert sum(1 for _ in review(strategy, view_of(played("0bet"), 0))) > 200


def test_other_views(strategy):
    assert judged(strategy, played("0bet"), seat=None) == judged(strategy, played("0bet"), seat=1) == []
    with pytest.raises(ValueError, match="Practice"):
        judged(strategy, start(Rules(), deal(Rules(), 1, 2), 2))
