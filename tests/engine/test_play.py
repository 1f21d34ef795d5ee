"""One property suite for every setting, and the rulings that are easiest to get wrong."""

from fractions import Fraction
from hashlib import sha256

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.cards import DECK, cards, spell
from game.engine.options import Refusal, options, refusal
from game.engine.play import IllegalActionError, apply
from game.engine.real_cards import undone, unknown_deal, with_cards
from game.engine.record import Record
from game.engine.rules import PRACTICE, Rules
from game.engine.shuffle import Deal, deal, next_seed, shuffled
from game.engine.state import Action, Finish, Status, Verb, wins
from game.engine.variations import JOKER
from game.engine.view import view_of
from game.records.link import read_link, write_link
from game.records.toml import read_record_text, write_record
from tests.engine.rounds import rounds
from tests.tour import actions


@settings(max_examples=400)
@given(rounds())
def test_chips_less_loans_are_conserved_and_nobody_goes_negative(record):
    opening = sum(record.chips) if record.chips else 3 * 256
    for table, _deal in record.states():
        assert sum(table.chips) - sum(table.loans) + (0 if table.outcome else table.pot) == opening
        assert min(table.chips) >= 0
    assert set(table.outcome.winners) <= set(table.active)
    assert record.rules != PRACTICE or table.pot <= 127


@settings(max_examples=25)
@given(rounds())
def test_apply_refuses_exactly_what_the_options_refuse_and_charges_their_price(record):
    for state in record.states():
        before = repr(state)
        for seat in range(record.rules.seats):
            for verb, (price, why) in options(state.table, seat).items():
                if why:
                    with pytest.raises(IllegalActionError):
                        apply(state, Action(seat, verb))
                else:
                    assert apply(state, Action(seat, verb)).table.pot == state.table.pot + price
        assert repr(state) == before


@settings(max_examples=40)
@given(rounds(real_cards=False))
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
    assert read_record_text(write_record(record)) == record
    assert read_link(write_link(record)).final() == record.final()


@settings(max_examples=100)
@given(rounds(), st.data())
def test_dropping_an_action_then_repeating_it_gives_the_same_state(record, data):
    states = record.states()
    at = data.draw(st.integers(0, len(record.actions) - 1))
    before = record._replace(actions=record.actions[:at]).final()
    assert before == states[at] and apply(before, record.actions[at]) == states[at + 1]
    # A branch from an earlier state leaves the later ones as they were.
    if before.table.turn is not None and not before.table.question:
        assert (
            apply(states[at], Action(before.table.turn, Verb.FOLD)).table.moves[at].action.verb is Verb.FOLD
        )
    assert tuple(move.action for move in states[-1].table.moves) == record.actions


@settings(max_examples=100)
@given(rounds(real_cards=False))
def test_entering_the_cards_settles_as_the_game_would_and_undo_goes_back_to_the_deal(known):
    if known.rules == PRACTICE:
        return
    steps = [known._replace(deal=unknown_deal(known.rules), actions=())]
    for action in known.actions:
        steps.append(steps[-1]._replace(actions=(*steps[-1].actions, action)))
        if awaiting := steps[-1].final().table.awaiting:
            steps.append(
                with_cards(steps[-1], {seat: known.deal.hands[seat] for seat in awaiting}, known.deal.joker)
            )
    assert steps[-1].final().table._replace(joker=None) == known.final().table._replace(joker=None)
    assert read_record_text(write_record(steps[-1])) == steps[-1]
    assert list(map(undone, steps[1:])) == steps[:-1]


def test_the_shuffle_follows_the_published_recipe():
    assert list(map(spell, deal(PRACTICE, 123, 2).hands)) == ["7d 8h Kh", "Ah 2d Ac", "Jd 7h Kd"]
    assert list(shuffled(99)) == sorted(DECK, key=lambda card: sha256(f"99:{card}".encode()).hexdigest())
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


def after(played, deal=EQUAL, **rules):
    return Record(Rules(**rules), deal, 2, None, actions(played)).final().table


def test_a_seen_seat_pays_four_stakes_to_ask_a_blind_one_where_the_house_allows():
    table = after("1 fold,2 look,2 show", show_blind=True)
    assert (table.pot, table.stake, table.outcome.winners, table.moves[-1].raised) == (7, 1, (2,), False)
    assert refusal(after("1 fold,2 look"), Action(1, Verb.SHOW)) is Refusal.SHOW_AGAINST_BLIND


def test_a_tied_show_may_split_but_a_tied_sideshow_folds_the_asker():
    assert after("1 raise,2 fold,3 show", show_tie="split").outcome.awards == (4, 0, 3)
    assert after("1 look,1 bet,2 look,2 sideshow,1 accept", show_tie="split").active == [0, 2]


REAL = unknown_deal(Rules())
SIDESHOW = "1 look,1 bet,2 look,2 sideshow,1 accept"


@pytest.mark.parametrize(
    ("played", "action", "why"),
    [
        ("1 bet", wins(0), Refusal.NO_RESULT_AWAITED),
        ("1 fold,2 show", wins(0), Refusal.NOT_COMPARED),
        ("1 fold,2 show", wins(1, 2), Refusal.NO_SPLIT),
        ("1 fold,2 show", Action(2, Verb.LOOK), Refusal.RESULT_AWAITED),
        (SIDESHOW, wins(2), Refusal.NOT_COMPARED),
        (SIDESHOW, wins(0, 1), Refusal.NO_SPLIT),
        ("1 showdown,2 accept,3 accept", wins(0, 2), None),
    ],
)
def test_a_declared_winner_must_be_possible(played, action, why):
    assert refusal(after(played, REAL), action) is why


def test_a_declared_sideshow_stands_even_if_cards_entered_later_disagree():
    low, middle, high, top = map(cards, ("2c 3d 9h", "2d 3h Th", "2h 3s Js", "As Ah Ad"))
    record = Record(Rules(seats=4), unknown_deal(Rules(seats=4)), 3, None, actions(SIDESHOW))
    record = with_cards(record, {0: low, 1: high})
    record = record._replace(actions=record.actions + actions("3 look,3 sideshow,2 accept,3 wins,4 show"))
    agreeing = with_cards(record, {2: top, 3: middle})
    assert agreeing.deal.hands == (low, high, top, middle) and agreeing.final().table.outcome.winners == (2,)
    disagreeing = with_cards(record, {2: middle, 3: top})
    assert disagreeing == record._replace(actions=(*record.actions, wins(3)))


def test_entered_cards_must_be_whole_and_distinct():
    record = Record(Rules(variation=JOKER), REAL, 2, None, actions("1 fold,2 show"))
    hands = {1: cards("2c 3d 9h"), 2: cards("2d 3h Th")}
    for entered, joker in (
        (hands, None),
        (hands, DECK[0]),
        ({1: hands[1]}, DECK[-1]),
        (hands | {2: DECK[9:11]}, DECK[-1]),
    ):
        with pytest.raises(ValueError):
            with_cards(record, entered, joker)
