import pytest

from assets_src.bots.habits import habits
from game.bots.base import decide
from game.bots.sharp import CHARACTERS, STYLES, sharp
from game.bots.simulate import play_round, simulate
from game.engine.cards import cards
from game.engine.play import apply, start
from game.engine.rules import PRACTICE, Rules
from game.engine.shuffle import Deal
from game.engine.state import CHOICES, Action, Verb
from game.engine.variations import VARIATIONS


@pytest.fixture(scope="module")
def watched():
    return habits(1200)


@pytest.mark.parametrize(
    ("character", "habit"),
    [
        ("kabir", "blind_bets"),
        ("kabir", "blind_raises"),
        ("dev", "bluffs"),
        ("zoya", "sideshows"),
        ("nani", "slow_plays"),
        ("meher", "showdowns"),
        ("vikram", "raises"),
        ("tara", "shows"),
    ],
)
def test_a_habit_is_half_as_common_again_as_in_anyone_else(watched, character, habit):
    others = [getattr(watched[other], habit) for other in STYLES if other != character]
    assert getattr(watched[character], habit) > 1.5 * max(others)


def test_leela_plays_the_fewest_hands_and_never_raises_with_a_weak_one(watched):
    assert min(STYLES, key=lambda character: watched[character].plays_on) == "leela"
    assert watched["leela"].bluffs == watched["leela"].blind_raises == 0


def test_chacha_is_the_hardest_to_push_off_a_hand(watched):
    others = [watched[other].folds_to_raise for other in STYLES if other != "chacha"]
    assert watched["chacha"].folds_to_raise < 0.5 * min(others)


def test_only_gopal_refuses_every_comparison(watched):
    assert [character for character in STYLES if watched[character].refusals > 0.95] == ["gopal"]
    assert watched["gopal"].sideshows == watched["gopal"].showdowns == 0


@pytest.mark.parametrize("character", ["leela", "dev", "zoya", "vikram"])
def test_the_same_price_is_paid_to_a_blind_raiser_but_not_to_a_seen_one(character):
    def folds(*actions):
        state = start(PRACTICE, Deal(tuple(map(cards, ("2c 3d 9h", "4c 5d 9s", "Kc Jd 6h")))), 2)
        for seat, verb in (*actions, (2, "look")):
            state = apply(state, Action(seat, Verb(verb)))
        return sum(decide(sharp(character), state, 2, seed).verb is Verb.FOLD for seed in range(1, 51))

    blind = [(0, "raise"), (1, "fold"), (2, "bet"), (0, "raise"), (0, "look")]
    seen = [(0, "look"), (0, "raise"), (1, "fold"), (2, "bet"), (0, "raise")]
    assert (folds(*blind), folds(*seen)) == (0, 50)


def test_at_a_crowded_table_vikram_still_packs_the_worst_hand():
    hands = [f"{rank}c {rank}d {rank}h" for rank in "6789TJQK"]
    state = start(Rules(seats=9), Deal(tuple(map(cards, (*hands, "5s 3d 2h")))), 8)
    for seat in range(8):
        state = apply(apply(state, Action(seat, Verb.LOOK)), Action(seat, Verb.BET))
    state = apply(state, Action(8, Verb.LOOK))
    assert decide(sharp("vikram"), state, 8, 1).verb is Verb.FOLD


def test_they_use_the_whole_classic_table():
    bots = [sharp(character) for character in CHARACTERS]
    moves = [move for seed in range(1, 301) for move in play_round(bots, Rules(seats=5), seed).table.moves]
    assert {move.action.verb for move in moves} == set(CHOICES)
    assert {move.seen for move in moves if move.action.amount} == {True, False}
    assert len({(move.answered.verb, move.action.verb) for move in moves if move.answered}) == 4


@pytest.mark.slow
@pytest.mark.parametrize("opponent", ["basic", "min-bet", "blind-raise", "random", "threshold"])
def test_sharp_beats_two_of(opponent):
    score = simulate(["sharp", opponent, opponent], PRACTICE, 5000, 1)[0]
    assert score.mean > score.ci95


@pytest.mark.slow
@pytest.mark.parametrize("variation", VARIATIONS.values())
def test_sharp_beats_basic_in(variation):
    score = simulate(["sharp", "basic", "basic"], Rules(variation=variation), 3000, 1)[0]
    assert score.mean > score.ci95
