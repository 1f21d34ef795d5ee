"""What must hold for every bot, at every table."""

from collections import Counter
from hashlib import sha256
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.bots.base import decide, draw
from game.bots.roster import NAMES, bot_named, bot_playing
from game.bots.sharp import STYLES, sharp
from game.bots.simulate import play_round
from game.bots.yardsticks import YARDSTICKS
from game.engine.cards import DECK
from game.engine.options import allowed, refusal
from game.engine.play import apply, start
from game.engine.rules import PRACTICE, RANGES, Rules
from game.engine.shuffle import LARGEST_SEED, deal
from game.engine.state import Action, Verb
from game.engine.view import view_of
from game.render.cast import CAST
from game.text.players import CHARACTERS
from game.text.voices import VOICES
from tests.coach.rounds import any_views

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
@settings(max_examples=25, deadline=None, derandomize=True)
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


@pytest.mark.parametrize(
    ("name", "rules", "released"),
    [
        ("basic", PRACTICE, "d7cf21134d96"),
        ("basic", Rules(seats=5, boot=10), "165a605cc622"),
        ("expert", PRACTICE, "a7f062e05bf5"),
    ],
)
def test_mira_arun_and_the_expert_play_as_they_did_when_released(name, rules, released):
    bots = [bot_named(name, seat) for seat in range(rules.seats)]
    moves = (move for seed in range(1, 201) for move in play_round(bots, rules, seed).table.moves)
    played = " ".join(f"{move.action.seat}{move.action.verb}{move.paid}" for move in moves)
    assert sha256(played.encode()).hexdigest()[:12] == released


def test_every_bot_gives_legal_chances_that_add_up_and_plays_by_them():
    random, mixed = Random(1), Counter()
    views = [view for view, _ in any_views(random, 8) if view.seat == view.table.turn][:60]
    for name in ("mira", *STYLES, "master", *YARDSTICKS):
        bot = bot_playing(name)
        for view in views:
            chances = bot.chances(view)
            assert sum(chances.values()) == pytest.approx(1)
            assert not any(refusal(view.table, action) for action in chances)
            if 0.2 < max(chances.values()) < 0.8 and not mixed[name]:
                mixed[name], mix = 1, bot.mix(view)
                drawn = Counter(draw(mix, random.random) for _ in range(1000))
                assert all(abs(drawn[action] / 1000 - chance) < 0.06 for action, chance in chances.items())
    assert mixed["master"] and mixed["mira"] and mixed["dev"]


def test_every_character_has_a_style_a_name_a_face_and_a_voice():
    assert set(CHARACTERS) == {*STYLES, "master"} <= set(CAST) & set(VOICES)


def test_bots_bet_in_whole_boots():
    bots, rules = [*map(sharp, ("kabir", "dev", "vikram")), bot_playing("master")], Rules(seats=4, boot=1000)
    moves = [move for seed in range(1, 31) for move in play_round(bots, rules, seed).table.moves]
    assert any(move.action.amount for move in moves) and not any(move.paid % 1000 for move in moves)


def test_an_unknown_name_is_refused_with_the_known_ones():
    with pytest.raises(ValueError, match=r"'clever'.*basic, sharp, expert, master, .*threshold"):
        bot_named("clever", 0)
