"""Names in the scripts that Mukta lacks."""

from itertools import permutations

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.render.lettering import draw_text, inked, width_of
from game.render.scripts import SCRIPTS, font_of, runs
from game.render.weights import with_weight
from game.text.players import Player
from game.ui.art import Text
from tests.driver import Driver
from tests.tour import classic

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
    name, font = NAMES[script.name], pygame.font.Font(font_of(script, bold=True), round(40 * script.size))
    assert all(font.metrics(name)), "the font has every letter"
    unshaped = shape(font.render(name, True, WHITE))
    font.set_script(script.tag)
    shaped = shape(font.render(name, True, WHITE))
    assert shape(inked(name, 40, WHITE)) == shaped != unshaped

    line = inked(before + name + after, 40, WHITE)
    start = round(width_of(1, before, 40, True)) - line.get_offset()[0]
    middle = line.subsurface(start - 2, 0, font.size(name)[0] + 4, line.get_height())
    assert shape(middle) == shaped


def stroke(text, bold):
    """The mean width of the strokes, as twice their area over their outline's length."""
    mask = pygame.mask.from_surface(inked(text, 100, WHITE, bold))
    edges = sum(mask.count() - mask.overlap_area(mask, step) for step in ((1, 0), (0, 1)))
    return mask.count() / edges


@pytest.mark.parametrize("name", NAMES.values(), ids=NAMES)
def test_a_bold_name_is_nearly_as_heavy_as_a_latin_one(name):
    pygame.font.init()
    assert stroke(name, True) > max(1.15 * stroke(name, False), 0.65 * stroke("Priya", True))


def ink(node):
    sprite = draw_text(node.art, round(4 * node.box.w), round(4 * node.box.h), 4)
    return sprite.surface.get_bounding_rect().move(4 * node.box.x + sprite.dx, 4 * node.box.y + sprite.dy)


@pytest.mark.parametrize("size", [(360, 640), (640, 360), (1280, 720)], ids=str)
@pytest.mark.parametrize("seats", [3, 10])
def test_a_name_with_vowel_signs_below_keeps_clear_of_the_line_beneath(size, seats):
    names = ["राहुल", "ગુરુકૃપા", "মুকুল", "कुसुम", "పుష్ప", "ಕೃಷ್ಣ", "ਗੁਰਪ੍ਰੀਤ", "முருகு", "କୁମୁଦ", "രുക്കു"][:seats]
    driver, touching = Driver(size, paint=False), []
    classic(driver, tuple(Player(name=name) for name in names))
    for _screen in ("table", "standings"):
        texts = [(node, ink(node)) for node in driver.stage.nodes if isinstance(node.art, Text)]
        for (a, one), (b, other) in permutations(texts, 2):
            roomy = one.inflate(0, 4 if size == (360, 640) and seats == 10 else 8)  # in quarter pixels
            if a.label in names and a.clip == b.clip and roomy.colliderect(other):
                touching.append((a.id, a.label, b.id))
        driver.stage.node("standings") and driver.click("standings")
    assert touching == []


def test_with_nowhere_to_keep_a_weight_the_thin_font_serves(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "file"))
    assert with_weight(SCRIPTS[0].variable_font, 700) == SCRIPTS[0].variable_font


def test_a_joiner_stays_in_its_word():
    assert [piece for piece, _script in runs("ശ്രീജന്\u200d, આશા")] == ["ശ്രീജന്\u200d", ", ", "આશા"]


@given(st.text(st.sampled_from("a क\u200c\u200d") | st.characters(min_codepoint=0x970, max_codepoint=0xD8F)))
def test_any_mixture_is_kept_whole_and_can_be_drawn(text):
    pygame.font.init()
    assert "".join(piece for piece, _script in runs(text)) == text
    assert inked(text, 14, WHITE).get_width() <= width_of(1, text, 14, True) + 2
