"""One seat's place: its plate, its cards and its line of tags."""

from functools import lru_cache
from typing import NamedTuple

from game.ui.box import Box, around
from game.ui.measures import CARD_SHAPE

# At a scale of 1.
PLATE_WIDTH, PLATE_HEIGHT, TAGS_HEIGHT = 116, 35, 15
_UNDER_PLATE, _UNDER_CARDS = 3, 2
BESIDES_CARDS = PLATE_HEIGHT + _UNDER_PLATE + _UNDER_CARDS + TAGS_HEIGHT

_LOW_PLATE, _BETWEEN_HANDS = 30, 4
_NARROWEST_CARD = 30  # short of room, a card loses height but not width
_CARD_STEP = 1.05  # in card widths, when they lie side by side
_COVERED_STEP = 0.62  # when more than three cannot


class Place(NamedTuple):
    plate: Box
    cards: tuple[Box, ...]
    tags: Box  # the badge, and the last action or the hand's name
    scale: float

    @property
    def hand(self) -> Box:
        return union(self.cards[0], self.cards[-1])

    @property
    def whole(self) -> Box:
        return union(self.plate, self.hand, self.tags)


@lru_cache(maxsize=128)
def union(*boxes: Box) -> Box:
    x, y = min(box.x for box in boxes), min(box.y for box in boxes)
    return Box(x, y, max(box.right for box in boxes) - x, max(box.bottom for box in boxes) - y)


def rival_place(box: Box, scale: float, hand_size: int) -> Place:
    """The plate over the cards, over the tags."""
    low = box.h < BESIDES_CARDS * scale + _NARROWEST_CARD * CARD_SHAPE
    plate, rest = box.cut_top(*((_LOW_PLATE, 1) if low else (PLATE_HEIGHT * scale, _UNDER_PLATE * scale)))
    tags, cards = rest.cut_bottom(TAGS_HEIGHT * scale, 0 if low else _UNDER_CARDS * scale)
    return Place(
        plate, laid_out(cards.inset(_BETWEEN_HANDS if hand_size < 5 else 2, 0), hand_size), tags, scale
    )


def own_place(plate: Box, cards: tuple[Box, ...], scale: float) -> Place:
    tags = Box(plate.x, plate.bottom + _UNDER_CARDS * scale, plate.w, (TAGS_HEIGHT + 1) * scale)
    return Place(plate, cards, tags, scale)


def tallest_cards(width: float, hand_size: int) -> float:
    """The height of the largest hand that fits this width."""
    return CARD_SHAPE * width / max(3 * _CARD_STEP, 1 + (hand_size - 1) * _COVERED_STEP)


def laid_out(box: Box, hand_size: int) -> tuple[Box, ...]:
    """Cards as tall as the box, in its middle. They overlap if they must."""
    w = max(_NARROWEST_CARD, box.h / CARD_SHAPE)
    step = min(w * _CARD_STEP, (box.w - w) / (hand_size - 1))
    return tuple(
        around(box.cx + (at - (hand_size - 1) / 2) * step, box.cy, w, box.h) for at in range(hand_size)
    )
