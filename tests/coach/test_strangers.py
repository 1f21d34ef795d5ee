"""The model people who test the judge."""

import random

import pytest

from assets_src.judge.strangers import TABLES, rivals
from game.bots.simulate import play_round
from game.engine.rules import PRACTICE, RANGES, Rules
from game.engine.state import Verb


@pytest.mark.parametrize("table", TABLES)
def test_they_finish_rounds_legally_under_any_rules(table):
    chance = random.Random(table)
    for seed in range(1, 61):
        rules = Rules(**{key: chance.choice(values) for key, values in RANGES.items()})
        rules = rules._replace(chaal_limit=chance.choice((0, 2, 6, 8))) if seed > 5 else PRACTICE
        assert play_round(rivals(table, rules.seats, seed), rules, seed).table.outcome


def test_each_table_has_the_habit_that_it_is_named_for():
    def per_deal(table, counts):
        rounds = [play_round(rivals(table, 4), Rules(seats=4), seed) for seed in range(1, 61)]
        return sum(counts(move) for state in rounds for move in state.table.moves) / len(rounds)

    def most(counts):
        return max(TABLES, key=lambda table: per_deal(table, counts))

    assert most(lambda move: move.paid > 0 and not move.seen) == "blind lovers"
    assert most(lambda move: move.action.verb is Verb.SIDESHOW) == "sideshow lovers"
    assert most(lambda move: move.raised and move.seen) == "a raiser among callers"
    assert most(lambda move: -move.paid) == "cautious"
