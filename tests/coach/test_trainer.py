"""The trainer's compiled table and bots against the real ones."""

from random import Random

import pytest

from game.bots.roster import bot_playing
from game.bots.standing import standing_span
from game.coach import inputs
from game.coach.judge import Betting, ends, spot_of
from game.coach.network import read_network
from game.coach.rivals import KINDS
from game.engine.options import allowed, price
from game.engine.play import apply, start
from game.engine.rules import PRACTICE
from game.engine.shuffle import deal
from game.engine.state import CHOICES
from game.engine.strength import strength_under
from game.engine.view import view_of
from tests.coach.rounds import any_action, any_rules

np = pytest.importorskip("numpy")
pytest.importorskip("numba")

from assets_src.judge import fast_bots, fast_table, lessons  # noqa: E402
from assets_src.judge.learner import Learner  # noqa: E402
from assets_src.judge.train import train  # noqa: E402


def fast_copy(state, characters):
    rules, t = state.table.rules, np.zeros(1, fast_table.TABLE)[0]
    for name in ("seats", "boot", "cap", "blind_limit", "sideshow", "show_blind"):
        t[name] = getattr(rules, name)
    t["splits"], t["wilds"] = rules.show_tie == "split", rules.variation.is_wild is not None
    t["classic"] = rules != PRACTICE
    for seat, hand in enumerate(state.deal.hands):
        t["plays_as"][seat] = KINDS.index(characters[seat])
        t["strength"][seat] = strength_under(rules, state.deal.joker)(hand)
        t["low"][seat], t["high"][seat] = standing_span(hand, state.table)
    fast_table.start(t)
    return t


@pytest.mark.slow
def test_the_compiled_table_and_bots_play_as_the_real_ones_do():
    random, book = Random(1), fast_bots.read_book()
    for seed in range(1, 1201):
        rules = PRACTICE if seed % 3 == 0 else any_rules(random)._replace(boot=random.choice((1, 2, 10)))
        characters = random.choices(KINDS[2:] + ("expert",) * 12 * (rules == PRACTICE), k=rules.seats)
        state = start(rules, deal(rules, seed, rules.seats - 1), rules.seats - 1)
        t, betting = fast_copy(state, characters), Betting(rules)
        while (seat := state.table.turn) is not None:
            table, view = state.table, view_of(state, seat)
            spot = spot_of(view, seat)
            assert fast_table.spot_of(t, seat)._replace(asker=0) == pytest.approx(spot._replace(asker=0))
            assert np.allclose(t["rows"][: rules.seats], betting.rows)
            for number, verb in enumerate(CHOICES):
                assert fast_table.allowed(t, seat, number) == allowed(table, seat, verb)
                assert not allowed(table, seat, verb) or fast_table.ends(t, seat, number) == ends(
                    table, seat, verb
                )
            t["dice"] = random.getrandbits(63)
            twin = t.copy()
            action = bot_playing(characters[seat])(view, lambda twin=twin: fast_table.roll(twin))
            paid = action.amount or price(table, seat, action.verb)
            assert fast_bots.decide(t, seat, book) == (CHOICES.index(action.verb), paid)
            if random.random() < 0.1:
                action = any_action(table, random)
            paid = action.amount or price(table, action.seat, action.verb)
            fast_bots.play(t, action.seat, CHOICES.index(action.verb), paid, book)
            state = apply(state, action)
            betting.note(state.table.moves[-1])
        assert t["turn"] == fast_table.OVER
        for seat, gain in enumerate(t["gain"][: rules.seats]):
            won = state.table.chips[seat] - state.table.loans[seat] - rules.stack_chips
            assert abs(won - gain) < (1 if len(state.table.outcome.winners) > 1 else 1e-9)


@pytest.mark.slow
def test_a_seed_trains_the_same_weights():
    first, again, other = (train(False, (0.0, 0.5), seed).export() for seed in (1, 1, 2))
    assert first == again != other


def test_the_game_reads_the_network_that_the_trainer_wrote():
    random = np.random.default_rng(1)
    learner, lesson = Learner(random), lessons.blank_lesson(1, practice=False)
    learner.layers = [random.normal(0, 0.12, layer.shape).astype("f4") for layer in learner.layers]
    lesson.tables[:], lesson.rivals[:] = (random.normal(size=part.shape) for part in lesson[:2])
    lesson.firsts[:] = 0, 3
    outputs, hands, _ = learner.run(lesson)
    read = read_network(learner.export()).run(lesson.tables[0].tolist(), lesson.rivals[:3].tolist())
    assert abs(outputs).max() > 0.5
    assert np.allclose(read[0], outputs[0], atol=0.01) and np.allclose(read[1], hands, atol=0.01)


def test_the_choices_are_numbered_as_the_engine_lists_them():
    assert [getattr(inputs, verb.name) for verb in CHOICES] == list(range(inputs.WAIT))
