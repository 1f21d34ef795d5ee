"""The controls' small icons, and the game's own."""

import pygame

from game.engine.cards import ACE, Card
from game.render.backs import draw_back
from game.render.cards import draw_face
from game.render.pen import Pen, ring_of
from game.render.shapes import Sprite, rounded, stamp
from game.ui.art import CardBack, CardFace, Icon
from game.ui.theme import BLACK, CRIMSON, FELT, mix

# Strokes, separated by |.
_STROKES = {
    "new-deal": "M 80 36 C 66 2 14 14 14 52 C 14 92 72 100 84 62 | M 84 12 L 82 38 L 56 34",
    "rules": "M 38 24 L 88 24 | M 38 50 L 88 50 | M 38 76 L 88 76 | M 14 24 L 16 24 | M 14 50 L 16 50 | M 14 76 L 16 76",
    "guide": "M 50 26 Q 32 12 8 18 L 8 78 Q 32 72 50 86 Q 68 72 92 78 L 92 18 Q 68 12 50 26 L 50 84",
    "classic": "M 18 80 L 10 28 L 34 48 L 50 16 L 66 48 L 90 28 L 82 80 L 18 80",
    "practice": "M 24 10 L 76 10 L 76 90 L 24 90 L 24 10 | M 50 36 L 59 50 L 50 64 L 41 50 L 50 36",
    "coach": "M 38 70 C 38 56 22 54 22 36 C 22 0 78 0 78 36 C 78 54 62 56 62 70 L 38 70 | M 41 89 L 59 89",
    "standings": "M 20 86 L 20 52 | M 50 86 L 50 14 | M 80 86 L 80 38",
    "install": "M 50 10 L 50 62 | M 28 42 L 50 64 L 72 42 | M 14 70 L 14 88 L 86 88 L 86 70",
    "menu": "M 14 22 L 86 22 | M 14 50 L 86 50 | M 14 78 L 86 78",
    "leave": "M 44 12 L 14 12 L 14 88 L 44 88 | M 40 50 L 88 50 | M 68 28 L 90 50 L 68 72",
    "learn": "M 50 16 L 92 38 L 50 60 L 8 38 L 50 16 | M 26 52 L 26 74 Q 50 94 74 74 L 74 52",
    "real-cards": "M 44 12 L 90 20 L 79 88 L 33 80 L 44 12 | M 26 22 L 8 27 L 18 76",
    "circuit": "M 28 12 L 72 12 C 76 76 24 76 28 12 | M 26 22 C 0 18 8 50 30 48 | M 74 22 C 100 18 92 50 70 48"
    " | M 50 62 L 50 86 | M 32 88 L 68 88",
    "phones": "M 34 8 L 66 8 Q 76 8 76 18 L 76 82 Q 76 92 66 92 L 34 92 Q 24 92 24 82 L 24 18 Q 24 8 34 8 | M 47 75 L 53 75",
    "daily": "M 12 22 L 88 22 L 88 88 L 12 88 L 12 22 | M 14 44 L 86 44 | M 32 10 L 32 28 | M 68 10 L 68 28",
    "who-wins": "M 28 32 C 28 2 74 4 72 32 C 71 48 50 46 50 64 | M 50 87 L 50 88",
    "rounds": "M 50 10 C 103 10 103 90 50 90 C -3 90 -3 10 50 10 | M 50 30 L 50 52 L 66 62",
    "open": "M 10 82 L 10 18 L 38 18 L 48 32 L 90 32 L 90 82 L 10 82",
    "resume": "M 26 14 L 84 50 L 26 86 L 26 14",
    "undo": "M 34 14 L 12 36 L 34 58 | M 14 36 L 58 36 C 98 36 98 86 58 86 L 36 86",
    "ledger": "M 18 10 L 82 10 L 82 90 L 18 90 L 18 10 | M 37 34 L 63 34 | M 37 51 L 63 51 | M 37 68 L 52 68",
    "players": "M 36 14 C 58 14 58 46 36 46 C 14 46 14 14 36 14 | M 8 86 C 8 52 64 52 64 86"
    " | M 66 18 C 86 22 84 44 68 46 | M 78 64 Q 92 70 92 86",
    "lamp": "M 10 60 L 90 60 C 84 98 16 98 10 60 | M 50 8 C 32 30 40 42 50 42 C 60 42 68 30 50 8 | M 50 20 L 50 38",
    "lamp-unlit": "M 10 60 L 90 60 C 84 98 16 98 10 60 | M 50 58 L 54 44",
    "lock": "M 20 46 L 80 46 L 80 90 L 20 90 L 20 46 | M 32 44 C 28 0 72 0 68 44 | M 50 64 L 50 72",
    "chips": "M 50 10 C 103 10 103 90 50 90 C -3 90 -3 10 50 10 | M 50 34 C 71 34 71 66 50 66 C 29 66 29 34 50 34",
    "blind": "M 8 36 Q 50 80 92 36 | M 24 52 L 14 68 | M 50 60 L 50 78 | M 76 52 L 86 68",
    "mask": "M 50 10 C 103 10 103 90 50 90 C -3 90 -3 10 50 10 | M 35 40 L 36 40 | M 64 40 L 65 40 | M 35 64 L 65 64",
    "trophies": "M 50 8 L 62 36 L 92 39 L 69 59 L 76 89 L 50 73 L 24 89 L 31 59 L 8 39 L 38 36 L 50 8",
    "looks": "M 24 10 L 76 10 L 76 90 L 24 90 L 24 10 | M 26 42 L 56 12 | M 26 72 L 74 24 | M 42 88 L 74 56",
    "dots": "M 16 50 L 17 50 | M 50 50 L 51 50 | M 84 50 L 85 50",
    "check": "M 14 54 L 40 80 L 88 22",
    "close": "M 22 22 L 78 78 | M 78 22 L 22 78",
    "less": "M 18 50 L 82 50",
    "more": "M 18 50 L 82 50 | M 50 18 L 50 82",
    "back": "M 64 18 L 32 50 L 64 82",
    "next": "M 36 18 L 68 50 L 36 82",
    "first": "M 76 20 L 46 50 L 76 80 | M 24 20 L 24 80",
    "last": "M 24 20 L 54 50 L 24 80 | M 76 20 L 76 80",
}


def draw_control_icon(art: Icon, w: int, h: int, scale: float) -> Sprite:
    pen = Pen(w, w, art.colour)
    if art.name == "settings":
        for tooth in ring_of(50, 50, 38, 8):
            pen.line(art.colour, ((50, 50), tooth), 17)
        pen.disc(art.colour, 50, 50, 34)
        pen.disc((*art.colour, 0), 50, 50, 17)
    elif art.name == "crown":
        pen.symmetric(art.colour, "M 50 20 L 34 52 L 8 32 L 18 86 L 50 86")
        for x, y in ((8, 30), (50, 17), (92, 30)):
            pen.disc(art.colour, x, y, 7.5)
        pen.disc(CRIMSON, 50, 66, 8)
    else:
        for stroke in _STROKES[art.name].split("|"):
            pen.line(art.colour, stroke, 11)
    return Sprite(pen.done())


def draw_icon(size: int, maskable: bool = False) -> pygame.Surface:
    """A maskable icon fills its square, and keeps its picture inside the circle that survives any mask."""
    pygame.font.init()
    icon = rounded(size, size, 0 if maskable else size * 0.22, FELT, mix(FELT, BLACK, 0.45))
    w = round(size * (0.33 if maskable else 0.43))
    h = round(w * 1.4)
    for side in (-1, 1):
        stamp(icon, draw_back(CardBack(16 * side), w, h, 1).surface, size / 2 + side * w * 0.45, size * 0.53)
    stamp(icon, draw_face(CardFace(Card(ACE, "s"), jumbo=size < 128), w, h, 1).surface, size / 2, size / 2)
    return icon
