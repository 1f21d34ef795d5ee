from collections import Counter

import pytest

from game.bots.roster import bot_named
from game.bots.simulate import play_round
from game.bots.standing import standing
from game.engine.rules import PRACTICE
from game.engine.state import Verb

MIRA, ARUN = 1, 2


@pytest.fixture(scope="module")
def rounds():
    bots = [bot_named("basic", seat) for seat in range(3)]
    return [play_round(bots, PRACTICE, seed) for seed in range(1, 601)]


def moves_of(seat, rounds):
    return [(move, state) for state in rounds for move in state.table.moves if move.action.seat == seat]


def test_rounds_often_end_in_each_of_the_three_ways(rounds):
    finishes = Counter(state.table.outcome.finish for state in rounds)
    assert all(finishes[finish] > len(rounds) / 5 for finish in ("last-seat", "show", "cap"))


@pytest.mark.parametrize("seat", [MIRA, ARUN])
def test_each_uses_every_action_and_sometimes_bluffs(seat, rounds):
    moves = moves_of(seat, rounds)
    assert {move.action.verb for move, _ in moves} == {"look", "bet", "raise", "fold", "show"}
    raised_with = [
        standing(deal.hands[seat], table) for move, (table, deal) in moves if move.seen and move.raised
    ]
    assert 0 < sum(share < 0.3 for share in raised_with) < len(raised_with) / 4


def test_arun_is_bolder_than_mira(rounds):
    def count(seat, counts):
        return sum(counts(move) for move, _ in moves_of(seat, rounds))

    for boldly in (lambda move: move.paid > 0 and not move.seen, lambda move: move.raised):
        assert count(ARUN, boldly) > 1.4 * count(MIRA, boldly)
    assert count(ARUN, lambda move: move.action.verb is Verb.FOLD) < count(
        MIRA, lambda move: move.action.verb is Verb.FOLD
    )
