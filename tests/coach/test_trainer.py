"""The trainer's compiled table and bots against the real ones, and its runs."""

from random import Random

import pytest

from game.bots import betting
from game.bots.learned.network import read_network
from game.bots.position import rows_of, spot_of
from game.bots.roster import bot_playing
from game.bots.sharp import STYLES
from game.bots.standing import standing_span
from game.coach.judge import ends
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


def test_the_choices_are_numbered_as_the_engine_lists_them():
    assert [getattr(betting, verb.name) for verb in CHOICES] == list(range(betting.WAIT))


@pytest.mark.slow
def test_the_compiled_table_and_bots_play_as_the_real_ones_do():
    from assets_src.judge import fast_bots, fast_table, seating

    random, book, room = Random(1), fast_bots.read_book(), np.zeros(betting.WAIT)
    for seed in range(1, 601):
        rules = PRACTICE if seed % 3 == 0 else any_rules(random)._replace(boot=random.choice((1, 2, 10)))
        rules = rules._replace(chaal_limit=random.choice((2, 8, 30))) if seed % 3 == 1 else rules
        cast = random.choices(
            ("mira", "arun", *STYLES) + ("expert",) * 12 * (rules == PRACTICE), k=rules.seats
        )
        state, t = (
            start(rules, deal(rules, seed, rules.seats - 1), rules.seats - 1),
            seating.seated(rules, cast),
        )
        for seat, hand in enumerate(state.deal.hands):
            t["strength"][seat] = strength_under(rules, state.deal.joker)(hand)
            t["low"][seat], t["high"][seat] = standing_span(hand, state.table)
        fast_table.start(t)
        while (seat := state.table.turn) is not None:
            table, view, bot = state.table, view_of(state, seat), bot_playing(cast[seat])
            assert fast_table.spot_of(t, seat)._replace(asker=0) == pytest.approx(
                spot_of(view)._replace(asker=0)
            )
            assert np.allclose(t["rows"][: rules.seats], rows_of(table))
            for number, verb in enumerate(CHOICES):
                if allowed(table, seat, verb):
                    assert fast_table.ends(t, seat, number) == ends(table, seat, verb)
                    assert fast_table.price(t, seat, number) == price(table, seat, verb)
            t["dice"] = random.getrandbits(63)
            twin = t.copy()
            action = bot(view, lambda twin=twin: fast_table.roll(twin))
            choice, paid = fast_bots.decide(t, seat, book, room)
            if cast[seat] not in STYLES:
                assert CHOICES[choice] is action.verb
            else:  # they size a raise differently
                raised = betting.RAISE if paid > price(table, seat, CHOICES[choice]) else choice
                assert raised == (betting.RAISE if action.amount else CHOICES.index(action.verb))
            if random.random() < 0.1:
                action = any_action(table, random)
            paid = action.amount or price(table, action.seat, action.verb)
            fast_bots.play(t, action.seat, CHOICES.index(action.verb), paid, book)
            state = apply(state, action)
        assert t["turn"] == fast_table.OVER
        for seat, gain in enumerate(t["gain"][: rules.seats]):
            won = state.table.chips[seat] - state.table.loans[seat] - rules.stack_chips
            assert abs(won - gain) < (1 if len(state.table.outcome.winners) > 1 else 1e-9)


@pytest.mark.slow
def test_a_seed_trains_the_same_weights_even_if_it_is_stopped_and_resumed(tmp_path, monkeypatch):
    torch = pytest.importorskip("torch")
    from assets_src.judge import train

    monkeypatch.setattr(train, "_LEG", 3)
    monkeypatch.setattr(train, "_SEATINGS", 50)
    stage, save, saves = train.STAGES[1]._replace(steps=6, after=None), torch.save, []

    def trained(name, seed=1):
        (tmp_path / name).mkdir(exist_ok=True)
        return train.train(stage, tmp_path / name, seed).export()

    def stop_in_second_leg(*given):
        saves.append(given[0]["done"])
        if len(saves) == 2:
            raise KeyboardInterrupt
        save(*given)

    whole, other = trained("whole"), trained("other", 2)
    monkeypatch.setattr(torch, "save", stop_in_second_leg)
    with pytest.raises(KeyboardInterrupt):
        trained("stopped")
    assert trained("stopped") == whole != other and saves == [3, 6, 6]
    with pytest.raises(train.OtherRunError, match="another seed"):
        trained("stopped", 2)


@pytest.mark.slow
def test_the_game_reads_the_network_that_the_trainer_wrote():
    torch = pytest.importorskip("torch")
    from assets_src.judge import arena, learner, turns

    torch.manual_seed(1)
    random, net = np.random.default_rng(1), learner.Net()
    for weights in net.parameters():
        torch.nn.init.normal_(weights, 0, 0.12)
    table, rivals = (
        random.normal(size=shape).astype("f4") for shape in ((1, turns.TABLE_SIZE), (3, turns.RIVAL_SIZE))
    )
    taught = learner.Learner(turns.SOUND, net)
    outputs, hands = taught.steady(arena.Batch(table, rivals, None, np.array([3]), None), False)
    read = read_network(taught.export()).run(table[0].tolist(), rivals.tolist())
    assert abs(outputs).max() > 0.5
    assert np.allclose(read[0], outputs[0, : turns.FIRST_LIKING], atol=0.01)
    assert np.allclose(read[1], hands, atol=0.01)
