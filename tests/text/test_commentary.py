import random
import re

import pytest

from game.engine.options import options
from game.engine.play import apply, start
from game.engine.record import Record
from game.engine.rules import CLASSIC, PRACTICE
from game.engine.shuffle import deal
from game.engine.state import Action, Finish, Outcome, Verb
from game.text.commentary import Names, ending_move, latest, move_tag, verb_name, who_won, whose_turn
from game.text.language import _, set_language

SPLIT_PRONOUN = "आप (ने|को|से|का|की|के)(?![\u0900-\u0963])"
ALL_LOOK = "1 look, 2 look, 3 look"
LOW_LIMIT = CLASSIC._replace(pot_limit=5)


def names(you=0):
    others = ["Asha", "Mira", "Arun", "Dev"]
    return Names(tuple(_("You") if seat == you else name for seat, name in enumerate(others)), you)


def after(actions, rules=CLASSIC, chips=None):
    """Seed 123 gives the first seat the lowest hand, and the second the highest."""
    made = [Action(int(seat) - 1, Verb(verb)) for seat, verb in re.findall(r"(\d) (\w+)", actions)]
    return Record(rules, deal(rules, 123, 2), 2, chips, tuple(made)).final().table


def random_tables(seed):
    chance = random.Random(seed)
    rules = chance.choice([PRACTICE, CLASSIC._replace(seats=4, pot_limit=24, stack=8)])
    state = start(rules, deal(rules, seed, 0), 0)
    while state.table.turn is not None:
        seat = state.table.turn
        legal = [verb for verb, (_price, why) in options(state.table, seat).items() if not why]
        state = apply(state, Action(seat, chance.choice(legal)))
        yield state.table


def test_no_sentence_of_any_move_puts_you_in_a_names_place():
    set_language("hi")
    verbs, finishes = set(), set()
    for seed in range(1, 300):
        for table in random_tables(seed):
            verbs.add(table.moves[-1].action.verb)
            for you in range(table.rules.seats):
                told = [latest(table, names(you)), whose_turn(table, names(you))]
                if table.outcome:
                    finishes.add(table.outcome.finish)
                    told += [ending_move(table, names(you)), who_won(table, table.outcome, names(you))]
                assert not re.search(SPLIT_PRONOUN, " ".join(told)), told
    assert verbs == set(options(table, 0))
    assert finishes == set(Finish)


@pytest.mark.parametrize(
    ("actions", "english", "hindi"),
    [
        ("1 look", "You looked.", "आपने पत्ते देखे।"),
        ("1 bet, 2 raise", "Mira raised, paying 2.", "Mira ने 2 देकर दाँव बढ़ाया।"),
        (
            f"{ALL_LOOK}, 1 bet, 2 sideshow",
            "Mira paid 2 to ask you for a sideshow.",
            "Mira ने 2 देकर आपसे साइड शो माँगा।",
        ),
        (
            f"{ALL_LOOK}, 1 bet, 2 sideshow, 1 accept",
            "You accepted the sideshow. You lost it and folded.",
            "आपने साइड शो मान लिया। आपको हारकर पैक करना पड़ा।",
        ),
    ],
)
def test_a_move_is_told_in_a_whole_sentence(actions, english, hindi):
    assert latest(after(actions), names()) == english
    set_language("hi")
    assert latest(after(actions), names()) == hindi


def test_a_sideshow_that_reaches_the_limit_says_why_nobody_was_asked():
    table = after(f"{ALL_LOOK}, 1 sideshow", LOW_LIMIT)
    assert (
        latest(table, names(1)) == "Asha’s 2 for a sideshow took the pot to the limit, so nobody was asked."
    )


@pytest.mark.parametrize(
    ("actions", "rules", "told"),
    [
        ("1 bet", CLASSIC, ""),
        ("1 fold, 2 fold", CLASSIC, "Mira folded."),
        ("1 raise, 2 fold, 3 show", CLASSIC, "Arun paid 2 for a show."),
        (
            "1 showdown, 2 refuse, 1 bet, 2 showdown, 3 accept, 1 accept",
            CLASSIC,
            "Mira asked everyone to show, and all agreed.",
        ),
        (
            "1 raise, 2 raise, 3 raise, 1 raise, 2 bet, 3 fold, 1 raise",
            PRACTICE,
            "Your raise of 32 took the pot to the cap.",
        ),
        ("1 bet, 2 bet", LOW_LIMIT, "Mira’s bet of 1 took the pot to the limit."),
        ("1 fold, 2 bet, 3 show", LOW_LIMIT, "Arun paid 1 for a show."),
        (
            f"{ALL_LOOK}, 1 sideshow",
            LOW_LIMIT,
            "Your 2 for a sideshow took the pot to the limit, so nobody was asked.",
        ),
    ],
)
def test_the_ending_says_who_asked_or_paid(actions, rules, told):
    assert ending_move(after(actions, rules), names()) == told


@pytest.mark.parametrize(
    ("winners", "english", "hindi"),
    [
        ((0, 1), "You and Asha split the pot of 3", "3 का पॉट आपके और Asha के बीच बँटा"),
        ((0, 1, 2), "You, Asha and Arun split the pot of 3", "3 का पॉट आपके, Asha और Arun के बीच बँटा"),
        ((0, 2), "Asha and Arun split the pot of 3", "3 का पॉट Asha और Arun के बीच बँटा"),
    ],
)
def test_you_come_first_in_a_split(winners, english, hindi):
    outcome = Outcome(Finish.AGREED, winners, ())
    assert who_won(after(""), outcome, names(1)) == english
    set_language("hi")
    assert who_won(after(""), outcome, names(1)) == hindi


def test_loans_are_counted_in_chips():
    table = after("", CLASSIC._replace(stack=1), chips=(0, 5, 5))
    assert latest(table, names()).startswith("You borrowed 1 chip. Cards dealt.")
    assert latest(after("", chips=(5, 0, 5)), names()).startswith("Mira borrowed 1000 chips. Cards dealt.")


def test_hindi_has_one_word_for_the_raise_button_and_another_for_a_raise_made():
    set_language("hi")
    assert verb_name(Verb.RAISE, seen=False) == "बढ़ाएँ"
    assert move_tag(after("1 raise").moves[-1]) == "बढ़ाई 2"


def test_in_hindi_a_blind_raise_says_what_was_paid_and_does_not_call_it_the_chaal():
    """The chaal is then twice what was paid, as its button says."""
    set_language("hi")
    table = after("1 raise", CLASSIC._replace(boot=320))
    sentences = [latest(table, names(you)) for you in (0, 1)]
    sentences += [
        _(label, amount=640) for label in ("Lower the raise from {amount}", "Lift the raise from {amount}")
    ]
    assert all("640" in sentence and "चाल" not in sentence for sentence in sentences)
