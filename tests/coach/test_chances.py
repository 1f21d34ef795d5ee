from itertools import combinations

import pytest

from game.coach.chances import Chances, chances, odds
from game.engine.cards import DECK, cards
from game.engine.job import finish
from game.engine.play import apply, start
from game.engine.rules import PRACTICE, Rules
from game.engine.shuffle import Deal, deal
from game.engine.state import Action, Verb
from game.engine.strength import strength_under
from game.engine.variations import (
    VARIATIONS,
)
from game.engine.view import view_of

QUEENS = ("Qc Qd 5s", "Jh Js 2c", "9d 7h 3c")


def view_after(rules, dealt, *actions):
    if not isinstance(dealt, Deal):
        dealt = Deal(tuple(map(cards, dealt)))
    state = start(rules, dealt, rules.seats - 1)
    for action in actions:
        seat, verb = action.split()
        state = apply(state, Action(int(seat) - 1, Verb(verb)))
    return view_of(state, 0)


def test_while_blind_it_knows_only_the_seats_and_the_price():
    assert finish(chances(view_after(PRACTICE, QUEENS))) == Chances(None, 1 / 3, 0, 2, 1, 1 / 4)


def test_against_one_rival_it_is_exact():
    counted = finish(chances(view_after(PRACTICE, QUEENS, "1 raise", "2 fold", "3 bet", "1 look")))
    assert counted == Chances((16273, 3, 2148), 16274.5 / 18424, 0, 1, 4, 4 / 11)


def test_against_two_rivals_the_true_chance_is_within_the_stated_error():
    hand, strength = cards("9c 6d 3s"), strength_under(PRACTICE)
    own, places = strength(hand), {card: 1 << place for place, card in enumerate(DECK)}
    others = combinations([card for card in DECK if card not in hand], 3)
    # Few hands are this bad or worse, so every pair of them can be counted.
    beaten = [
        (sum(map(places.get, other)), strength(other) == own) for other in others if strength(other) <= own
    ]
    won = sum(2 / (1 + tied + too) for (a, tied), (b, too) in combinations(beaten, 2) if not a & b)
    true = won / (18424 * 15180)
    counted = finish(chances(view_after(PRACTICE, ("9c 6d 3s", *QUEENS[1:]), "1 look")))
    assert abs(counted.chance - true) <= counted.error < 0.01


def test_a_hand_that_cannot_lose_is_certain():
    counted = finish(chances(view_after(PRACTICE, ("Ac Ad As", *QUEENS[1:]), "1 look")))
    assert (counted.chance, counted.error) == (1, 0)


def test_a_hand_that_can_lose_is_never_called_certain():
    counted = finish(chances(view_after(PRACTICE, ("Kc Kd Ks", *QUEENS[1:]), "1 look")))
    assert counted.chance < 1
    assert counted.error > 0


def test_cards_seen_at_a_sideshow_leave_the_deck():
    actions = ("1 look", "1 bet", "2 look", "2 sideshow", "1 accept")
    counted = finish(chances(view_after(Rules(), ("Kc Kd Ks", "Ah As 2c", QUEENS[2]), *actions)))
    assert counted.odds.loses == 4
    assert (counted.rivals, counted.chance) == (1, 1)  # two aces are gone, so nobody holds three


@pytest.mark.parametrize("variation", VARIATIONS.values())
def test_hidden_cards_change_nothing_and_the_work_is_sliced(variation):
    rules = Rules(seats=6, variation=variation)
    dealt = deal(rules, 5, 5)
    mine, *others = dealt.hands
    counted = finish(chances(view_after(rules, dealt, "1 look")))
    swapped = view_after(rules, dealt._replace(hands=(mine, *reversed(others))), "1 look")
    assert counted == finish(chances(swapped))
    assert counted.odds == finish(odds(mine, rules, dealt.joker))
    assert counted.error < {3: 0.012, 4: 0.02, 5: 0.03}[rules.hand_size]  # larger hands get fewer deals
    assert sum(1 for _ in chances(swapped)) > 100


def test_a_folded_seat_gets_no_advice():
    with pytest.raises(ValueError, match="still playing"):
        finish(chances(view_after(PRACTICE, QUEENS, "1 fold")))
