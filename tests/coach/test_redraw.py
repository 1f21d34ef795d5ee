from collections import Counter
from random import Random
from statistics import fmean

import pytest

from game.bots.base import decide
from game.bots.expert import STRATEGY_FILE, Strategy, expert
from game.bots.roster import bot_playing
from game.coach.habits import bot_habits, expert_habits
from game.coach.redraw import draw, read_ranges, redraw
from game.coach.rivals import PERSON, rivals_at
from game.engine.cards import DECK, first_repeat
from game.engine.job import finish
from game.engine.play import apply, start
from game.engine.ranking import Category, category_of, plain_strength
from game.engine.rules import PRACTICE, Rules
from game.engine.shuffle import Deal
from game.engine.state import Verb
from game.engine.view import view_of
from tests.coach.rounds import any_round, any_views, practice


def sampled(bot, view, random, times):
    actions = (bot(view, random.random) for _ in range(times))
    return Counter(Verb.RAISE if action.amount else action.verb for action in actions)


def test_habits_are_what_the_bots_really_do():
    random = Random(1)
    for view, rivals in any_views(random, 8):
        if view.table.turn == view.seat:
            bot = bot_playing(rivals[view.seat])
            habits, counts = bot_habits(bot, view), sampled(bot, view, random, 300)
            assert sum(habits.values()) == pytest.approx(1)
            assert all(abs(habits.get(verb, 0) - counts[verb] / 300) < 0.11 for verb in Verb)


def test_what_the_expert_would_do():
    strategy, random = Strategy(STRATEGY_FILE.read_bytes()), Random(1)
    for actions in (
        "",
        "1 look",
        "1 bet, 1 look, 2 look, 2 raise, 3 fold",
        "1 look, 1 bet, 2 bet, 2 look, 3 fold",
    ):
        state = practice(actions).final()
        view = view_of(state, 0)
        habits, counts = expert_habits(strategy, view), sampled(expert(strategy), view, random, 500)
        assert sum(habits.values()) == pytest.approx(1)
        assert all(abs(share - counts[verb] / 500) < 0.08 for verb, share in habits.items())
        assert expert_habits(strategy, view_of(state, 1)) == {}


@pytest.mark.slow
def test_a_redraw_keeps_the_round_legal_and_all_that_the_seat_saw():
    random, sideshows = Random(4), 0
    for seed in range(100):
        record, rivals = any_round(random, cast=("mira", "arun", "zoya"))
        record = record._replace(actions=record.actions[:-1])
        before = record.final()
        seat = random.choice(before.table.active)
        deal = finish(redraw(record, seat, rivals, seed))
        after = record._replace(deal=deal).final()
        assert view_of(after, seat) == view_of(before, seat)
        assert not first_repeat((*deal.hands, (deal.joker,) if deal.joker else ()))
        assert deal.hands != record.deal.hands and deal.seed is None
        sideshows += sum(move.loser is not None for move in after.table.moves)
    assert sideshows >= 10


def test_a_redraw_follows_its_seed_and_not_the_hidden_cards():
    actions, people = "1 look, 1 bet, 2 look, 2 raise, 3 bet", (PERSON, PERSON, "expert")
    first, second = practice(actions), practice(actions, ("Qc Qd 5s", "2c 3d 7h", "As Ad Ah"))
    assert (
        finish(redraw(first, 0, people, 1))
        == finish(redraw(second, 0, people, 1))
        != finish(redraw(first, 0, people, 2))
    )
    assert finish(redraw(practice("1 fold"), 0, people, 1)) is None


@pytest.mark.parametrize(
    ("rules", "rivals", "actions"),
    [
        (PRACTICE, rivals_at("basic", 3), "1 look, 1 bet, 2 look, 2 raise, 3 bet"),
        (PRACTICE, ("", "dev", "nani"), "1 look, 1 bet, 2 look, 2 bet, 3 look, 3 fold"),
        (Rules(), ("", "zoya", "zoya"), "2 look, 3 look, 1 bet, 2 bet, 3 sideshow, 2 accept"),
    ],
)
def test_redraws_match_the_deals_in_which_real_bots_really_bet_so(rules, rivals, actions):
    record, random, real = practice(actions, rules=rules), Random(5), []
    view = view_of(record.final(), 0)
    deck = [card for card in DECK if card not in (view.hand or ())]
    while len(real) < 500:
        dealt = random.sample(deck, 9)
        hands = view.hand or tuple(dealt[6:]), tuple(dealt[:3]), tuple(dealt[3:6])
        state = start(rules, Deal(hands), 2)
        for action in record.actions:
            chosen = action.seat and state.table.status[action.seat] == "seen"
            if (
                chosen
                and decide(bot_playing(rivals[action.seat]), state, action.seat, random.getrandbits(50))
                != action
            ):
                break
            state = apply(state, action)
        else:
            real += [hands] * (state.table == view.table)
    ranges = finish(read_ranges(view, rivals, random))
    redrawn = [finish(draw(ranges, random)).hands for _ in range(1000)]
    for seat in (1, 2):
        pairs = [
            fmean(category_of(plain_strength(one[seat])) >= Category.PAIR for one in deals)
            for deals in (real, redrawn)
        ]
        assert pairs[0] == pytest.approx(pairs[1], abs=0.07)
