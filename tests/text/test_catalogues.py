import ast
import re
import shutil
import subprocess
import sys
from functools import cache
from string import Formatter

import pytest
from fontTools.ttLib import TTFont

from assets_src.catalogue import domains, translations
from game.render.lettering import font_file
from game.render.scripts import font_of, runs, script_of
from game.text.language import LOCALES, _, best_language, catalogue, languages, set_language
from game.ui.art import Text
from tests.driver import Driver
from tests.text.test_commentary import SPLIT_PRONOUN
from tests.tools import ROOT
from tests.tour import tour
from tests.tour.real_cards import NAMES

TRANSLATED = languages()[1:]


def sampled(turn):
    """Every translated language. The quick run takes one, and a different one for each `turn`."""
    quick = TRANSLATED[turn % len(TRANSLATED)]
    return [pytest.param(code, marks=() if code == quick else pytest.mark.slow) for code in TRANSLATED]


def fields(message):
    return {name for _text, name, _spec, _conversion in Formatter().parse(message) if name}


known = cache(translations)


def forms(code):
    """Each English form beside its translation."""
    for (_context, text), translated in known(code).items():
        yield from [(text, translated)] if isinstance(text, str) else zip(text, translated, strict=True)


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_message_is_translated_with_the_same_fields(code):
    wanted = {message for messages in domains().values() for message in messages}
    assert set(known(code)) == wanted, "run: python -m assets_src.catalogue"
    for text, translated in forms(code):
        assert fields(text) == fields(translated), text


@pytest.mark.parametrize("code", sampled(0))
def test_the_compiled_catalogues_say_what_their_sources_do(code):
    sources = known(code)
    for domain, messages in domains().items():
        compiled = catalogue(code, domain)
        for message in messages:
            context, text = message
            if isinstance(text, tuple):
                assert (compiled.ngettext(*text, 1), compiled.ngettext(*text, 2)) == sources[message]
            else:
                assert (compiled.pgettext(context, text) if context else compiled.gettext(text)) == sources[
                    message
                ]


@pytest.mark.slow
@pytest.mark.parametrize("code", TRANSLATED)
def test_no_screen_shows_or_speaks_english_or_a_split_pronoun(code):
    # Names that the tour types, and notation that is the same in every language.
    kept = (
        "Kiss-miss-bliss|Dadi ka khel, ulta|"
        + "|".join(name for name in NAMES if name.isalpha())
        + r"|<b>.*|English|AK47|SHA-256|SEED:CARD|23456789TJQKA|cdhs|printf .* sha256sum"
        + r"|\d+:\w[cdhs]|[0-9a-f]{8}"
    )
    driver = Driver(language=code, paint=False)
    for name in tour(driver):
        for node in driver.stage.nodes:
            shown = " ".join(
                (node.label, node.reason, *(node.art.lines if isinstance(node.art, Text) else ()))
            )
            assert not re.search("[A-Za-z]{2}", re.sub(kept, "", shown)), (name, shown)
            assert code != "hi" or not re.search(SPLIT_PRONOUN, shown), (name, shown)


def test_hindi_puts_no_postposition_after_the_name_of_a_hand_or_card():
    # बड़ा पत्ता and इक्का would have to become बड़े पत्ते and इक्के. The hands of 999 are numbers, which do not change.
    slot = r"\{(winner|loser|hand|card)\} (ने|को|से|का|की|के|पर)[ ।:,]"
    assert [hindi for text, hindi in forms("hi") if re.search(slot, hindi) and "999" not in text] == []


@pytest.mark.parametrize(
    "words",
    [
        r"हाथ (नहीं )?मिला",  # shaking hands
        "बढ़त(?![ाीे])",  # a lead, and not a raise
        "बाँट सही|फेंट की|मौन|रियाज़|समीक्षा|साझा|सहेज|प्रस्ताव|अपेक्षित|प्रतिद्वंद्वी|श्रेणी|धनात्मक|कुंजी",  # bookish
        "मेज़(?!बान)|सीमा",  # the game says टेबल and लिमिट
        SPLIT_PRONOUN,
    ],
)
def test_hindi_keeps_to_the_words_of_a_card_table(words):
    assert [hindi for _text, hindi in forms("hi") if re.search(words, hindi)] == []


@pytest.mark.parametrize("code", sampled(1))
@pytest.mark.parametrize("bold", [False, True])
def test_the_fonts_have_every_glyph(code, bold):
    glyphs = {None: TTFont(font_file(bold)).getBestCmap()}
    if script := script_of(code):
        glyphs[script] = TTFont(font_of(script, bold)).getBestCmap()
    texts = [*(text for pair in forms(code) for text in pair), "−±…·%"]
    pieces = (piece for text in texts for piece in runs(text))
    assert {
        letter for piece, script in pieces for letter in piece if ord(letter) not in glyphs.get(script, ())
    } == set()


@pytest.mark.parametrize("code", sampled(3))
def test_a_typed_record_is_read_in_a_language_that_has_not_been_fetched(code, tmp_path):
    words = catalogue(code).gettext
    hand, moves = f"{words('Ace')} {words('spades')} 2c 3d", (words("Look"), words("Fold"))
    text = f'table = "classic"\nvariation = "{words("Muflis")}"\nhands = ["{hand}", "?"]\n'
    text += f'actions = ["1 {moves[0]}", "1 {moves[1]}"]'
    for path in LOCALES.glob("*/essential.mo"):
        (tmp_path / path.parent.name).mkdir()
        shutil.copy(path, tmp_path / path.parent.name)
    script = (
        "import sys, pathlib, game.text.language as words; words.LOCALES = pathlib.Path(sys.argv[1]);"
        "from game.records.toml import read_record; record = read_record(sys.stdin.buffer.read());"
        "print(record.rules.variation, record.deal.hands[0][0], *(one.verb.value for one in record.actions))"
    )
    run = subprocess.run(
        [sys.executable, "-c", script, tmp_path], input=text.encode(), capture_output=True, cwd=ROOT
    )
    assert run.stdout.split() == [b"muflis", b"As", b"look", b"fold"], run.stderr.decode()


def test_a_players_text_is_never_read_as_a_format():
    set_language("hi")
    assert _("{name} looked.", name="{0}%s") == "{0}%s ने पत्ते देखे।"


def test_the_first_language_that_we_have_wins():
    assert [best_language(tags) for tags in (["fr", "hi-IN", "en"], ["en_GB.UTF-8", "hi"], ["C"])] == [
        "hi",
        "en",
        "en",
    ]


def test_no_sentence_is_marked_inside_an_f_string_where_it_would_not_be_found():
    hidden = [
        f"{path.name}:{call.lineno}"
        for path in (ROOT / "game").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.JoinedStr)
        for call in ast.walk(node)
        if isinstance(call, ast.Call)
        and getattr(call.func, "id", "") in ("_", "ngettext", "pgettext")
        and isinstance(call.args[0], ast.Constant)
    ]
    assert not hidden


def test_a_gujarati_ending_joins_the_name_before_it():
    set_language("gu")
    said = [_("{name} looked.", name=name).split()[0] for name in ("કબીર", "લીલા", "Ravi")]
    assert said == ["કબીરે", "લીલાએ", "Raviએ"]
