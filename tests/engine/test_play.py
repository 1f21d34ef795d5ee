"""One property suite for every setting, and the rulings that are easiest to get wrong."""

import random
from fractions import Fraction
from hashlib import sha256

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.cards import DECK, cards, spell
from game.engine.options import allowed, bet_range, options
from game.engine.play import IllegalActionError, apply
from game.engine.record import Record
from game.engine.rules import PRACTICE, SETTINGS, Rules
from game.engine.shuffle import LARGEST_SEED, Deal, deal, next_seed, shuffled
from game.engine.state import Action, Finish, Status, Verb
from game.engine.view import view_of
from game.records.link import read_link, write_link
from game.records.toml import read_record, write_record
from tests.tour import actions

any_rules = st.just(PRACTICE) | st.builds(
    Rules()._replace, **{key: st.sampled_from(values) for key, values in SETTINGS.items()}
)


@st.composite
def rounds(draw):
    """A whole round of random legal actions."""
    rules, seed = draw(any_rules), draw(st.integers(1, LARGEST_SEED))
    chance, seats = random.Random(seed), range(rules.seats)
    dealer = chance.choice(seats) if rules.deal_moves else 2
    chips = tuple(chance.choice((0, 3, 40, 5000)) for _ in seats) if rules != PRACTICE else None
    record = Record(rules, deal(rules, seed, dealer), dealer, chips)
    state, taken = record.final(), []
    while not state.table.outcome:
        assert len(taken) < 8 * rules.pot_limit, "the round does not end"
        legal = [Action(seat, verb) for seat in seats for verb in Verb if allowed(state.table, seat, verb)]
        action = chance.choices(legal, [0.2 if action.verb is Verb.FOLD else 1 for action in legal])[0]
        if action.verb is Verb.BET and rules.any_amount:
            action = action._replace(amount=chance.choice(bet_range(state.table, action.seat)))
        state = apply(state, action)
        taken.append(action)
    return record._replace(actions=tuple(taken))


@settings(max_examples=400)
@given(rounds())
def test_chips_less_loans_are_conserved_and_nobody_goes_negative(record):
    opening = sum(record.chips) if record.chips else 3 * 256
    for table, _deal in record.states():
        assert sum(table.chips) - sum(table.loans) + (0 if table.outcome else table.pot) == opening
        assert min(table.chips) >= 0
    assert set(table.outcome.winners) <= set(table.active)
    assert record.rules != PRACTICE or table.pot <= 127


@settings(max_examples=60)
@given(rounds())
def test_apply_refuses_exactly_what_the_options_refuse_and_charges_their_price(record):
    for state in record.states():
        before = repr(state)
        for seat in range(record.rules.seats):
            for verb, (price, refusal) in options(state.table, seat).items():
                if refusal:
                    with pytest.raises(IllegalActionError):
                        apply(state, Action(seat, verb))
                else:
                    assert apply(state, Action(seat, verb)).table.pot == state.table.pot + price
        assert repr(state) == before


@settings(max_examples=200)
@given(rounds())
def test_a_view_holds_only_the_cards_that_its_seat_has_a_right_to(record):
    seats = range(record.rules.seats)
    may_see = {seat: set() for seat in (*seats, None)}
    for state in record.states():
        table = state.table
        for move in table.moves[-1:]:
            seat, verb, _amount = move.action
            if verb is Verb.LOOK:
                may_see[seat].add(seat)
            elif verb is Verb.ACCEPT and table.moves[-1].answered.verb is Verb.SIDESHOW:
                may_see[seat].add(move.answered.asker)
                may_see[move.answered.asker].add(seat)
        shown = set()
        if table.outcome and record.rules == PRACTICE:
            shown = set(seats)
        elif table.outcome and table.outcome.finish is not Finish.LAST_SEAT:
            shown = {seat for seat in seats if table.status[seat] is not Status.FOLDED}
        for seat, known in may_see.items():
            text = repr(view_of(state, seat))  # every field, the moves included
            for owner, hand in enumerate(state.deal.hands):
                assert {repr(card) in text for card in hand} == {owner in known | shown}
            assert "seed" not in text


@settings(max_examples=200)
@given(rounds())
def test_every_record_replays_to_the_same_state(record):
    assert read_record(write_record(record).encode()) == record
    assert read_link(write_link(record)).final() == record.final()


def test_the_shuffle_follows_the_published_recipe():
    assert list(map(spell, deal(PRACTICE, 123, 2).hands)) == ["7d 8h Kh", "Ah 2d Ac", "Jd 7h Kd"]
    assert shuffled(99) == sorted(DECK, key=lambda card: sha256(f"99:{card}".encode()).hexdigest())
    assert (next_seed(1), next_seed(2**53 - 1)) == (2, 1)


EQUAL = Deal(tuple(map(cards, ("Kc 9d 4s", "Kd 9h 4c", "Kh 9s 4d"))))


def test_a_three_way_split_is_in_exact_thirds():
    table = Record(PRACTICE, EQUAL, 2, None, actions("1 raise,2 raise,3 raise,1 raise,2 raise")).final().table
    assert table.outcome.awards == (Fraction(65, 3),) * 3


def test_classic_odd_chips_go_clockwise_from_the_dealer():
    played = actions("2 bet,3 bet,1 showdown,2 accept,3 accept")
    assert Record(Rules(), EQUAL, 0, None, played).final().table.outcome.awards == (1, 2, 2)


def test_a_short_stack_borrows():
    table = Record(Rules(), EQUAL, 2, (4, 9, 9), actions("1 look,1 raise")).final().table
    assert (table.chips[0], table.loans[0]) == (999, 1000)
