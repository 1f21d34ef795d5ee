from collections import Counter

import pytest

from game.bots.base import decide
from game.bots.roster import bot_named
from game.bots.simulate import play_round
from game.engine.cards import DECK, cards
from game.engine.play import apply, start
from game.engine.rules import PRACTICE, Rules
from game.engine.shuffle import Deal
from game.engine.state import Action, Verb
from game.engine.variations import (
    MUFLIS,
)


def choices(name, hand, *actions, rules=PRACTICE, tries=30):
    rest = [card for card in DECK if card not in cards(hand)]
    state = start(rules, Deal((cards(hand), tuple(rest[:3]), tuple(rest[3:6]))), 2)
    for action in actions:
        seat, verb = action.split()
        state = apply(state, Action(int(seat) - 1, Verb(verb)))
    return Counter(decide(bot_named(name, 0), state, 0, seed).verb for seed in range(1, tries + 1))


@pytest.mark.parametrize(("name", "verb"), [("min-bet", Verb.BET), ("blind-raise", Verb.RAISE)])
def test_the_blind_yardsticks_do_one_thing(name, verb):
    table = play_round([bot_named(name, 0)] * 3, PRACTICE, 1).table
    assert {move.action.verb for move in table.moves} == {verb}


def test_min_bet_looks_only_at_the_blind_limit():
    moves = play_round([bot_named("min-bet", 0)] * 3, Rules(), 1).table.moves
    assert [move.action.verb for move in moves if move.action.seat == 0][:6] == ["bet"] * 4 + ["look", "bet"]


def test_random_picks_evenly_among_the_legal_actions():
    picked = choices("random", "2c 3d 9h", "1 bet", "2 fold", "3 bet", tries=2500)
    assert set(picked) == {"look", "bet", "raise", "fold", "show"}
    assert all(430 < count < 570 for count in picked.values())


def test_threshold_looks_half_the_time_at_first_and_always_on_its_second_turn():
    first = choices("threshold", "2c 3d 9h", tries=1000)
    assert set(first) == {"look", "bet"}
    assert 450 < first["look"] < 550
    assert set(choices("threshold", "2c 3d 9h", "1 bet", "2 bet", "3 bet")) == {"look"}


@pytest.mark.parametrize(
    ("hand", "of_three", "of_two"),
    [
        ("Qc Jd 9h", "fold", "fold"),
        ("Kc 3d 2h", "bet", "show"),
        ("Ac Kd Jh", "bet", "show"),
        ("2c 2d 3h", "raise", "raise"),
        ("2c 3c 5c", "raise", "raise"),
    ],
)
def test_threshold_at_its_boundaries(hand, of_three, of_two):
    assert set(choices("threshold", hand, "1 look")) == {of_three}
    assert set(choices("threshold", hand, "1 look", "1 bet", "2 fold", "3 look", "3 bet")) == {of_two}


def test_threshold_follows_the_variation():
    muflis = Rules(variation=MUFLIS)
    assert set(choices("threshold", "5c 3d 2h", "1 look", rules=muflis)) == {"raise"}
    assert set(choices("threshold", "Ac Ad Ah", "1 look", rules=muflis)) == {"fold"}
