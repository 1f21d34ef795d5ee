import pytest

from game.bots import simulate as simulator
from game.bots.base import decide
from game.bots.basic import ARUN, MIRA
from game.bots.roster import bot_named
from game.bots.simulate import play_round, simulate
from game.engine.play import apply, start
from game.engine.rules import PRACTICE, Rules
from game.engine.shuffle import deal
from game.engine.view import view_of


def test_a_simulated_round_is_the_round_that_the_game_would_play():
    rules = Rules(seats=5)
    bots = [bot_named(name, seat) for seat, name in enumerate(("sharp", "basic", "basic", "random", "sharp"))]
    views = []

    def watched(view, dice):
        views.append(view)
        return bots[view.seat](view, dice)

    for seed in range(1, 101):
        simulated = play_round([watched] * 5, rules, seed)
        state = start(rules, deal(rules, seed, 4), 4)
        while (seat := state.table.turn) is not None:
            assert views.pop(0) == view_of(state, seat)
            state = apply(state, decide(bots[seat], state, seat, seed))
        assert simulated == state


def test_scores_keep_their_order_sum_to_nothing_and_follow_the_seed():
    names, done = ["random", "threshold", "basic"], []
    scores = simulate(names, PRACTICE, 600, 7, done.append)
    assert [score.name for score in scores] == names
    assert sum(score.mean for score in scores) == pytest.approx(0, abs=1e-9)
    assert done == [500, 600]
    assert scores == simulate(names, PRACTICE, 600, 7) != simulate(names, PRACTICE, 600, 8)


def test_each_sharp_character_takes_each_seat_equally(monkeypatch):
    seated = []

    def play(bots, rules, seed):
        seated.extend((seat, bot.mix.args) for seat, bot in enumerate(bots) if hasattr(bot.mix, "args"))
        return play_round(bots, rules, seed)

    monkeypatch.setattr(simulator, "play_round", play)
    simulate(["sharp", "random", "random"], PRACTICE, 15, 1)
    assert len(seated) == len(set(seated)) == 15


def test_the_interval_holds_the_true_mean_95_times_in_100():
    # Three copies of one bot, rotated, truly win nothing.
    scores = [simulate(["blind-raise"] * 3, PRACTICE, 60, seed)[0] for seed in range(1, 201)]
    assert 180 <= sum(abs(score.mean) <= score.ci95 for score in scores) <= 198


@pytest.mark.parametrize(
    ("names", "rules", "deals", "why"),
    [
        (["basic"] * 2, PRACTICE, 1, "needs 3 bots, not 2"),
        (["basic"] * 3, PRACTICE, 0, "at least 1"),
        (["expert", "basic", "basic"], Rules(), 1, "only the Practice table"),
    ],
)
def test_refusals_name_their_cause(names, rules, deals, why):
    with pytest.raises(ValueError, match=why):
        simulate(names, rules, deals, 1)


def test_fixed_seats_stay_put_and_the_coach_is_told_who_sits_where(monkeypatch):
    told, seated = [], set()

    def coach(characters):
        told.append(characters)
        return bot_named("min-bet", 0)

    def play(bots, rules, seed):
        seated.add(tuple(bot.mix.args for bot in bots[1:]))
        return play_round(bots, rules, seed)

    simulate(["coach", "basic", "sharp"], PRACTICE, 3, 1, coach=coach)
    assert told == [["coach", "mira", "leela"], ["mira", "leela", "coach"], ["leela", "coach", "mira"]]
    monkeypatch.setattr(simulator, "play_round", play)
    simulate(["coach", "basic", "basic"], PRACTICE, 40, 1, fixed_seats=True, coach=coach)
    assert seated == {((MIRA,), (ARUN,))}
