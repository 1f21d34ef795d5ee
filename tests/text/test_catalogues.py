import re
from string import Formatter

import fontpkg_mukta
import pytest
from babel.messages.pofile import read_po
from fontTools.ttLib import TTFont

from assets_src.catalogue import messages
from game.text.language import LOCALES, _, best_language, catalogue, languages, set_language
from game.ui.art import Text
from tests.driver import Driver
from tests.tour import tour

TRANSLATED = languages()[1:]


def fields(message):
    return {name for _text, name, _spec, _conversion in Formatter().parse(message) if name}


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_message_is_translated_with_the_same_fields(code):
    assert set(catalogue(code)) == set(messages()), "run: python -m assets_src.catalogue"
    for message, translated in catalogue(code).items():
        assert fields(message) == fields(translated), message


@pytest.mark.parametrize("code", TRANSLATED)
def test_our_reader_agrees_with_babels(code):
    with (LOCALES / f"{code}.po").open("rb") as file:
        assert catalogue(code) == {message.id: message.string for message in read_po(file) if message.id}


def test_no_screen_shows_or_speaks_english_in_hindi():
    # Names that the tour types, and notation that is the same in every language.
    kept = r"Asha|<b>.*|English|AK47|SHA-256|SEED:CARD|23456789TJQKA|cdhs|printf .* sha256sum"
    driver = Driver(language="hi", paint=False)
    for name in tour(driver):
        for node in driver.stage.nodes:
            shown = " ".join(
                (node.label, node.reason, *(node.art.lines if isinstance(node.art, Text) else ()))
            )
            assert not re.search("[A-Za-z]{2}", re.sub(kept, "", shown)), (name, shown)


@pytest.mark.parametrize("weight", ["Medium", "ExtraBold"])
def test_the_font_has_every_glyph(weight):
    glyphs = TTFont(fontpkg_mukta.ROOT / "files" / f"Mukta-{weight}.ttf").getBestCmap()
    texts = [*messages(), *(text for code in TRANSLATED for text in catalogue(code).values()), "−±…·%"]
    assert {letter for text in texts for letter in text if ord(letter) not in glyphs} == set()


def test_a_players_text_is_never_read_as_a_format():
    set_language("hi")
    assert _("{name} looked.", name="{0}%s") == "{0}%s ने पत्ते देखे।"


def test_the_first_language_that_we_have_wins():
    assert [best_language(tags) for tags in (["fr", "hi-IN", "en"], ["en_GB.UTF-8", "hi"], ["C"])] == [
        "hi",
        "en",
        "en",
    ]
