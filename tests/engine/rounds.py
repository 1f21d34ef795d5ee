"""Rounds under any rules, for property tests."""

import random

from hypothesis import strategies as st

from game.engine.cards import UNKNOWN
from game.engine.options import allowed, bet_range, refusal
from game.engine.play import apply
from game.engine.record import Record
from game.engine.rules import PRACTICE, RANGES, Rules
from game.engine.shuffle import LARGEST_SEED, Deal, deal
from game.engine.state import Action, Verb, wins

any_rules = st.just(PRACTICE) | st.builds(
    Rules()._replace, **{key: st.sampled_from(values) for key, values in RANGES.items()}
)


@st.composite
def rounds(draw, real_cards=True):
    """A whole round of random legal actions."""
    rules, seed = draw(any_rules), draw(st.integers(1, LARGEST_SEED))
    chance, seats = random.Random(seed), range(rules.seats)
    dealer = chance.choice(seats) if rules.deal_moves else 2
    chips = tuple(chance.choice((0, 3, 40, 5000)) for _ in seats) if rules != PRACTICE else None
    if rules.variation.chooses:
        rules = rules._replace(wild=tuple(sorted(chance.sample(range(2, 15), chance.randint(1, 4)))))
    dealt = deal(rules, seed, dealer)
    if real_cards and rules != PRACTICE and draw(st.booleans()):
        dealt = Deal(tuple(chance.choice((hand, UNKNOWN)) for hand in dealt.hands), dealt.joker)
    record = Record(rules, dealt, dealer, chips)
    state, taken = record.final(), []
    while not state.table.outcome:
        assert len(taken) < (rules.seats + 2) * rules.pot_limit, "the round does not end"
        legal = [Action(seat, verb) for seat in seats for verb in Verb if allowed(state.table, seat, verb)]
        if awaiting := state.table.awaiting:
            assert legal == [wins(seat) for seat in awaiting]
            split = wins(*chance.sample(awaiting, chance.randint(2, len(awaiting))))
            legal += [] if refusal(state.table, split) else [split]
        action = chance.choices(legal, [0.2 if action.verb is Verb.FOLD else 1 for action in legal])[0]
        if action.verb is Verb.BET and rules.any_amount:
            action = action._replace(amount=chance.choice(bet_range(state.table, action.seat)))
        state = apply(state, action)
        taken.append(action)
    return record._replace(actions=tuple(taken))
