from functools import partial
from itertools import count

import pygame
import pytest

from game.engine.job import finish
from game.render import painter, sprites
from game.render.lettering import width_of
from game.render.painter import Painter
from game.render.sound import RATE, SOUNDS, synthesised
from game.render.sprites import Sprites
from game.ui import theme
from game.ui.art import ButtonFace, CardBack, CardFace, Panel, Portrait, Rays, Text
from game.ui.nodes import Layer
from tests.driver import Driver
from tests.tour import PARTS, tour


def pixels(driver):
    return pygame.image.tobytes(driver.surface, "RGB")


def frames_in(driver, seconds):
    before = driver.frames
    for _tick in range(int(seconds * 60)):
        driver.wait(1 / 60)
    return driver.frames - before


def test_the_deal_is_animated_and_then_no_frame_is_drawn_while_waiting():
    driver = Driver()
    assert frames_in(driver, 1) > 20
    painted = driver.frames
    driver.until(lambda: driver.app.rest() is None)  # it draws ahead first
    assert frames_in(driver, 5) == 0 and driver.frames == painted


@pytest.mark.parametrize("how", ["flag", "setting", "system"])
def test_reduced_motion_leaves_no_movement_fade_or_pulse(how, monkeypatch):
    driver = Driver(reduced_motion=how == "flag")
    if how == "setting":
        driver.click("settings", "motion=reduced", "close")
    monkeypatch.setattr(driver.host, "prefers_reduced_motion", lambda: how == "system")
    for control in ("new-deal", "look", "raise"):
        driver.click(control)
        assert frames_in(driver, 0.5) == 0
    driver.play_out()
    assert frames_in(driver, 1) == 0


def test_full_motion_outranks_the_system(monkeypatch):
    driver = Driver()
    monkeypatch.setattr(driver.host, "prefers_reduced_motion", lambda: True)
    driver.click("settings", "motion=full", "close", "new-deal")
    assert frames_in(driver, 1) > 20


def test_repainting_only_what_changed_gives_the_same_picture_as_repainting_all():
    driver = Driver((640, 360))
    for control in (
        "look",
        "raise",
        "rules",
        "close",
        "coach",
        "new-deal",
        "fold",
        "skip",
        "review",
        "steps",
        "step-last",
    ):
        driver.press(control)
        for _frame in range(12):
            while driver.game.jobs:
                driver.wait(0)
            driver.wait(3 / 60)
            while driver.app.draw():  # new pictures come a few a frame
                pass
            patched = pixels(driver)
            driver.post(pygame.WINDOWEXPOSED)
            assert patched == pixels(driver), control


def test_the_sprite_cache_is_bounded():
    sprites = Sprites(1, budget=50_000)
    first = sprites.get(Panel(theme.GOLD), 100, 100)
    assert sprites.get(Panel(theme.GOLD), 100, 100) is first
    for side in range(101, 110):
        sprites.get(Panel(theme.GOLD), side, side)
    assert sprites.get(Panel(theme.GOLD), 100, 100) is not first


def test_devanagari_is_shaped():
    pygame.font.init()
    # Joined, the two consonants of a conjunct are narrower than the same two side by side.
    assert width_of(1, "त्त", 40, False) < 0.8 * width_of(1, "तत", 40, False)
    assert width_of(1, "Asha किस्मत", 40, False) < width_of(1, "Asha किसमत", 40, False)


def contrast(a, b):
    def luminance(colour):
        linear = [c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour[:3]]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))


@pytest.mark.slow
def test_text_has_aa_contrast_against_what_is_painted_behind_it(monkeypatch):
    from game.render import sprites
    from game.render.shapes import Sprite
    from game.ui.art import Text
    from tests.tour import tour

    monkeypatch.setitem(sprites._ARTISTS, Text, lambda *_: Sprite(pygame.Surface((0, 0))))
    driver = Driver()
    for name in tour(driver):
        nodes = driver.stage.scenes[-1].nodes
        for node in nodes:
            over = (other for other in nodes if other.art and other.layer >= Layer.BANNER > node.layer)
            uncovered = not any(other.box.contains(node.box.cx, node.box.cy) for other in over)
            if isinstance(node.art, Text) and uncovered and node.visible.h > 0.75 * node.box.h:
                behind = driver.surface.get_at((round(node.box.cx), round(node.box.cy)))
                assert contrast(node.art.colour, behind) >= 4.5, (name, node.id)


@pytest.mark.parametrize("name", SOUNDS)
def test_sounds_are_short_and_soft_and_end_without_a_click(name):
    samples = finish(synthesised(name))
    assert len(samples) < RATE and 1500 < max(map(abs, samples)) < 16000 and abs(samples[-2]) < 100


def test_actions_make_sound_at_the_chosen_volume_unless_muted():
    driver = Driver()
    driver.click("settings", "volume=25", "close")
    driver.settle()
    driver.click("bet")
    driver.wait(0)
    assert 0.25 in {sound.get_volume() for at in range(8) if (sound := pygame.mixer.Channel(at).get_sound())}
    driver.click("settings", "volume=0", "close")
    pygame.mixer.stop()
    driver.play_out()
    assert not pygame.mixer.get_busy()


def test_with_no_audio_device_play_goes_on(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    driver = Driver()
    driver.play_out()
    assert pygame.mixer.get_init() is None and "notice" not in [node.id for node in driver.stage.nodes]


def watch_artists(monkeypatch, *kinds):
    """A list that gains each picture of these kinds as it is drawn."""
    drawn = []
    for kind in kinds:
        draw = sprites._ARTISTS[kind]
        monkeypatch.setitem(
            sprites._ARTISTS, kind, lambda art, *size, draw=draw: drawn.append(art) or draw(art, *size)
        )
    return drawn


def test_a_frame_in_motion_draws_few_new_pictures_and_ends_with_them_all(monkeypatch):
    monkeypatch.setattr(Painter, "can_warm_up", False)
    driver, most = Driver(suspense=True), 0
    driver.click("look", "bet")
    driver.settle()
    drawn = watch_artists(monkeypatch, CardBack, CardFace, Portrait)
    while not driver.table.outcome or driver.app.rest() is not None:
        before = len(drawn)
        driver.click("raise") if driver.can("raise") else driver.wait(1 / 60)
        most = max(most, len(drawn) - before)
    patched = pixels(driver)
    driver.resize((1280, 720))
    driver.wait(0)
    assert most <= 3 < len(drawn) and patched == pixels(driver)


def test_a_showdown_and_its_result_are_drawn_ahead_while_the_table_waits(monkeypatch):
    driver = Driver(suspense=True)
    while driver.app.rest() is not None:
        driver.wait(1 / 60)
    drawn = watch_artists(monkeypatch, CardBack, Rays)
    while not driver.game.showdown.running:
        driver.click("raise") if driver.can("raise") else driver.wait(1 / 60)
    while driver.app.rest() == 0 or not driver.stage.scenes[0].screen.result:
        driver.app.advance(1 / 60 if driver.stage.scenes[0].motion.tweens or driver.app.rest() else 0)
        driver.app.draw()
    assert not drawn
    drawn = watch_artists(monkeypatch, ButtonFace, Text, Portrait)
    driver.game.showdown.finish()
    driver.app.draw()
    assert driver.can("deal-again") and not drawn


@pytest.mark.slow
@pytest.mark.parametrize("part", PARTS)
def test_any_table_can_be_rehearsed_and_nothing_of_it_shows(part):
    driver, rehearsed = Driver((390, 844), paint=False), set()
    for _name in tour(driver, [part]):
        if (setting := driver.stage.scenes[0].setting) not in rehearsed:
            rehearsed.add(setting)
            nodes, version = driver.stage.nodes, driver.game.version
            list(driver.stage.rehearsal())
            assert (driver.stage.nodes, driver.game.version) == (nodes, version)


def test_new_pictures_follow_over_a_few_frames_and_end_as_if_drawn_at_once(monkeypatch):
    driver = Driver()
    driver.settle()
    monkeypatch.setattr(painter, "perf_counter", partial(next, count(0, 0.001)))  # a slow device
    for id in ("menu", "classic", "start"):
        driver.stage.node(id).intent()
        driver.game.changed()
        driver.wait(0)
        first = pixels(driver)
        for scene in driver.stage.scenes:
            scene.motion.tweens.clear()
        for _frame in range(60):
            driver.wait(0)
        last = pixels(driver)
        Painter(driver.surface, 1).paint(driver.stage)
        assert first != last == pixels(driver)


def test_a_bot_s_move_is_shown_in_the_frame_after_it():
    driver = Driver()
    driver.click("bet")
    while len(driver.table.moves) == 1:
        driver.app.advance(1 / 60)
        painted = driver.app.draw()
    assert not painted and driver.app.rest() == 0
    driver.app.advance(1 / 60)
    assert driver.app.draw()
