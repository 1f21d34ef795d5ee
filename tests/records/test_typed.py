"""Each kind of thing that people type, and the near misses that must not be misread."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.cards import DECK, cards
from game.engine.state import CHOICES, Action, Verb, wins
from game.engine.variations import VARIATIONS
from game.records.actions import read_typed
from game.records.cards import read_cards, read_wild
from game.records.toml import read_record_text
from game.records.typed import InputError
from game.text.commentary import verb_name
from game.text.hands import card_name, variation_name
from game.text.language import _, languages, set_language
from tests.fuzz import mutations

NAMES = ("Asha", "Asha 2", "Mr. D'Souza", "नानी", "Show", "Tom and Jerry")


@pytest.fixture(params=languages())
def each_language(request):
    set_language(request.param)
    yield
    set_language("en")


def classic(*actions, more=""):
    return read_record_text(f'table = "classic"\nseed = 1\nactions = {json.dumps(actions)}\n{more}')


def test_the_games_own_words_are_read(each_language):
    assert read_cards(", ".join(map(card_name, DECK[:8]))) == DECK[:8]
    assert [read_cards(card_name(card))[0] for card in DECK] == list(DECK)
    assert read_typed(f"2 {_('Look at cards')}").action == Action(1, Verb.LOOK)
    for verb in CHOICES:
        for seen in (False, True):
            assert read_typed(f"2 {verb_name(verb, seen)}").action == Action(1, verb)
    for variation in VARIATIONS.values():
        more = f'variation = "{variation_name(variation)}"\n' + "wild = 3" * variation.chooses
        assert classic(more=more).rules.variation is variation


@pytest.mark.parametrize(
    "text",
    [
        *(
            "7d/10h/Ks",
            "(7♦) (10♥) (K♠)",
            "{7d; Th; Ks}",
            "7d|10h|Ks.",
            "7d+10h+Ks",
            "7_d 10_h k_s",
            "d7h10sK",
        ),
        *(
            "7-D, 10-H, K-S",
            "7 diamond 10 heart king spade",
            "the seven of diamonds, ten of ♥ and K of spades",
        ),
        *("ईंट का सत्ता, पान का दहला और हुकुम का बादशाह", "७♦ १०♥ K♠", "７ｄ １０ｈ Ｋｓ"),
    ],
)
def test_cards(text):
    assert read_cards(text) == cards("7d Th Ks")


@pytest.mark.parametrize(
    ("text", "word"),
    [("7d 8 Kh", "8"), ("d 8h K", "d"), ("7d 1H", "1H"), ("7 8 d h", "7"), ("7d Kx", "Kx"), ("7d ?", "?")],
)
def test_what_is_no_card_is_quoted_as_typed(text, word):
    with pytest.raises(InputError) as error:
        read_cards(text)
    assert str(error.value).startswith(f'"{word}" is not a card')


def test_wild_ranks():
    assert read_wild("K, 10 and three") == read_wild("3 T k") == (3, 10, 13)


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("Seat #2: Folds!", Action(1, Verb.FOLD)),
        ("खिलाड़ी २ बढ़ाएं", Action(1, Verb.RAISE)),
        ("2 बढ़त", Action(1, Verb.RAISE)),
        ("(2) side-show", Action(1, Verb.SIDESHOW)),
        ("2 show down", Action(1, Verb.SHOWDOWN)),
        ("2bet4", Action(1, Verb.BET, 4)),
        ("2 - bets - 1,000.", Action(1, Verb.BET, 1000)),
        ("2 bet (4)", Action(1, Verb.BET, 4)),
        ("2 bet -4", Action(1, Verb.BET, -4)),
        ("ASHA calls 2", Action(0, Verb.BET, 2)),
        ("asha 2 calls", Action(1, Verb.BET)),
        ("mr d'souza, look", Action(2, Verb.LOOK)),
        ("Show show", Action(4, Verb.SHOW)),
        ("Tom and Jerry wins", wins(5)),
        ("नानी & Asha win", wins(0, 3)),
        ("10+2, 5 wins", wins(1, 4, 9)),
    ],
)
def test_actions(text, action):
    assert read_typed(text, NAMES).action == action


@pytest.mark.parametrize(
    "text",
    [
        *(
            "2 bet 2.5",
            "2 bet .5",
            "2 bet 2,5",
            "2 bet 2 4",
            "2 raise +2",
            "2 raise ×2",
            "2 raise by 2",
            "2 bet 2x",
        ),
        *("1. 2 wins", "2+2 wins", "1+2 fold", "2 wins 3", "2 does not fold", "fold", "2", "Ravi fold"),
    ],
)
def test_near_misses_are_refused(text):
    with pytest.raises(InputError):
        read_typed(text, NAMES)


@pytest.mark.parametrize("names", [("Asha", "asha"), ("Ravi", "Player 1")])
def test_a_name_that_could_be_two_seats_is_refused(names):
    with pytest.raises(InputError, match="more than one seat"):
        read_typed(f"{names[1]} fold", names)


@pytest.mark.parametrize(
    ("actions", "says"),
    [
        (("1 Chaal!",), '"1 Chaal!".*"1 look".*"1 blind"'),
        (("1 चाल 2",), '"1 blind"'),
        (("1 look", "1 ब्लाइंड"), '"1 chaal"'),
        (("1 look", "1 raise 2"), '"1 bet"'),
        (("2 chaal",), "turn of seat 1"),
    ],
)
def test_a_word_that_could_mean_two_prices_is_an_illegal_action(actions, says):
    with pytest.raises(InputError, match=says) as error:
        classic(*actions)
    assert error.value.action == len(actions)


def test_values():
    record = classic(
        more='Pot-Limit = "1,024"\nvariation = "Best of 5"\nnames = ["A", "B", "C"]\ndealer = "b"'
    )
    assert (record.rules.pot_limit, record.rules.hand_size, record.dealer) == (1024, 5, 1)


@settings(max_examples=600)
@given(
    st.sampled_from(["Asha 2 raises 1,000", "2+5 wins", "Seven of ♦, 10h K♠"]).flatmap(mutations) | st.text()
)
def test_fuzzed_words_are_read_or_refused(text):
    for read in (read_cards, read_wild, lambda text: read_typed(text, NAMES)):
        with suppress(InputError):
            read(text)
