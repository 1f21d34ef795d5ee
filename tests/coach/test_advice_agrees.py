"""Over seeded deals by several kinds of player, the coach, its tips and the review never contradict each other."""

import re
from collections import Counter
from itertools import islice
from random import Random

import pytest

from game.bots.base import decide
from game.bots.roster import bot_playing
from game.bots.sharp import STYLES
from game.coach.advice import advice_for
from game.coach.verdicts import Grade, graded, review_round
from game.engine.job import finish
from game.engine.options import allowed, price
from game.engine.play import apply, start
from game.engine.record import READABLE, Habit, Record
from game.engine.rules import PRACTICE, Rules
from game.engine.shuffle import deal
from game.engine.state import CHOICES, Action, Verb
from game.engine.view import view_of
from game.records.link import read_link, write_link
from game.text import verdicts
from game.text.commentary import Names
from game.text.reasons import advised_move, asides, reason_wordings, tip_words
from tests.coach.rounds import any_action, any_rules
from tests.coach.tipped import tips

NAMES = Names(tuple("ABCDEFGHIJ"), None)
KINDS = ("obeys", "takes any move allowed", "stays blind", "random", "simple", "chacha", "dev")
BUTTON = r"(?:Look|Fold|Accept|Refuse|Showdown|(?:Blind|Chaal|Raise|Show|Sideshow) \d+)"
ALLOWS = re.compile(
    rf"({BUTTON})(?= is nearly as good| would be fine)|(?:try|with|could) ({BUTTON})(?= instead)"
)
CONDEMNS = {
    "not worth": ("Chaal", "Raise", "Show", "Sideshow"),
    "Keep your chips": ("Chaal", "Raise", "Show", "Sideshow"),
    "as cheaply as you can": ("Raise",),
    "too good to fold": ("Fold",),
    ": worth": ("Fold",),
    "not good enough to raise": ("Raise",),
}


def buttons(view):
    """Each legal move, by the words on its button."""
    table, seat = view.table, view.seat
    found = {}
    for verb in (verb for verb in CHOICES if allowed(table, seat, verb)):
        word = ("Chaal" if view.hand else "Blind") if verb is Verb.BET else verb.value.title()
        found[f"{word} {price(table, seat, verb) or ''}".strip()] = Action(seat, verb)
    return found


def allowed_in(words):
    return ["".join(found) for found in ALLOWS.findall(words)]


def does_not_argue(words):
    condemned = {button for phrase, some in CONDEMNS.items() if phrase in words for button in some}
    assert not condemned & {move.split()[0] for move in allowed_in(words)}, words


def named_by_the_coach(view, habits):
    """The advised move, and then any that it allows, in whichever wording the coach chooses."""
    judgement, tip, landmark = advice_for(view, habits)
    more = tip_words(judgement, tip, NAMES) if tip else " ".join(asides(judgement, landmark))
    for reason in reason_wordings(judgement, NAMES, tip).values():
        does_not_argue(f"{reason} {more}")
    return [buttons(view)[name] for name in (advised_move(judgement).rstrip("."), *allowed_in(more))]


def play(kind, random):
    """Seat 1 plays in that way. Also gives the moves that the coach named, by the index of the action."""
    rules = random.choice((PRACTICE, Rules(seats=4), any_rules(random)))
    seed, dealer = random.randrange(1, 10**9), rules.seats - 1
    cast = random.choices(("mira", "arun", *STYLES), k=rules.seats)
    habits = (Habit(random.randrange(1, rules.seats), random.choice(READABLE), 9, 10),) * random.randrange(2)
    state, named = start(rules, deal(rules, seed, dealer), dealer), {}
    while (seat := state.table.turn) is not None:
        table = state.table
        if seat == 0:
            offered = named[len(table.moves)] = named_by_the_coach(view_of(state, 0), habits)
        if seat or kind in ("simple", *STYLES):
            action = decide(bot_playing(cast[seat] if seat else kind), state, seat, seed)
        elif kind == "random":
            action = any_action(table, random)
        elif kind == "stays blind" and allowed(table, 0, Verb.BET):
            action = Action(0, Verb.BET)
        else:
            action = offered[-1 if kind == "takes any move allowed" else 0]
        state = apply(state, action)
    actions = tuple(move.action for move in state.table.moves)
    return Record(rules, state.deal, dealer, None, actions, habits=habits), named


def check(deals, seed):
    random, met = Random(seed), Counter()
    for number in range(deals):
        kind = KINDS[number % len(KINDS)]
        record, named = play(kind, random)
        review = finish(review_round(read_link(write_link(record)), 0))  # as whoever it is sent to sees it
        for decision in review.decisions:
            for action in named.get(decision.at, ()):
                assert graded(decision.judgement, action, decision.tip).grade is not Grade.MISTAKE
            said = f"{verdicts.advice(decision, NAMES)} {verdicts.tip_at(decision, NAMES)}"
            move = verdicts.chosen(decision)
            does_not_argue(said)
            assert not (move in allowed_in(said) and "mistake" in verdicts.verdict(decision)), said
            met.update([decision.grade, *["allowed"] * len(allowed_in(said))])
        summary = verdicts.how_played(review)
        if "Well played" in summary:
            assert sum(one.cost for one in review.decisions) <= min(
                one.judgement.margin for one in review.decisions
            )
        assert kind != "obeys" or not review.decisions or "Well played" in summary
        met["added up"] += "added up" in summary
    return met


def test_a_few_deals():
    met = check(70, 1)
    assert all(met[what] for what in (*Grade, "allowed"))


@pytest.mark.slow
def test_thousands_of_deals():
    met = check(2100, 2)
    assert all(met[what] >= 10 for what in (*Grade, "allowed", "added up")), met


@pytest.mark.slow
@pytest.mark.parametrize("kind", READABLE)
def test_the_rare_positions_that_have_a_tip(kind):
    found = list(islice(tips(kind), 8))
    for record, tip in found:
        advised, tipped = named_by_the_coach(view_of(record.final(), 0), record.habits)
        followed = read_link(write_link(record._replace(actions=(*record.actions, tipped))))
        assert tipped.verb is tip.verb is not advised.verb
        assert finish(review_round(followed, 0)).decisions[-1].grade is Grade.GOOD
    assert found
