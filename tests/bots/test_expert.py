import gzip
import tracemalloc
from collections import Counter
from random import Random

import pytest

from game.bots.base import decide
from game.bots.expert import STRATEGY_FILE, Strategy, expert, load_strategy
from game.bots.strategy import HEADER, MAGIC, WHOLE, Line
from game.bots.strategy_tree import index_of, steps
from game.engine.cards import cards
from game.engine.job import finish
from game.engine.options import allowed
from game.engine.play import apply, start
from game.engine.ranking import plain_strength
from game.engine.rules import PRACTICE, Rules
from game.engine.shuffle import Deal, deal, shuffled
from game.engine.state import Action, State, Status, Verb
from game.engine.view import view_of


@pytest.fixture(scope="module")
def data():
    return STRATEGY_FILE.read_bytes()


@pytest.fixture(scope="module")
def strategy(data):
    return Strategy(data)


def wild_states(rounds):
    """Rounds played anyhow, with looks out of turn, so that they leave the solved lines."""
    for seed in range(1, rounds + 1):
        chance, dealer = Random(seed), seed % 3
        state = start(PRACTICE, deal(PRACTICE, seed, dealer), dealer)
        verbs = [Verb.BET] * chance.choice((2, 8, 40)) + [Verb.RAISE, Verb.LOOK, Verb.FOLD, Verb.SHOW]
        while not state.table.outcome:
            yield seed, state
            legal = [Action(s, verb) for s in range(3) for verb in verbs if allowed(state.table, s, verb)]
            state = apply(state, chance.choice(legal))


def choices(strategy, state):
    view, bot = view_of(state, state.table.turn), expert(strategy)
    return Counter(bot(view, lambda roll=roll: (roll + 0.5) / WHOLE).verb for roll in range(WHOLE))


def played(moves, hands="7d 8h Kh, Ah 2d Ac, Jd 7h Kd"):
    state = start(PRACTICE, Deal(tuple(map(cards, hands.split(", ")))), 2)
    for seat, verb in moves:
        state = apply(state, Action(seat, Verb(verb)))
    return state


def test_the_file_is_small_and_for_the_practice_table(data, strategy):
    assert len(data) <= 4_000_000
    assert strategy.cap == PRACTICE.cap


def test_every_spot_has_a_shared_table_that_fits_it(strategy):
    found, waiting = {strategy.opening.spot}, [strategy.opening.spot]
    while waiting:
        spot = waiting.pop()
        rows = strategy.shares(Line(spot, None))
        assert [len(row) for row in rows] == [1 if spot.blind else 32] * len(steps(spot))
        assert min(rows[-1]) >= 0
        new = {step.spot for step in steps(spot) if not step.ends} - found
        found |= new
        waiting += new


def test_it_always_has_a_legal_move(strategy):
    bot = expert(strategy)
    for seed, state in wild_states(400):
        seat = state.table.turn
        for roll in (0.0, Random(seed).random(), 1 - 2**-48):
            action = bot(view_of(state, seat), lambda roll=roll: roll)
            assert action.seat == seat
            assert allowed(state.table, seat, action.verb)


def test_hidden_cards_change_nothing(strategy):
    bot = expert(strategy)
    for seed, state in wild_states(100):
        seat = state.table.turn
        known = state.deal.hands[seat] if state.table.status[seat] is Status.SEEN else ()
        rest = [card for card in shuffled(seed + 1000) if card not in known]
        hands = tuple(known if known and s == seat else tuple(rest[3 * s : 3 * s + 3]) for s in range(3))
        assert decide(bot, State(state.table, Deal(hands)), seat, seed) == decide(bot, state, seat, seed)


@pytest.mark.parametrize("hand", ["5c 3d 2h", "Kc 9d 4h", "Qc Qd Qh"])
def test_it_plays_the_shares_in_the_file(strategy, hand):
    line = strategy.opening
    for verb in (Verb.BET, Verb.LOOK):
        line = strategy.after(line, index_of(line.spot, verb))
    bucket = strategy.bucket(plain_strength(cards(hand)))
    stored = {
        step.verb: row[bucket] for step, row in zip(steps(line.spot), strategy.shares(line), strict=True)
    }
    state = played([(0, "bet"), (1, "look")], f"7d 8h Kh, {hand}, Jd 7h Kd")
    assert choices(strategy, state) == Counter(stored)


def test_it_folds_rubbish_and_keeps_a_trail(strategy):
    moves = [(0, "look"), (0, "raise"), (1, "look")]
    assert choices(strategy, played(moves, "7d 8h Kh, 5c 3d 2h, Jd 7h Kd"))[Verb.FOLD] > 0.8 * WHOLE
    assert choices(strategy, played(moves, "7d 8h Kh, Qc Qd Qh, Jd 7h Kd"))[Verb.FOLD] == 0


def test_a_look_out_of_turn_counts_on_the_lookers_next_turn(strategy):
    early = [(2, "look"), (0, "bet"), (0, "look"), (1, "bet"), (2, "bet"), (0, "bet")]
    on_turn = [(0, "bet"), (1, "bet"), (2, "look"), (2, "bet"), (0, "look"), (0, "bet")]
    for length in (4, 5, 6):
        assert choices(strategy, played(early[:length])) == choices(
            strategy, played(on_turn[: 3 if length == 4 else length])
        )


def test_it_refuses_the_classic_table(strategy):
    with pytest.raises(ValueError, match="Practice"):
        decide(expert(strategy), start(Rules(), deal(Rules(), 1, 2), 2), 0, 1)


def test_loading_in_slices_gives_the_same_strategy_in_little_memory(data, strategy):
    assert sum(1 for _ in load_strategy(data)) > 100
    tracemalloc.start()
    loaded = finish(load_strategy(data))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert vars(loaded) == vars(strategy)
    assert peak < 25_000_000


def test_damage_is_refused(data):
    body, middle = gzip.decompress(data), len(data) // 2
    damaged = {
        "cut short": [b"", data[:5], data[:middle], data[:-1]],
        "damaged": [
            b"<html>Not found</html>",
            data[:middle] + bytes([data[middle] ^ 1]) + data[middle + 1 :],
        ],
        "not a strategy": [gzip.compress(b""), gzip.compress(b"some other file, of a fair length")],
        "version 2": [gzip.compress(HEADER.pack(MAGIC, 2, 64, 0, 0, 0))],
        "does not match": [gzip.compress(body[:1000])],
        "do not match": [gzip.compress(body[:-1], 0)],
        "too large": [gzip.compress(bytes(30_000_000), 1)],
    }
    for cause, files in damaged.items():
        for file in files:
            with pytest.raises(ValueError, match=cause):
                Strategy(file)
