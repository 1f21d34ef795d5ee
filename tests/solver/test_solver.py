import pytest

pytest.importorskip("numba", reason="the solver needs the solver extra")

import numpy as np

from assets_src.solver.__main__ import main
from assets_src.solver.cfr import Solver
from assets_src.solver.deck import (
    BEST_OF_THREE,
    DEALT,
    LOSES_TIE,
    SPLITS_TIE,
    WINS_TIE,
    all_hands,
    bucket_edges,
    matchups,
)
from assets_src.solver.export import export
from assets_src.solver.pack import to_shares
from assets_src.solver.response import Responder, exploitability
from assets_src.solver.tree import END, grow_tree
from game.bots.strategy import WHOLE, Strategy
from game.bots.strategy_tree import BLIND, FOLDED, steps
from game.engine.options import allowed
from game.engine.play import apply, start
from game.engine.rules import PRACTICE
from game.engine.shuffle import deal
from game.engine.state import Action, Finish, Status, Verb

pytestmark = pytest.mark.slow  # numba compiles for a minute

SMALL_CAP = 12


def solved(iterations, seed=1):
    solver = Solver(SMALL_CAP, seed, most_tables=20_000)
    for _ in range(iterations):
        solver.iterate()
    return export(solver)


def test_every_spot_and_step_agrees_with_the_engine():
    tree = grow_tree(PRACTICE.cap)
    states = {tree.opening: start(PRACTICE, deal(PRACTICE, 1, 2), 2)}
    waiting = [tree.opening]
    while waiting:
        number = waiting.pop()
        state, spot = states[number], tree.spots[number]
        table, (turn, blind, count) = state.table, tree.about[number].tolist()
        assert (table.pot, table.stake, table.turn) == (spot.pot, spot.stake, turn)
        assert blind == (table.status[turn] is Status.BLIND)
        names = {BLIND: Status.BLIND, FOLDED: Status.FOLDED}
        assert list(table.status) == [names.get(standing, Status.SEEN) for standing in spot.seats]
        verbs = [step.verb for step in steps(spot)]
        assert sorted(verbs) == sorted(verb for verb in Verb if allowed(table, turn, verb))
        for verb, step in zip(verbs, tree.steps[number, :count].tolist(), strict=True):
            following, price, pot, shows, active = step
            after = apply(state, Action(turn, verb))
            outcome = after.table.outcome
            assert (price, pot) == (after.table.moves[-1].paid, after.table.pot)
            assert [seat for seat in range(3) if active[seat]] == after.table.active
            assert (following == END) == bool(outcome)
            assert shows == bool(outcome and outcome.finish is Finish.SHOW)
            if following != END and following not in states:
                states[following] = after
                waiting.append(following)
    assert len(states) == len({spot.key for spot in tree.spots}) == len(tree.spots)


def test_the_odds_equal_a_count_of_real_deals():
    edges = bucket_edges(32)
    deck = matchups(edges)
    assert len(deck.chances) == 1755
    assert np.allclose(deck.odds[DEALT, :-1, :-1].sum(axis=(0, 1)), 1, atol=1e-5)
    assert deck.odds[BEST_OF_THREE, -1, -1] @ deck.chances == pytest.approx(1 / 3, abs=1e-5)
    hands, strengths = all_hands()
    masks, buckets = (1 << hands).sum(axis=1), np.searchsorted(edges, strengths, "right")
    deals = 18_424 * 15_180  # of two more hands
    # Over every hand of one bucket, against a rival from the same bucket and another from the one below.
    expected = np.zeros(5)
    for mask, own in zip(masks[buckets == 30], strengths[buckets == 30], strict=True):
        first, second = ((buckets == bucket) & (masks & mask == 0) for bucket in (30, 29))
        partners = (masks[first, None] & masks[second] == 0).sum(axis=1)
        wins, ties = partners[strengths[first] < own].sum(), partners[strengths[first] == own].sum()
        expected[[DEALT, LOSES_TIE, WINS_TIE]] += partners.sum(), wins, wins + ties
        expected[[BEST_OF_THREE, SPLITS_TIE]] += wins + ties / 2
    span = slice(*deck.spans[30])
    assert deck.odds[:, 30, 29, span] @ deck.chances[span] == pytest.approx(
        expected / deals / 22_100, rel=1e-4
    )


def test_solving_a_small_cap_leaves_little_to_exploit():
    def measured(iterations):
        responder = Responder(Strategy(solved(iterations)))
        return exploitability([responder.winnings(seat) for seat in range(3)])

    assert measured(2) > 0.3
    assert 0 < measured(1000) < 0.05


def test_the_seed_fixes_the_file():
    assert solved(30, seed=5) == solved(30, seed=5) != solved(30, seed=6)


def test_rounded_shares_add_up_and_keep_their_zeros():
    weights = np.random.default_rng(1).random((4, 500)) ** 4
    weights[1] = 0
    for grain in (1, 8, 40):
        shares = to_shares(weights, grain).astype(int)
        assert (shares.sum(axis=0) == WHOLE).all()
        assert not shares[1].any()
        assert abs(shares - WHOLE * weights / weights.sum(axis=0)).max() <= grain


def test_the_commands_solve_then_reproduce_the_yardsticks_and_measure(tmp_path, capsys):
    file = tmp_path / "small.gz"
    main(["solve", "--cap", "8", "--iterations", "300", "--file", str(file)])
    assert "300/300" in capsys.readouterr().err
    main(["measure", "--file", str(file)])
    found = {row.split()[0]: float(row.split()[-1]) for row in capsys.readouterr().out.splitlines()[1:]}
    expected = {"min-bet": 4.42, "blind-raise": 13.36, "threshold": 6.25}
    assert {name: round(found[name], 2) for name in expected} == expected
    assert found["small.gz"] < 0.05


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("solve --cap 12", "--file"),
        ("solve --cap 3", "--cap must"),
        ("solve --iterations 0", "--iterations must"),
        ("solve --seed -1", "--seed must"),
        ("solve --file missing/expert.gz", "Cannot write"),
        ("measure --cut 2", "--cut must"),
        ("measure --file missing.gz", "Cannot read"),
    ],
)
def test_bad_arguments_are_named(arguments, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit) as refusal:
        main(arguments.split())
    assert cause in f"{refusal.value} {capsys.readouterr().err.splitlines()[-1:]}"
