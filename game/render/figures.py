"""Heads and shoulders: the players' portraits, and the court cards."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from game.render.pen import Pen, ring_of
from game.render.shapes import Sprite
from game.ui.art import Portrait
from game.ui.theme import BLACK, BRASS, CREAM, CRIMSON, GOLD, INK, MARIGOLD, SEAT_COLOURS, WHITE, Colour, mix

_FAIR, _WHEAT, _BROWN = (238, 190, 146), (214, 156, 108), (176, 118, 78)
_DARK, _SILVER, _LIPS = (36, 24, 30), (226, 224, 230), (176, 48, 66)


class Figure(NamedTuple):
    skin: Colour
    cloth: Colour
    trim: Colour
    features: str  # words that `draw_figure` knows
    ground: Colour = CREAM
    hair: Colour = _DARK


_CAST = {
    "mira": Figure(_WHEAT, (204, 36, 112), GOLD, "long parted bindi jhumka lips sari", (28, 148, 156)),
    "arun": Figure(_BROWN, (36, 84, 172), CREAM, "short moustache collar", (240, 168, 60)),
    "kabir": Figure(_WHEAT, (36, 44, 84), GOLD, "turban beard moustache shades collar", (96, 170, 214)),
    "leela": Figure(
        _BROWN, (16, 116, 84), GOLD, "bun jasmine parted bindi jhumka lips sari", (236, 128, 120)
    ),
    "dev": Figure(_FAIR, (190, 36, 44), INK, "short quiff grin wink collar", (250, 208, 84)),
    "zoya": Figure(_FAIR, (108, 60, 180), GOLD, "bob fringe hoops lips necklace", (120, 208, 168)),
    "nani": Figure(_WHEAT, CREAM, CRIMSON, "bun parted bindi glasses sari", (140, 84, 168), _SILVER),
}


def _figure_of(face: str) -> Figure:
    if face in _CAST:
        return _CAST[face]
    seat = int(face[-1]) - 1
    colour, skin = SEAT_COLOURS[seat], (_WHEAT, _FAIR, _BROWN)[seat % 3]
    return Figure(
        skin, colour, mix(colour, BLACK, 0.4), "short fringe necklace", mix(colour, (40, 30, 110), 0.78)
    )


def draw_portrait(art: Portrait, w: int, h: int, scale: float) -> Sprite:
    surface = _portrait(art.face, w)
    if art.dim:
        surface = pygame.transform.grayscale(surface)
        surface.fill((170, 170, 170), special_flags=pygame.BLEND_RGB_MULT)
    return Sprite(surface)


@lru_cache(maxsize=12)
def _portrait(face: str, side: int) -> pygame.Surface:
    figure, pen = _figure_of(face), Pen(side, side, BRASS)
    pen.disc(figure.ground, 50, 50, 49)
    for tip in ring_of(50, 50, 48, 12):
        pen.petal(mix(figure.ground, WHITE, 0.16), (50, 50), tip, 0.13)
    draw_figure(pen, figure)
    pen.disc((*BRASS, 0), 50, 50, 74, 25)
    pen.disc(BRASS, 50, 50, 49.5, 4.5)
    pen.disc(mix(BRASS, BLACK, 0.5), 50, 50, 45.5, 1)
    return pen.done()


def draw_figure(pen: Pen, figure: Figure) -> None:
    has = set(figure.features.split())
    _behind(pen, figure, has)
    _shoulders(pen, figure, has)
    for x in (30.5, 69.5):
        pen.oval(mix(figure.skin, BLACK, 0.1), x, 50, 3.5, 5)
    pen.symmetric(figure.skin, "M 50 23 C 36 23 31 33 31 46 C 31 62 40 71 50 71")
    _face(pen, figure, has)
    _hair(pen, figure, has)
    _headgear(pen, figure, has)


def _behind(pen: Pen, figure: Figure, has: set[str]) -> None:
    if "veil" in has:
        pen.symmetric(figure.trim, "M 50 13 C 22 13 18 44 12 92 L 50 92")
        pen.symmetric(figure.cloth, "M 50 16 C 26 16 22 46 17 92 L 50 92")
    if "long" in has:
        pen.symmetric(figure.hair, "M 50 17 C 26 17 24 40 25 56 C 26 70 20 76 24 88 L 50 88")
    if "bob" in has:
        pen.symmetric(figure.hair, "M 50 16 C 26 16 22 40 23 56 C 23 68 28 72 38 71 L 50 68")
    if "bun" in has:
        pen.disc(mix(figure.hair, BLACK, 0.12), 50, 18, 10.5)
    if "jasmine" in has:
        for x, y in ring_of(50, 22, 13, 14):
            pen.disc(WHITE, x, y, 2.6)


def _shoulders(pen: Pen, figure: Figure, has: set[str]) -> None:
    shade = mix(figure.skin, BLACK, 0.16)
    pen.symmetric(figure.cloth, "M 50 75 L 40 75 C 22 79 11 84 8 101 L 50 101")
    if "sari" in has or "necklace" in has:
        pen.symmetric(figure.trim, "M 50 75 L 36.5 75.5 Q 39 89 50 89")
    pen.symmetric(shade, "M 50 62 L 42 62 L 42 73 L 39.5 76 Q 42 85.5 50 85.5")
    if "collar" in has:
        pen.symmetric(figure.trim, "M 50 80 L 41 71.5 L 37.5 77 L 47.5 87 L 47.5 101 L 50 101")
        for y in (89.0, 95.0):
            pen.disc(figure.cloth, 50, y, 1.3)
    if "sari" in has:
        pen.fill(mix(figure.cloth, BLACK, 0.16), "M 62 75 L 80 81 L 64 101 L 34 101")
        pen.line(figure.trim, "M 63 76 Q 54 92 35 101", 3.2)
    if "pearls" in has:
        for x, y in ring_of(50, 70, 23, 28)[9:20]:
            pen.disc(CREAM, x, y, 2.1)
        for x in (20.0, 80.0):
            pen.petal(figure.trim, (x, 100), (x + (50 - x) / 5, 83), 0.24)


def _face(pen: Pen, figure: Figure, has: set[str]) -> None:
    if "beard" in has:
        pen.symmetric(figure.hair, "M 50 58 Q 36 60 31 46 C 28 66 38 79 50 80")
    for side, x in ((-1, 42), (1, 58)):
        if "wink" in has and side > 0:
            pen.line(_DARK, "M 54.5 48.5 Q 58 45.5 61.5 48.5", 1.5)
        else:
            pen.petal(WHITE, (x - side * 4.2, 48), (x + side * 4.8, 47.3), 0.27)
            pen.disc(_DARK, x, 47.6, 2.3)
            pen.line(_DARK, f"M {x - side * 4} 47.6 Q {x} 43.4 {x + side * 5} 47", 1.1)
        pen.line(
            mix(figure.hair, BLACK, 0.25),
            f"M {x - side * 4} 41.4 Q {x + side} 38.8 {x + side * 5.5} 41.4",
            1.6,
        )
        if "jhumka" in has:
            pen.disc(GOLD, 50 + side * 20, 56, 1.6)
            pen.polygon(GOLD, ((50 + side * 20, 56), (50 + side * 16, 64), (50 + side * 24, 64)))
        if "hoops" in has:
            pen.disc(GOLD, 50 + side * 20, 60, 4.6, 1.4)
        if "glasses" in has:
            pen.disc((96, 56, 40), x, 47.5, 7, 1.3)
        if "shades" in has:
            pen.box(INK, x - 7, 43, 14, 9.5, 3.6)
            pen.line((120, 140, 170), ((x - 3, 49), (x + 1, 45.4)), 1)
    if has & {"glasses", "shades"}:
        pen.line(INK, "M 48.5 46 L 51.5 46", 1.3)
    pen.line(mix(figure.skin, BLACK, 0.28), "M 47.6 55.6 Q 50 57.6 52.4 55.6", 1.2)
    if "grin" in has:
        pen.fill(_DARK, "M 42 60 Q 51 62 59.5 58.6 Q 57 68 50 67.4 Q 44 67 42 60")
        pen.fill(WHITE, "M 43.4 61.1 Q 51 62.8 58 60.2 Q 55 65 50 64.8 Q 45.4 64.6 43.4 61.1")
    elif "lips" in has:
        pen.symmetric(_LIPS, "M 50 61.2 Q 47.6 60.2 43.6 61 Q 46 65.8 50 65.8")
    else:
        pen.line(_LIPS if "beard" in has else (120, 48, 48), "M 44.4 62 Q 50 67 55.6 62", 1.6)
    if "moustache" in has:
        pen.symmetric(figure.hair, "M 50 58.4 C 45 55.6 42 61 36.6 56.6 C 37.6 63.6 46 63 50 60.8")
    if "bindi" in has:
        pen.disc((204, 20, 40), 50, 39.6, 1.8)


def _hair(pen: Pen, figure: Figure, has: set[str]) -> None:
    if "parted" in has:
        pen.symmetric(figure.hair, "M 50 19 C 32 19 27 34 30 49 C 33 38 44 36 50 27")
    if "short" in has:
        pen.symmetric(figure.hair, "M 50 18 C 31 18 27 32 30.6 48 L 33 46 C 33 38 35 33 39 31 Q 45 33 50 32")
    if "fringe" in has:
        pen.fill(figure.hair, "M 29 46 C 26 14 72 10 71 46 C 67 39 62 35 59 30 C 52 37 38 36 33 41")
    if "quiff" in has:
        pen.fill(figure.hair, "M 31 32 C 28 14 48 9 72 13 Q 69 16 67 17 Q 73 22 68 32 C 56 26 44 36 31 32")
        pen.line(mix(figure.hair, WHITE, 0.22), "M 38 23 Q 46 15 61 16", 1.4)


def _headgear(pen: Pen, figure: Figure, has: set[str]) -> None:
    if "turban" in has:
        cloth = figure.cloth if "plume" in has else MARIGOLD
        pen.symmetric(cloth, "M 50 9 C 34 11 21 26 29 49 C 34 39 44 37 50 29")
        for fold in (
            "M 28 38 Q 44 28 58 12",
            "M 29 27 Q 39 21 47 11",
            "M 72 38 Q 62 32 52 21",
            "M 71 27 Q 64 23 58 15",
        ):
            pen.line(figure.trim if "plume" in has else mix(cloth, BLACK, 0.22), fold, 1.3)
    if "plume" in has:
        pen.petal((20, 140, 130), (50, 26), (72, 1), 0.2)
        pen.disc(GOLD, 63, 11, 3)
        pen.disc(GOLD, 50, 26, 4)
    if "crown" in has:
        pen.symmetric(mix(GOLD, BLACK, 0.16), "M 50 3 L 42 17 L 35 8 L 32 20 L 23 12 L 30 35 L 50 33")
        pen.symmetric(figure.cloth, "M 50 26 L 28.4 28 L 29.6 32 L 50 30")
        for x, y in ((50, 4), (35, 8), (65, 8), (23, 12), (77, 12), (50, 19)):
            pen.disc(figure.cloth, x, y, 2.8)
    if "tiara" in has:
        for x, y in ((30, 14), (70, 14), (39, 7), (61, 7), (50, 2)):
            pen.petal(mix(GOLD, BLACK, 0.16), (50, 26), (x, y), 0.17)
        pen.line(GOLD, "M 33 27 Q 50 17 67 27", 3)
        pen.disc(GOLD, 50, 31, 2.4)
