"""The parts that scenes are made of."""

from itertools import combinations
from typing import NamedTuple, get_args

import pygame
import pytest

from game.engine.cards import cards
from game.play.stack import Overlay
from game.ui.art import Art, CardFace, Chip, Diya, Icon, Petal, Portrait
from game.ui.box import Box, Fixed
from game.ui.sheet import Sheet
from game.ui.sketch import Button, Field, Tile
from game.ui.theme import GOLD
from tests.driver import Driver
from tests.ui.test_layout import faults


class SamplerScreen(NamedTuple):
    typed: str
    edit: object
    chosen: list


class Sampler(Overlay):
    typed = ""

    def __init__(self, stack):
        super().__init__(stack)
        self.scene, self.chosen = SamplerSheet, []

    def screen(self):
        return SamplerScreen(self.typed, lambda text: setattr(self, "typed", text), self.chosen)


class SamplerSheet(Sheet[SamplerScreen]):
    title = "Sampler"

    def body(self, flow):
        def button(id):
            return Button(id, id.capitalize(), lambda: self.screen.chosen.append(id))

        hand = cards("As Kd 7c 7h 2s")
        pictures = {"a whole hand": list(map(CardFace, hand)), "face": [Portrait("nani")], "lamp": [Diya()]}
        pictures |= {"icon": [Icon("rules", GOLD)], "nothing": []}
        flow.tiles([Tile(button(id), row) for id, row in pictures.items()])
        flow.buttons([button(f"button {number}") for number in range(7)])
        flow.cards("hand", hand[:3], "High card", "Ace high")
        flow.cards("many", hand * 3)
        flow.field(Field("link", "A link", self.screen.typed, self.screen.edit, "Type here"))


@pytest.mark.parametrize("size", [(360, 640), (640, 360), (1280, 720)], ids=str)
def test_tiles_grids_cards_and_fields_fit_and_work(size):
    driver = Driver(size)
    (sampler := Sampler(driver.game.stack)).open()
    driver.click("face", "button 6", "link")
    driver.type("a long line " * 20 + "ends")
    driver.key(pygame.K_BACKSPACE)
    assert sampler.chosen == ["face", "button 6"] and sampler.typed.endswith("line end")
    assert driver.label("link.typed").startswith("…") and driver.label("link.typed").endswith("line end")
    assert (
        driver.label("hand").lower()
        == "high card: ace high. ace of spades, king of diamonds, seven of clubs."
    )
    assert not list(faults(driver, 1))


def test_fixed_parts_keep_their_length_and_the_rest_share_what_is_left():
    parts = (Fixed(20), 1, 3, Fixed(10))
    assert [(box.x, box.w) for box in Box(5, 0, 76, 9).columns(parts, 2)] == [
        (5, 20),
        (27, 10),
        (39, 30),
        (71, 10),
    ]
    assert [(box.y, box.h) for box in Box(0, 5, 9, 22).rows(2, 2)] == [(5, 10), (17, 10)]


def test_pictures_compare_as_themselves():
    assert Chip(1) == Chip(1) != Chip(5) and len({Chip(1), Chip(1), Petal(1)}) == 2
    pictures = [kind(*[1] * len(kind._fields)) for kind in get_args(Art)]
    assert all(pictures) and all(picture != tuple(picture) for picture in pictures)
    assert all(a != b and (a == b) is False for a, b in combinations(pictures, 2))
