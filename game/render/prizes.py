"""The podium's steps, and medals."""

import pygame

from game.render.festival import marigold
from game.render.icon import draw_control_icon
from game.render.pen import Pen, ring_of
from game.render.shapes import Sprite, rounded, stamp
from game.ui.art import Icon, Medal, Plinth
from game.ui.theme import BLACK, BRASS, CRIMSON, GOLD, LINE, MARIGOLD, MUTED, PANEL, RAISED, WHITE, mix

_METALS = (GOLD, (214, 220, 236), (236, 168, 116))


def draw_plinth(art: Plinth, w: int, h: int, scale: float) -> Sprite:
    metal, cap, bloom = _METALS[art.place - 1], round(7 * scale), max(2, round(11 * scale))
    step = pygame.Surface((w, h), pygame.SRCALPHA)
    step.blit(rounded(w - cap, h, 5 * scale, metal, mix(metal, BLACK, 0.2)), (cap // 2, 0))
    step.blit(rounded(w, cap, cap / 2, mix(metal, WHITE, 0.6), metal), (0, 0))
    blooms, count = [marigold(bloom, colour) for colour in (MARIGOLD, GOLD)], max(2, round(w / bloom * 1.25))
    for at in range(count + 1):
        swag = 2 * at / count % 1
        x, y = bloom / 2 + (w - bloom) * at / count, cap + bloom * 2.6 * swag * (1 - swag)
        stamp(step, blooms[at % 3 == 1], x, y)
    return Sprite(step)


def draw_medal(art: Medal, w: int, h: int, scale: float) -> Sprite:
    rim, face, ink = (BRASS, CRIMSON, GOLD) if art.won else (RAISED, PANEL, mix(LINE, MUTED, 0.3))
    pen = Pen(w, w, rim)
    for x, y in ring_of(50, 50, 39, 14):
        pen.disc(rim, x, y, 10.5)
    pen.disc(mix(rim, WHITE, 0.35 if art.won else 0.1), 50, 50, 40)
    pen.disc(face, 50, 50, 35)
    medal, side = pen.done(), max(1, round(w * 0.46))
    stamp(medal, draw_control_icon(Icon(art.icon, ink), side, side, scale).surface, w / 2, w / 2)
    return Sprite(medal)
