"""Where the seats, their cards and the pot go, for any table area."""

from functools import lru_cache
from typing import NamedTuple

from game.ui.box import Box, around
from game.ui.measures import (
    CARD_SHAPE,
    SIDE_BY_SIDE,
)

_POD_W = 116  # an opponent's plate, cards and tag line, at scale 1
_POD_WITHOUT_CARDS = 55

# Each opponent's place, clockwise from the near seat: across from 0 to 1, and whether at the side.
_PLACES = {
    2: ((0.5, False),),
    3: ((0, True), (1, True)),
    4: ((0, True), (0.5, False), (1, True)),
    5: ((0, True), (0.31, False), (0.69, False), (1, True)),
    6: ((0, True), (0.25, False), (0.5, False), (0.75, False), (1, True)),
}


class Place(NamedTuple):
    plate: Box
    cards: tuple[Box, ...]
    tags: Box  # the badge and the last action
    scale: float

    @property
    def hand(self) -> Box:
        first, last = self.cards[0], self.cards[-1]
        return Box(first.x, first.y, last.right - first.x, first.h)


class Seating(NamedTuple):
    felt: Box
    places: tuple[Place, ...]  # clockwise, from the near seat
    pot: Box


@lru_cache(maxsize=8)
def seating(area: Box, seats: int, hand_size: int) -> Seating:
    if area.w >= SIDE_BY_SIDE and area.w >= 1.15 * area.h:
        return _wide(area, seats, hand_size)
    return _tall(area, seats, hand_size)


def _wide(area: Box, seats: int, hand_size: int) -> Seating:
    area = area.narrowed(max(700, area.h * 2.25))
    area = area.centred(area.w, min(area.h, area.w * 0.6))
    scale = max(1, min(area.h / (270 if seats == 3 else 335), area.w / 620, 1.8))
    w, h = _pod_size(scale, large_cards=seats == hand_size == 3)
    card_h = min(max(66, area.h * (0.36 if seats == 3 else 0.29)), 180)
    lift = max(0, (area.h - 230) * 0.07)  # off the rim, where there is room
    card_h = min(card_h, _tallest(area.w * 0.36, hand_size))
    hand = _hand(area.cx, area.bottom - card_h - 2 - lift, card_h, hand_size, area.w)
    plate = Box(hand[0].x - w - 12 * scale, hand[0].cy - 27 * scale, w, 36 * scale)
    near = Place(plate, hand, Box(plate.x, plate.bottom + 3 * scale, w, 16 * scale), scale)

    top = area.y + (8 * scale + lift if seats == 3 else h + 2)
    gap = Box(area.x, top, area.w, hand[0].y - 4 - top)
    squeezed = gap.h < 44
    side_y = area.y if squeezed else max(area.y, min(area.cy - h * 0.66, plate.y - h - 6))
    inset = area.w * 0.055 if seats == 3 and area.w > 800 else 0
    places = [
        _pod(
            Box(area.x + inset + across * (area.w - w - 2 * inset), side_y if side else area.y, w, h),
            hand_size,
        )
        for across, side in _PLACES[seats]
    ]
    if squeezed:
        pot = Box(hand[-1].right + 10, hand[0].cy - 24, min(200, area.right - hand[-1].right - 10), 48)
    elif gap.h >= 130:
        pot = gap.centred(150 * scale, min(gap.h - 14, 118 * scale))
    else:
        pot = gap.centred(210 * scale, min(gap.h, 54 * scale))
    return Seating(area.inset(w * 0.1, min(14 * scale, area.h * 0.03)), (near, *places), pot)


def _tall(area: Box, seats: int, hand_size: int) -> Seating:
    area = area.centred(area.w, min(area.h, area.w * 1.7))
    scale = max(1, min(area.w / (290 if seats <= 3 else 360), area.h / 390, 1.7))
    w, h = _pod_size(scale, large_cards=seats <= 3 and hand_size == 3)
    left = area.h - 2 * h - 12  # for the near seat, under two rows
    if left >= 140 * scale:
        card_h = min(left - 58 * scale, 128 * scale, _tallest(area.w * 0.84, hand_size))
        plate = Box(area.cx - w / 2, area.bottom - 54 * scale, w, 36 * scale)
        hand = _hand(area.cx, plate.y - 6 - card_h, card_h, hand_size, area.w)
    else:
        room = area.w - w - 24
        card_h = min(max(64, left - 12), 120 * scale, _tallest(room, hand_size))
        hand = _hand(area.right - 10 - room / 2, area.bottom - card_h - 6, card_h, hand_size, room)
        plate = Box(area.x + 4, hand[0].cy - 27 * scale, w, 36 * scale)
    near = Place(plate, hand, Box(plate.x, plate.bottom + 2 * scale, w, 16 * scale), scale)

    gap = Box(area.x, area.y + h + 2, area.w, hand[0].y - area.y - h - 6)
    tops = {2: (0.5,), 3: (0.04, 0.96), 4: (0.5,), 5: (0.17, 0.83), 6: (0, 0.5, 1)}[seats]
    pods = [Box(area.x + across * (area.w - w), area.y, w, h) for across in tops]
    if seats > 3:
        pods = [Box(area.x, gap.cy - h / 2, w, h), *pods, Box(area.right - w, gap.cy - h / 2, w, h)]
    pot = gap.centred(
        min(150 * scale, area.w - 2 * w - 8) if seats > 3 else 150 * scale, min(gap.h - 6, 104 * scale)
    )
    return Seating(area.inset(2, 8 * scale), (near, *(_pod(pod, hand_size) for pod in pods)), pot)


def _pod_size(scale: float, large_cards: bool) -> tuple[float, float]:
    return _POD_W * scale, (_POD_WITHOUT_CARDS + (52 if large_cards else 45)) * scale


def _tallest(width: float, hand_size: int) -> float:
    """The tallest cards that lie side by side in this width."""
    return width / (hand_size * 1.05) * CARD_SHAPE


def _pod(box: Box, hand_size: int) -> Place:
    scale = box.w / _POD_W
    plate, rest = box.cut_top(35 * scale, 3 * scale)
    tags, _rest = rest.cut_bottom(15 * scale)
    return Place(
        plate, _hand(box.cx, rest.y, box.h - _POD_WITHOUT_CARDS * scale, hand_size, box.w - 2), tags, scale
    )


def _hand(cx: float, y: float, h: float, size: int, widest: float) -> tuple[Box, ...]:
    w = h / CARD_SHAPE
    step = min(w * 1.05, (widest - w) / (size - 1))
    return tuple(around(cx + (card - (size - 1) / 2) * step, y + h / 2, w, h) for card in range(size))
