"""Heads and shoulders: the players' portraits, and the court cards."""

from functools import lru_cache

import pygame

from game.render.cast import CAST, Figure
from game.render.faces import draw_features
from game.render.pen import Pen, ring_of
from game.render.shapes import Sprite
from game.ui.art import Portrait
from game.ui.theme import BLACK, BRASS, CREAM, GOLD, WHITE, mix


def draw_portrait(art: Portrait, w: int, h: int, scale: float) -> Sprite:
    surface = _portrait(art.face, art.mood, w)
    if art.dim:
        surface = pygame.transform.grayscale(surface)
        surface.fill((170, 170, 170), special_flags=pygame.BLEND_RGB_MULT)
    return Sprite(surface)


@lru_cache(maxsize=24)
def _portrait(face: str, mood: str, side: int) -> pygame.Surface:
    figure, pen = CAST[face], Pen(side, side, BRASS)
    pen.disc(figure.ground, 50, 50, 49)
    for tip in ring_of(50, 50, 48, 12):
        pen.petal(mix(figure.ground, WHITE, 0.16), (50, 50), tip, 0.13)
    draw_figure(pen, figure, mood)
    pen.disc((*BRASS, 0), 50, 50, 74, 25)
    pen.disc(BRASS, 50, 50, 49.5, 4.5)
    pen.disc(mix(BRASS, BLACK, 0.5), 50, 50, 45.5, 1)
    return pen.done()


def draw_figure(pen: Pen, figure: Figure, mood: str = "") -> None:
    has = set(figure.features.split())
    _behind(pen, figure, has)
    _shoulders(pen, figure, has)
    for x in (30.5, 69.5):
        pen.oval(mix(figure.skin, BLACK, 0.1), x, 50, 3.5, 5)
    pen.symmetric(figure.skin, "M 50 23 C 36 23 31 33 31 46 C 31 62 40 71 50 71")
    if "plump" in has:
        pen.oval(figure.skin, 50, 56, 20.5, 17)
    draw_features(pen, figure, has, mood)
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
    if "curls" in has:
        pen.disc(figure.hair, 50, 41, 24)
        for x, y in ring_of(50, 41, 23, 14):
            if y < 60:
                pen.disc(mix(figure.hair, WHITE, 0.14), x, y, 7.4)
                pen.disc(figure.hair, x + 0.6, y + 0.9, 6.4)
    if "ponytail" in has:
        pen.fill(figure.hair, "M 56 20 C 64 2 90 12 83 42 Q 80 56 86 68 C 70 64 72 44 68 30")
    if "pigtails" in has:
        for side in (-1, 1):
            pen.petal(figure.hair, (50 + side * 20, 36), (50 + side * 32, 74), 0.2)
            for dx, dy in ((8, -7), (9, 5)):
                pen.petal(figure.trim, (50 + side * 21, 36), (50 + side * (23 + dx), 36 + dy), 0.36)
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
    if "jacket" in has:
        pen.symmetric(figure.trim, "M 50 84 L 41 73 L 27 79 L 25 101 L 50 101")
        pen.line(mix(figure.trim, BLACK, 0.3), "M 41 73 Q 44 82 50 83 Q 56 82 59 73", 2.6)
        for y in (88.0, 94.0):
            pen.disc(GOLD, 50, y, 1.5)
    if "stole" in has:
        for path in ("M 36 77 Q 31 88 33 101", "M 64 77 Q 69 88 67 101"):
            pen.line(figure.trim, path, 10)
            pen.line(GOLD, path, 2)
    if "plait" in has:
        for at in range(6):
            pen.oval(mix(figure.hair, WHITE, at % 2 * 0.1), 31 - at * 0.6 + at % 2 * 1.6, 60 + at * 6, 5, 4.6)
    if "sari" in has:
        pen.fill(mix(figure.cloth, BLACK, 0.16), "M 62 75 L 80 81 L 64 101 L 34 101")
        pen.line(figure.trim, "M 63 76 Q 54 92 35 101", 3.2)
    if "pearls" in has:
        for x, y in ring_of(50, 70, 23, 28)[9:20]:
            pen.disc(CREAM, x, y, 2.1)
        for x in (20.0, 80.0):
            pen.petal(figure.trim, (x, 100), (x + (50 - x) / 5, 83), 0.24)


def _hair(pen: Pen, figure: Figure, has: set[str]) -> None:
    if "parted" in has:
        pen.symmetric(figure.hair, "M 50 19 C 32 19 27 34 30 49 C 33 38 44 36 50 27")
    if "short" in has:
        pen.symmetric(figure.hair, "M 50 18 C 31 18 27 32 30.6 48 L 33 46 C 33 38 35 33 39 31 Q 45 33 50 32")
    if "swept" in has:
        pen.fill(
            figure.hair, "M 30.6 48 C 24 26 34 15 50 16 C 70 14 75 30 69.4 48 L 67 46 C 67 38 64 34 60 32"
        )
        pen.fill(figure.hair, "M 62 33 C 52 35 44 32 39 28 C 35 33 33 38 33 46 L 30.6 48 L 34 24 L 60 20")
        pen.line(mix(figure.hair, WHITE, 0.22), "M 41 24 Q 52 19 64 25", 1.4)
    if "bald" in has:
        for side in (-1, 1):
            pen.petal(figure.hair, (50 + side * 19, 49), (50 + side * 16, 29), 0.17)
    if "curls" in has:
        for x, y in ((33, 36), (38, 28), (46, 25), (55, 25), (63, 29), (67, 37)):
            pen.disc(figure.hair, x, y, 6.2)
    if "band" in has:
        pen.line(figure.trim, "M 31 33 C 36 16 64 16 69 33", 3.4)
    if "fringe" in has:
        pen.fill(figure.hair, "M 29 46 C 26 14 72 10 71 46 C 67 39 62 35 59 30 C 52 37 38 36 33 41")
    if "quiff" in has:
        pen.fill(figure.hair, "M 31 32 C 28 14 48 9 72 13 Q 69 16 67 17 Q 73 22 68 32 C 56 26 44 36 31 32")
        pen.line(mix(figure.hair, WHITE, 0.22), "M 38 23 Q 46 15 61 16", 1.4)


def _headgear(pen: Pen, figure: Figure, has: set[str]) -> None:
    if "turban" in has:
        cloth = figure.cloth if "plume" in has else figure.headgear
        pen.symmetric(cloth, "M 50 9 C 34 11 21 26 29 49 C 34 39 44 37 50 29")
        for fold in (
            "M 28 38 Q 44 28 58 12",
            "M 29 27 Q 39 21 47 11",
            "M 72 38 Q 62 32 52 21",
            "M 71 27 Q 64 23 58 15",
        ):
            pen.line(figure.trim if "plume" in has else mix(cloth, BLACK, 0.22), fold, 1.3)
    if "topi" in has:
        pen.symmetric(figure.headgear, "M 50 11 L 33 19 L 29.5 33 Q 40 30 50 31")
        pen.line(mix(figure.headgear, BLACK, 0.2), "M 32 27 Q 44 24 50 14 Q 56 24 68 27", 1.1)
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
