import pytest

from game.engine.cards import DECK, cards
from game.engine.rules import PRACTICE, RANGES, Rules
from game.engine.variations import MUFLIS, NINES, VARIATIONS, WILD
from game.text.compare import CompareError, who_wins
from game.text.hands import example_name, variation_reminder
from game.text.rulebook import rulebook, sequence_order


@pytest.mark.parametrize("variation", VARIATIONS.values(), ids=str)
def test_the_pictured_hands_are_in_the_variations_own_order(variation):
    order = variation.order
    strengths = [order.strength(cards(example.cards), "second") for example in order.examples]
    assert len(strengths) >= 5 and strengths == sorted(set(strengths), reverse=True)
    assert "None" not in variation_reminder(Rules(variation=variation), None)


def test_muflis_and_999_picture_their_best_hands_first():
    assert MUFLIS.order.examples[0].cards == "5h 3c 2d"
    assert [example_name(NINES.order, row) for row in NINES.order.examples] == [
        "999",
        "972",
        "881",
        "850",
        "000",
    ]


@pytest.mark.parametrize(
    ("rules", "runs"),
    [
        (Rules(), "A-K-Q, A-2-3, K-Q-J … 4-3-2."),
        (Rules(a23="highest"), "A-2-3, A-K-Q, K-Q-J … 4-3-2."),
        (Rules(a23="lowest"), "A-K-Q, K-Q-J, Q-J-10 … 4-3-2, A-2-3."),
        (Rules(variation=MUFLIS), "4-3-2, 5-4-3, 6-5-4 … A-2-3, A-K-Q."),
    ],
)
def test_the_order_of_runs(rules, runs):
    assert runs in sequence_order(rules)


@pytest.mark.parametrize("name", [name for name in RANGES if name not in ("seats", "a23")])
def test_each_house_rule_changes_the_words(name):
    values = RANGES[name][:12]
    assert len({tuple(rulebook(Rules(**{name: value}))) for value in values}) == len(values)


def test_the_words_give_the_wild_ranks_and_count_properly():
    words = " ".join(rulebook(Rules(variation=WILD, wild=(3, 10), blind_limit=1)))
    assert "3, 10." in words and "After 1 blind bet you" in words


def test_the_limits_are_given_in_chips_and_a_joined_variation_part_by_part():
    rules = Rules(boot=5, chaal_limit=8, sideshow_refusals=1, variation=VARIATIONS["muflis + ak47"])
    words = " ".join(rulebook(rules))
    assert "up to 40 seen, or 20 blind" in words and "refuse 1 sideshow." in words
    assert "Muflis: The lowest" in words and "AK47: Every ace" in words and "as low as it can" in words
    assert "refuse 1" not in " ".join(rulebook(rules._replace(sideshow=False)))
    assert variation_reminder(rules, None) == "Muflis · A, K, 4 and 7 are wild"


def test_who_wins_names_a_repeated_card_even_the_joker():
    with pytest.raises(CompareError, match="Two of clubs") as error:
        who_wins([DECK[:3], DECK[3:6]], Rules(variation=VARIATIONS["joker"]), DECK[0])
    assert error.value.card == DECK[0]


def test_the_rules_promise_a_gold_band_and_a_more_button_only_where_the_game_deals():
    rules = Rules(variation=VARIATIONS["ak47"])
    dealt, real = (" ".join(rulebook(rules, real_cards)) for real_cards in (False, True))
    assert "gold band" in dealt and "More has" in dealt
    assert "gold band" not in real and "More has" not in real
    assert "More has" not in " ".join(rulebook(PRACTICE))
