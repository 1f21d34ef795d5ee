"""The words that every language keeps to: the glossary of docs/languages.md, counts, and the names of buttons."""

import re
from functools import cache

import pytest

from assets_src.catalogue import Message, domains
from game.engine.cards import cards
from game.engine.state import Verb
from game.records.actions import read_typed
from game.records.cards import read_cards
from game.text.guide import guide_messages, translated
from game.text.language import catalogue, languages
from tests.text.test_catalogues import forms
from tests.tools import ROOT

_PAGE = (ROOT / "docs" / "languages.md").read_text("utf-8")
(_ENGLISH, *CODES), *_ROWS = (
    re.sub(r" \([mfn]\)", "", line).strip("| ").split(" | ") for line in re.findall(r"(?m)^\| .*", _PAGE)
)


def glossary(code):
    """The rows that are labels of the game's own, word by word."""
    rows = [(row[0], row[1 + CODES.index(code)]) for row in _ROWS if not row[0].startswith("*")]
    return {one: word for row in rows for one, word in zip(*(cell.split(", ") for cell in row), strict=True)}


@cache
def messages():
    return {message: place for some in domains().values() for message, place in some.items()}


@pytest.mark.parametrize("code", languages()[1:])
def test_the_catalogue_keeps_to_the_glossary(code):
    assert {english: catalogue(code).gettext(english) for english in glossary(code)} == glossary(code)


@pytest.mark.parametrize("code", CODES)
def test_a_typed_record_reads_the_glossarys_moves_and_cards(code):
    words = glossary(code)
    moves = {verb.value.title(): verb for verb in Verb if verb not in (Verb.BET, Verb.WINS)}
    for english, verb in (moves | {"Look at cards": Verb.LOOK, "Blind": Verb.BET, "Chaal": Verb.BET}).items():
        assert read_typed(f"2 {words[english]}").action[:2] == (1, verb)
    assert read_typed(f"2 {words['Blind']}").needs != read_typed(f"2 {words['Chaal']}").needs
    ranks = "Two Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace"
    for rank, letter in zip(ranks.split(), "23456789TJQKA", strict=True):
        for suit in ("clubs", "diamonds", "hearts", "spades"):
            assert read_cards(f"{words[suit]} {words[rank]}") == cards(letter + suit[0])


@pytest.mark.parametrize(
    ("hand", "bet", "winners"),
    [
        ("કાળીનો એક્કો, લાલની રાણી અને ૭♦", "ખેલાડી ૨ ચાલ ૪", "૧ અને ૩ જીત્યા"),
        ("इस्पिकचा एक्का, बदामची राणी आणि ७♦", "खेळाडू २ चाल ४", "१ आणि ३ जिंकले"),
        ("ইস্কাপনের টেক্কা, হরতনের বিবি আর ৭♦", "খেলোয়াড় ২ চাল ৪", "১ ও ৩ জিতল"),
    ],
    ids=["gu", "mr", "bn"],
)
def test_a_typed_record_reads_each_languages_endings_and_digits(hand, bet, winners):
    assert read_cards(hand) == cards("As Qh 7d")
    assert read_typed(bet).action == (1, Verb.BET, 4)
    assert tuple(read_typed(winners).action.winners) == (0, 2)


def test_no_sentence_uses_a_rulebooks_words():
    stiff = r"(?i)\b(active (seat|hand)|(seen|blind|folded) seat|category|comparison|requester|is reached|breaks even)"
    assert [
        message.text
        for message, place in messages().items()
        if re.search(stiff, str(message.text)) and not place.startswith("records/")  # written seat by seat
    ] == []


# The counts in these cannot be 1. An average has a decimal place, and so takes the plural.
NEVER_ONE = (
    *("{cost} chips", "{gain} chips", "{now} chips", "{chips} chips a deal"),
    *(
        "{seats} seats",
        "{seats} players",
        "{count} players",
        "{most} people",
        "{most} letters",
        "{size} cards",
        "{deals} deals",
    ),
    *(
        "{chips} chips up",
        "newcomer gets",
        "All show at",
        "Light {count} lamps",
        "Each bar is",
        "do not make hands",
    ),
    *("{count} times", "Your last {count}", "of {chances}"),
)


def test_a_count_that_can_be_one_has_a_singular():
    counted = (
        r"\} (chips|deals|rounds|seats|players|people|cards|hands|lamps|mistakes|days|times|letters|phones)\b"
    )
    singles = [text for _context, text in messages() if isinstance(text, str) and re.search(counted, text)]
    verbs = ("{name} deals", "{giver} hands")
    assert [text for text in singles if not any(part in text for part in NEVER_ONE + verbs)] == []


def test_in_hindi_nothing_plural_follows_a_number_that_can_be_one():
    number = r"\{(chips|paid|pot|count|done|amount|price|boot|loan|share|gap)\}"
    plural = "(जीते|गँवाए|हारे|डाले|दिए|लगाए|मिले|लगे|पूरे|हैं|हुईं|हुए|चिप्स|बाज़ियाँ|ग़लतियाँ)(?![ऀ-ॣ])"
    many = {text[1] for _context, text in messages() if isinstance(text, tuple) and text[0] != text[1]}
    assert [
        hindi
        for text, hindi in forms("hi")
        if re.search(f"{number} {plural}", hindi)
        and text not in many
        and not any(part in text for part in NEVER_ONE)
    ] == []


@pytest.mark.parametrize(
    "masculine",
    [
        r"(अपने|सारे|कितने|उतने|इतने|जितने|आपके|उनके|सबके|पूरे|बचे|गँवाए|जीते|हारे)( ही| हुए)? चिप्स",
        r"चिप्स( \S+)? (मिलेंगे|मिलते|मिले|लगेंगे|लगते|लगे|गँवाए|जीते|जाएँगे|जाते|आते|होते|होंगे|रहेंगे|बचे|गए)(?![ऀ-ॣ])",
        r"(का|सारे|पहला|अगला|आपका) ब्लाइंड(?! (दाँव|खिलाड़ी|वाल|खेल))|\} के ब्लाइंड से|ब्लाइंड (चला|चले|होता|हो चुके)(?![ऀ-ॣ])",
    ],
    ids=["before chips", "after chips", "blind"],
)
def test_in_hindi_chips_and_a_blind_bet_are_feminine(masculine):
    assert [hindi for _text, hindi in forms("hi") if re.search(masculine, hindi)] == []


def test_the_guides_heading_does_not_lend_its_sense_to_the_button_that_lists_the_bets():
    assert "Betting" not in guide_messages()
    assert catalogue("hi").gettext("Betting") == "चालें"


@pytest.mark.parametrize("code", languages())
def test_the_guide_names_only_buttons_that_the_game_has_and_by_their_own_labels(code):
    for text in guide_messages():
        for label in re.findall("<b>([A-Z].*?)</b>", text):
            assert not messages().get(Message(None, label), "guide/").startswith("guide/"), label
            assert f"<b>{catalogue(code).gettext(label)}</b>" in translated(code, text), text
