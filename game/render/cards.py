"""Cards: faces with true pip layouts, courts and the ace of spades."""

from functools import lru_cache

import pygame

from game.engine.cards import ACE, JACK, KING, QUEEN, Card
from game.render.cast import Figure
from game.render.festival import star
from game.render.figures import draw_figure
from game.render.lettering import inked
from game.render.pen import Pen, blank, ring_of
from game.render.shapes import Sprite, inlay, outline, rounded, stamp, with_shadow
from game.render.suits import draw_suit, pip, suit_colour
from game.text.hands import index
from game.ui.art import CardFace
from game.ui.theme import BLACK, BRASS, CREAM, CRIMSON, GOLD, INK, WHITE, Colour, mix

CORNER = 0.085  # of the width
_LOW_BELOW = 1.3  # its height over its width
EDGE = (190, 176, 150)
_COURTS = {
    JACK: "short turban plume collar",
    QUEEN: "veil long parted tiara bindi jhumka lips necklace pearls",
    KING: "bob short beard moustache crown pearls",
}

# For each rank, how far down the pips sit: those in the two side columns, then those in the middle.
_PIPS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    2: ((), (0, 1)),
    3: ((), (0, 0.5, 1)),
    4: ((0, 1), ()),
    5: ((0, 1), (0.5,)),
    6: ((0, 0.5, 1), ()),
    7: ((0, 0.5, 1), (0.25,)),
    8: ((0, 0.5, 1), (0.25, 0.75)),
    9: ((0, 1 / 3, 2 / 3, 1), (0.5,)),
    10: ((0, 1 / 3, 2 / 3, 1), (1 / 6, 5 / 6)),
}


@lru_cache(maxsize=8)
def _stock(w: int, h: int) -> Sprite:
    card = rounded(w, h, w * CORNER, EDGE)
    inlay(card, rounded(w - 2, h - 2, w * CORNER - 1, mix(CREAM, WHITE, 0.5), mix(CREAM, BRASS, 0.09)), 1)
    return with_shadow(card, w * CORNER, w * 0.08)


def draw_face(art: CardFace, w: int, h: int, scale: float) -> Sprite:
    stock = _stock(w, h)
    whole, colour = stock.surface.copy(), suit_colour(art.card.suit, art.four_colour)
    face = whole.subsurface(pygame.Rect(-stock.dx, -stock.dy, w, h).clip(whole.get_rect()))
    low = h < _LOW_BELOW * w
    if art.covered or low:
        _left_half(face, art, colour)
    elif art.jumbo:
        _jumbo(face, art, colour)
    else:
        _middle(face, art.card, colour)
        corner = _corner(art.card, w, colour)
        face.blit(corner, (0, 0))
        face.blit(
            pygame.transform.flip(corner, True, True), (w - corner.get_width(), h - corner.get_height())
        )
    if art.wild and not (art.covered or low):
        _wild_band(face, art, scale)
    if art.dim:
        face.fill((200, 200, 204), special_flags=pygame.BLEND_RGB_MULT)
    return stock._replace(surface=whole)


@lru_cache(maxsize=128)
def _index(rank: int, pixels: float, widest: float, colour: Colour) -> pygame.Surface:
    letters = inked(index(rank), pixels, colour)
    if letters.get_width() <= widest:
        return letters
    return pygame.transform.smoothscale(letters, (max(1, round(widest)), letters.get_height()))


def _corner(card: Card, w: int, colour: Colour) -> pygame.Surface:
    corner = blank(w * 0.25, w * 0.48, colour)
    letters = _index(card.rank, w * 0.27, w * 0.19, colour)
    corner.blit(letters, letters.get_rect(centerx=round(w * 0.13), top=round(w * 0.06)))
    stamp(corner, pip(card.suit, round(w * 0.14), colour), w * 0.13, w * 0.36)
    return corner


def _jumbo(face: pygame.Surface, art: CardFace, colour: Colour) -> None:
    (w, h), card = face.get_size(), art.card
    letters = _index(card.rank, w * 0.56, w * 0.5, colour)
    face.blit(letters, (round(w * 0.09), round(w * 0.1)))
    if art.wild:
        stamp(face, pip(card.suit, round(w * 0.32), colour), w * 0.28, w * 0.69)
    else:
        stamp(face, pip(card.suit, round(w * 0.58), colour), w * 0.5, h - w * 0.42)


def _left_half(face: pygame.Surface, art: CardFace, colour: Colour) -> None:
    """The index over the suit. A wild card is gold all over, having no room for a band."""
    (w, h), card = face.get_size(), art.card
    if art.wild:
        face.blit(rounded(w - 2, h - 2, w * CORNER, GOLD), (1, 1))
    x, unit = w * (0.25 if art.covered else 0.5), min(w, h * 1.1)
    stamp(face, _index(card.rank, unit * 0.52, w * (0.42 if art.covered else 0.8), colour), x, unit * 0.26)
    stamp(face, pip(card.suit, round(unit * 0.38), colour), x, unit * 0.68)


def _wild_band(face: pygame.Surface, art: CardFace, scale: float) -> None:
    """A gold rim, and a band that says which card it stands for."""
    w, h = face.get_size()
    tall = min(h, round(max(w * 0.27, 15 * scale)))
    face.blit(outline(w, h, w * CORNER, max(1, round(w * 0.03)), (232, 160, 20)), (0, 0))
    face.blit(rounded(w, tall, w * CORNER, GOLD), (0, h - tall))
    middle = h - tall / 2
    if art.stands_for is None:
        pen = Pen(tall, tall, INK)
        star(pen, INK, 50, 54, 44, 5)
        stamp(face, pen.done(), w / 2, middle)
        return
    colour = mix(suit_colour(art.stands_for.suit, art.four_colour), BLACK, 0.15)
    letters = inked(("=" if w > 2.9 * tall else "") + index(art.stands_for.rank), tall * 0.82, colour)
    mark = pip(art.stands_for.suit, round(tall * 0.62), colour)
    left = w * 0.07 if art.jumbo else (w - letters.get_width() - mark.get_width()) / 2
    stamp(face, letters, left + letters.get_width() / 2, middle)
    stamp(face, mark, left + letters.get_width() + mark.get_width() * 0.6, middle)


def _middle(face: pygame.Surface, card: Card, colour: Colour) -> None:
    w, h = face.get_size()
    if card.rank in _COURTS:
        stamp(face, _court(card.rank, w, h, colour), w / 2, h / 2)
        stamp(face, pip(card.suit, round(w * 0.11), colour), w / 2, h / 2)
    elif card == (ACE, "s"):
        stamp(face, _ace_of_spades(round(w * 0.8)), w / 2, h / 2)
    elif card.rank == ACE:
        stamp(face, pip(card.suit, round(w * 0.46), colour), w / 2, h / 2)
    else:
        sides, middle = _PIPS[card.rank]
        side = round(w * (0.235 if card.rank < 4 else 0.19 if card.rank < 7 else 0.175))
        for across, downs in ((0.335, sides), (0.5, middle), (0.665, sides)):
            for down in downs:
                stamp(face, pip(card.suit, side, colour, down > 0.5), w * across, h * (0.2 + 0.6 * down))


@lru_cache(maxsize=24)
def _court(rank: int, w: int, h: int, colour: Colour) -> pygame.Surface:
    """A two-headed figure in a gold frame."""
    width, half = max(2, round(w * 0.53)), max(1, round(h * 0.43))
    cloth = (38, 52, 112) if colour == INK else colour
    side = round(half * 1.04)
    pen = Pen(side, side, cloth)
    draw_figure(pen, Figure((238, 194, 150), cloth, GOLD, _COURTS[rank]))
    upper = blank(width, half)
    upper.fill(mix(GOLD, CREAM, 0.7))
    stamp(upper, pen.done(), width / 2, half - side * 0.47)
    court = blank(width, 2 * half)
    court.blit(upper, (0, 0))
    court.blit(pygame.transform.flip(upper, True, True), (0, half))
    court.fill(GOLD, (0, half - max(1, w // 80), width, 2 * max(1, w // 80)))
    stamp(court, rounded(round(w * 0.17), round(w * 0.17), w, CREAM), width / 2, half)
    court.blit(outline(width, 2 * half, 0, max(1, round(w / 70)), BRASS), (0, 0))
    return court


@lru_cache(maxsize=4)
def _ace_of_spades(side: int) -> pygame.Surface:
    wreath = Pen(side, side, BRASS)
    for base, tip in zip(ring_of(50, 50, 38, 24), ring_of(50, 50, 49, 24), strict=True):
        wreath.petal(BRASS, base, tip, 0.3)
    wreath.disc(BRASS, 50, 50, 38.5, 1)
    spade = Pen(side * 0.64, side * 0.64, INK)
    draw_suit(spade, "s", INK)
    for tip in ((22, 58), (78, 58), (31, 42), (69, 42), (50, 24)):
        spade.petal(INK, (50, 67), tip, 0.26)
        spade.petal(GOLD, (50, 66), tip, 0.19)
    spade.disc(CRIMSON, 50, 64, 4.5)
    whole = wreath.done()
    stamp(whole, spade.done(), side / 2, side * 0.48)
    return whole
