"""The chaal limit, the limit on refusing sideshows, and who deals next."""

import random
from collections import Counter

import pytest

from game.engine.options import Refusal, allowed, bet_range, price, refusal, within_limits
from game.engine.play import apply, next_dealer, start
from game.engine.record import Record
from game.engine.rules import RANGES, Rules
from game.engine.shuffle import deal
from game.engine.state import CHOICES, Action, Finish, Outcome, Verb
from game.records.actions import read_action


def after(typed, **settings):
    rules = Rules(**settings)
    actions = tuple(map(read_action, typed.split(", ")))
    return Record(rules, deal(rules, 1, rules.seats - 1), rules.seats - 1, None, actions).final().table


@pytest.mark.parametrize("seats", range(2, 11))
def test_random_rounds_keep_the_limits_conserve_chips_and_end(seats):
    chance, met = random.Random(seats), set()
    for seed in range(1, 31):
        limit, most, boot = chance.choice((2, 4, 6, 10)), chance.choice((0, 1, 2)), chance.choice((1, 3))
        rules = Rules(seats=seats, boot=boot, stack=20, pot_limit=100)
        rules = rules._replace(
            chaal_limit=limit, sideshow_refusals=most, variation=chance.choice(RANGES["variation"])
        )
        state, refused = start(rules, deal(rules, seed, 0), 0), Counter()
        while (seat := state.table.turn) is not None:
            table = state.table
            assert len(table.moves) < 2000
            met |= {refusal(table, Action(seat, verb)) for verb in (Verb.RAISE, Verb.REFUSE)}
            verbs = [verb for verb in CHOICES if allowed(table, seat, verb)]
            verb = chance.choices(
                verbs, [0.1 if one in (Verb.FOLD, Verb.ACCEPT, Verb.SHOW) else 1 for one in verbs]
            )[0]
            state = apply(
                state, Action(seat, verb, chance.choice(bet_range(table, seat)) if verb is Verb.BET else None)
            )
            move, now = state.table.moves[-1], state.table
            refused[seat] += verb is Verb.REFUSE and move.answered.verb is Verb.SIDESHOW
            assert refused[seat] <= most and move.paid * (1 if move.seen else 2) <= limit * boot
            assert sum(now.chips) - sum(now.loans) + (0 if now.outcome else now.pot) == seats * 20 * boot
        assert state.table.outcome
    assert Refusal.CHAAL_LIMIT in met and (seats == 2 or Refusal.NO_REFUSALS_LEFT in met)


def test_a_raise_pays_the_most_allowed_and_then_nobody_can_raise():
    table = after("1 raise, 2 look", chaal_limit=6, boot=5)
    assert (price(table, 1, Verb.RAISE), price(table, 2, Verb.RAISE)) == (30, 15)
    table = after("1 raise, 2 look, 2 raise", chaal_limit=6, boot=5)
    assert table.stake == 15 and refusal(table, Action(2, Verb.RAISE)) is Refusal.CHAAL_LIMIT
    assert within_limits(table, Action(2, Verb.RAISE)) == Action(2, Verb.BET)


def test_the_price_of_a_show_is_not_limited():
    assert after("1 look, 1 show", seats=2, chaal_limit=2, show_blind=True).moves[-1].paid == 4


def test_only_a_seats_own_refusals_of_sideshows_count_and_showdowns_can_always_be_refused():
    typed = "1 look, 2 look, 3 look, 1 showdown, 2 accept, 3 refuse, 1 sideshow, 3 refuse, 2 sideshow, 1 refuse, 3 bet"
    table = after(typed + ", 1 sideshow", sideshow_refusals=1)
    assert refusal(table, Action(2, Verb.REFUSE)) is Refusal.NO_REFUSALS_LEFT
    assert within_limits(table, Action(2, Verb.REFUSE)) == Action(2, Verb.ACCEPT)
    assert allowed(after(typed + ", 1 showdown, 2 accept", sideshow_refusals=1), 2, Verb.REFUSE)


@pytest.mark.parametrize(("winners", "dealer"), [((0,), 0), ((2,), 2), ((0, 4), 4), ((1, 2), 1)])
def test_the_winner_who_deals_next_is_the_first_clockwise_after_the_dealer(winners, dealer):
    table = after("1 bet", seats=5)._replace(dealer=2, outcome=Outcome(Finish.CAP, winners, ()))
    assert (next_dealer(table, True), next_dealer(table, False)) == (dealer, 3)
