"""What must hold for every bot, at every table."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.bots.base import decide
from game.bots.roster import NAMES, bot_named
from game.bots.sharp import STYLES, sharp
from game.engine.cards import DECK
from game.engine.options import allowed
from game.engine.play import apply, start
from game.engine.rules import PRACTICE, RANGES, Rules
from game.engine.shuffle import LARGEST_SEED, deal
from game.engine.state import Action, Verb
from game.engine.view import view_of

ANY_TABLE = [name for name in NAMES if name != "expert"]
classic_rules = st.builds(
    Rules()._replace, **{name: st.sampled_from(values) for name, values in RANGES.items()}
)


def with_hidden_cards_redrawn(state, seat, random):
    known = view_of(state, seat).hands
    deck = [
        card for card in DECK if card != state.deal.joker and not any(card in hand for hand in known if hand)
    ]
    random.shuffle(deck)
    hands = tuple(hand or tuple(deck.pop() for _ in range(state.table.rules.hand_size)) for hand in known)
    return state._replace(deal=state.deal._replace(hands=hands))


@pytest.mark.parametrize("name", ANY_TABLE)
@settings(max_examples=60, deadline=None, derandomize=True)
@given(
    rules=st.one_of(st.just(PRACTICE), classic_rules, classic_rules),
    others=st.lists(st.sampled_from(ANY_TABLE), min_size=10, max_size=10),
    seed=st.integers(1, LARGEST_SEED),
)
def test_rounds_are_legal_and_end_and_hidden_cards_change_nothing(name, rules, others, seed):
    random = Random(seed)
    bots = [bot_named(name if seat % 2 else other, random.randrange(10)) for seat, other in enumerate(others)]
    if name == "sharp":
        bots[1::2] = map(sharp, random.sample(list(STYLES), 5))
    dealer = random.randrange(rules.seats)
    chips = (
        tuple(random.choice((0, 3, rules.stack_chips)) for _ in range(rules.seats))
        if rules != PRACTICE
        else None
    )
    state = start(rules, deal(rules, seed, dealer), dealer, chips)
    while (seat := state.table.turn) is not None:
        action = decide(bots[seat], state, seat, seed)
        assert action.seat == seat
        if len(state.table.moves) < 40:
            assert action == decide(bots[seat], with_hidden_cards_redrawn(state, seat, random), seat, seed)
        state = apply(state, action)  # raises if it is illegal
        early = random.randrange(rules.seats)
        if random.random() < 0.03 and allowed(state.table, early, Verb.LOOK):
            state = apply(state, Action(early, Verb.LOOK))
        assert len(state.table.moves) < (rules.seats + 2) * rules.pot_limit
    assert state.table.outcome


def test_an_unknown_name_is_refused_with_the_known_ones():
    with pytest.raises(
        ValueError, match=r"'clever'.*basic, sharp, expert, master, min-bet, blind-raise, random, threshold"
    ):
        bot_named("clever", 0)
