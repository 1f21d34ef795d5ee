"""Names in the scripts that Mukta lacks."""

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.render.lettering import inked, width_of
from game.render.scripts import SCRIPTS, font_of, runs

NAMES = {
    "Bengali": "শ্রীকান্ত",
    "Gurmukhi": "ਹਰਪ੍ਰੀਤ",
    "Gujarati": "પ્રિયા",
    "Oriya": "ଲକ୍ଷ୍ମୀ",
    "Tamil": "ஸ்ரீகௌரி",
    "Telugu": "లక్ష్మి",
    "Kannada": "ಲಕ್ಷ್ಮಿ",
    "Malayalam": "പ്രിയ",
}
WHITE = (255, 255, 255)


def shape(surface):
    ink = surface.subsurface(surface.get_bounding_rect())
    return ink.get_size(), pygame.image.tobytes(ink, "RGBA")[3::4]


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.name)
@pytest.mark.parametrize(("before", "after"), [("I am ", " now"), ("अब ", " की बारी है।")])
def test_a_name_is_shaped_in_its_own_font_inside_a_sentence(script, before, after):
    pygame.font.init()
    name, font = NAMES[script.name], pygame.font.Font(font_of(script), 40)
    assert all(font.metrics(name)), "the font has every letter"
    unshaped = shape(font.render(name, True, WHITE))
    font.set_script(script.tag)
    shaped = shape(font.render(name, True, WHITE))
    assert shape(inked(name, 40, WHITE)) == shaped != unshaped

    line = inked(before + name + after, 40, WHITE)
    start = round(width_of(1, before, 40, True)) - line.get_offset()[0]
    middle = line.subsurface(start - 2, 0, font.size(name)[0] + 4, line.get_height())
    assert shape(middle) == shaped


def test_a_joiner_stays_in_its_word():
    assert [piece for piece, _script in runs("ശ്രീജന്\u200d, આશા")] == ["ശ്രീജന്\u200d", ", ", "આશા"]


@given(st.text(st.sampled_from("a क\u200c\u200d") | st.characters(min_codepoint=0x970, max_codepoint=0xD8F)))
def test_any_mixture_is_kept_whole_and_can_be_drawn(text):
    pygame.font.init()
    assert "".join(piece for piece, _script in runs(text)) == text
    assert inked(text, 14, WHITE).get_width() <= width_of(1, text, 14, True) + 2
