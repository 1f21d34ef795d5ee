"""Where two to ten seats and the pot go, in any area. Rivals sit along the far edge and down the two sides."""

from functools import lru_cache
from typing import NamedTuple

from game.ui.box import Box
from game.ui.measures import GAP, SIDE_BY_SIDE, SMALL_GAP, TINY_GAP, WIDE_GAP
from game.ui.table.place import (
    BESIDES_CARDS,
    PLATE_HEIGHT,
    PLATE_WIDTH,
    Place,
    laid_out,
    own_place,
    rival_place,
    tallest_cards,
)

# For each number of seats, how many rivals sit down each side. The others sit along the far edge.
_WIDE_SIDES = {2: 0, 3: 1, 4: 1, 5: 1, 6: 1, 7: 2, 8: 2, 9: 2, 10: 2}
_TALL_SIDES = {2: 0, 3: 0, 4: 1, 5: 1, 6: 1, 7: 2, 8: 2, 9: 3, 10: 3}
_WIDE_FROM = 1.15  # an area's width over its height
_LARGEST_SCALE = 1.75
_SMALLEST_OWN_CARDS, _LARGEST_OWN_CARDS = 64, 180  # their height
_POT_PLATE = 48

# At a scale of 1.
_RIVAL_CARDS, _LARGE_RIVAL_CARDS = 45, 52
_OWN_PLATE = 54  # with its tags
_POT_WIDTH, _POT_HEIGHT = 150, 112  # with the pile over the plate
_FLAT_POT_WIDTH, _FLAT_POT_HEIGHT = 210, 54  # with the pile beside it

# A wide table.
_LONGEST, _ROUNDEST = 2.25, 0.6  # its width over its height, and its height over its width
_WIDE_NEEDS, _THREE_SEATS_NEED = (700, 335), (620, 270)  # the area that a scale of 1 fills
_OWN_CARDS_SHARE, _THREE_SEATS_CARDS_SHARE = 0.29, 0.36  # of the height
_OWN_HAND_SHARE = 0.4  # of the width
_OFF_THE_RIM, _OFF_THE_RIM_FROM = 0.07, 230  # a share of the height beyond this
_THREE_SEATS_INSET, _THREE_SEATS_INSET_FROM = 0.055, 800
_PILE_OVER_PLATE_FROM = 130
_POT_BESIDE_HAND = 184

# A tall table.
_TALLEST = 1.7  # its height over its width
_TALL_NEEDS, _FEW_SEATS_NEED = (360, 390), (290, 390)
_EACH_FURTHER_ROW = 85
_FAR_MARGINS = {1: 0.5, 2: 0.17, 3: 0}  # by how many sit there, as shares of the width to spare
_FEW_SEATS_MARGIN = 0.04
_NARROW_PLATE = 100
_PLATE_UNDER_HAND_FROM, _TALL_OWN_CARDS = 140, 128


class Seating(NamedTuple):
    felt: Box
    places: tuple[Place, ...]  # clockwise, from the near seat
    pot: Box
    own_room: Box  # round the near seat's cards, and free of all else


@lru_cache(maxsize=8)
def seating(area: Box, seats: int, hand_size: int) -> Seating:
    wide = area.w >= SIDE_BY_SIDE and area.w >= _WIDE_FROM * area.h
    return (_wide if wide else _tall)(area, seats, hand_size)


def _wide(area: Box, seats: int, hand_size: int) -> Seating:
    side, three = _WIDE_SIDES[seats], seats == 3
    far = seats - 1 - 2 * side
    needed_w, needed_h = _THREE_SEATS_NEED if three else _WIDE_NEEDS
    needed_w = max(needed_w, (far + 2) * (PLATE_WIDTH + GAP))
    area = area.narrowed(max(_WIDE_NEEDS[0], needed_w, area.h * _LONGEST))
    area = area.centred(area.w, min(area.h, area.w * _ROUNDEST))
    scale = max(1, min(area.w / needed_w, area.h / needed_h, _LARGEST_SCALE))
    w = min(PLATE_WIDTH * scale, area.w / (far + 2) - TINY_GAP)
    h = min(_rival_height(scale, three and hand_size == 3), area.h / max(1, side) - 1)
    middle = area.inset(w + SMALL_GAP, 0) if side > 1 else area
    off_rim = max(0, area.h - _OFF_THE_RIM_FROM) * _OFF_THE_RIM

    cards = area.h * (_THREE_SEATS_CARDS_SHARE if three else _OWN_CARDS_SHARE)
    cards = min(max(cards, _SMALLEST_OWN_CARDS), _LARGEST_OWN_CARDS)
    row, above = middle.inset(0, TINY_GAP + off_rim).cut_bottom(cards, SMALL_GAP)
    between = above.cut_top(max(0, h - off_rim) if far else GAP * scale)[1]
    beside = w + WIDE_GAP * scale
    if between.h >= _PILE_OVER_PLATE_FROM:
        pot = between.centred(_POT_WIDTH * scale, min(between.h - WIDE_GAP, _POT_HEIGHT * scale))
    else:
        pot = between.centred(_FLAT_POT_WIDTH * scale, min(between.h, _FLAT_POT_HEIGHT * scale))
    room = row.inset(beside, 0).narrowed(area.w * _OWN_HAND_SHARE)
    if squeezed := pot.h < _POT_PLATE - SMALL_GAP:
        pot, room = row.narrowed(SIDE_BY_SIDE).cut_left(beside)[1].cut_right(_POT_BESIDE_HAND, GAP)
        pot = pot.centred(pot.w, _POT_PLATE)
    hand = laid_out(room.centred(room.w, min(room.h, tallest_cards(room.w, hand_size))), hand_size)
    plate = Box(hand[0].x - beside, room.cy - _OWN_PLATE * scale / 2, w, PLATE_HEIGHT * scale)

    if side > 1:
        apart = min(area.h - 2 * h, WIDE_GAP * scale)
        downs = [area.cy - apart / 2 - h, area.cy + apart / 2]
    else:
        downs = [area.y if squeezed else max(area.y, min(area.cy - h * 2 / 3, plate.y - h - GAP))] * side
    ring = area.inset(area.w * _THREE_SEATS_INSET if three and area.w > _THREE_SEATS_INSET_FROM else 0, 0)
    rivals = _clockwise(ring, w, h, [(at + 1) / (far + 1) for at in range(far)], downs)
    places = (own_place(plate, hand, scale), *(rival_place(box, scale, hand_size) for box in rivals))
    return Seating(area.inset(WIDE_GAP * scale, min(WIDE_GAP * scale, area.h * 0.03)), places, pot, room)


def _tall(area: Box, seats: int, hand_size: int) -> Seating:
    side, few = _TALL_SIDES[seats], seats <= 3
    far, rows = seats - 1 - 2 * side, 1 + max(1, side)
    needed_w, needed_h = _FEW_SEATS_NEED if few else _TALL_NEEDS
    area = area.centred(area.w, min(area.h, area.w * _TALLEST))
    needed_h += (rows - 2) * _EACH_FURTHER_ROW
    scale = max(1, min(area.w / needed_w, area.h / needed_h, _LARGEST_SCALE))
    w, h = PLATE_WIDTH * scale, _rival_height(scale, few and hand_size == 3)
    own_row = _SMALLEST_OWN_CARDS + GAP

    if side == 3 and area.h < rows * (h + TINY_GAP) + own_row:  # the near seat goes between the sides
        w, h = _NARROW_PLATE, min(h, area.h / rows - 1)
        middle = area.inset(w + TINY_GAP, 0).cut_top(h, TINY_GAP)[1]
        spare = middle.h - _OWN_PLATE * scale - _POT_PLATE - 2 * GAP - SMALL_GAP
        cards = min(tallest_cards(middle.w, hand_size), max(_SMALLEST_OWN_CARDS, spare))
        near, room = _hand_over_plate(middle, cards, scale, hand_size)
        beside_sides = area.h
    else:
        h = min(h, (area.h - own_row) / rows - 1)
        near, room = _own_row(area.cut_top(rows * (h + 1))[1], scale, hand_size)
        middle = area.inset(w + SMALL_GAP if side else 0, 0).cut_top(h, TINY_GAP)[1]
        beside_sides = room.y - area.y
    between = middle._replace(h=room.y - SMALL_GAP - middle.y)
    pot = between.centred(min(_POT_WIDTH * scale, between.w), min(between.h - GAP, _POT_HEIGHT * scale))

    sides = area._replace(h=beside_sides).cut_top(h)[1]
    downs = [row.cy - h / 2 for row in sides.rows(side)] if side else []
    margin = _FEW_SEATS_MARGIN if seats == 3 else _FAR_MARGINS[far]
    acrosses = [margin + (1 - 2 * margin) * at / max(1, far - 1) for at in range(far)]
    rivals = (rival_place(box, scale, hand_size) for box in _clockwise(area, w, h, acrosses, downs))
    return Seating(area.inset(TINY_GAP, GAP * scale), (near, *rivals), pot, room)


def _own_row(row: Box, scale: float, hand_size: int) -> tuple[Place, Box]:
    """The near seat across the foot of a tall table, and the room round its cards."""
    if row.h >= (_PLATE_UNDER_HAND_FROM + GAP) * scale:
        row = row.inset(2 * WIDE_GAP, 0)
        cards = min(row.h - (_OWN_PLATE + WIDE_GAP) * scale, _TALL_OWN_CARDS * scale)
        return _hand_over_plate(row, min(cards, tallest_cards(row.w, hand_size)), scale, hand_size)
    left, room = row.inset(SMALL_GAP, 0).cut_left(PLATE_WIDTH * scale, WIDE_GAP)
    cards = min(max(_SMALLEST_OWN_CARDS, row.h - 2 * WIDE_GAP), tallest_cards(room.w, hand_size))
    room = room.moved(0, -SMALL_GAP).cut_bottom(cards)[0]
    plate = Box(left.x, room.cy - _OWN_PLATE * scale / 2, left.w, PLATE_HEIGHT * scale)
    return own_place(plate, laid_out(room, hand_size), scale), room


def _hand_over_plate(box: Box, cards: float, scale: float, hand_size: int) -> tuple[Place, Box]:
    below, above = box.cut_bottom(_OWN_PLATE * scale, GAP)
    room, plate = (
        above.cut_bottom(cards)[0],
        below.narrowed(PLATE_WIDTH * scale).cut_top(PLATE_HEIGHT * scale)[0],
    )
    return own_place(plate, laid_out(room, hand_size), scale), room


def _rival_height(scale: float, large_cards: bool) -> float:
    return (BESIDES_CARDS + (_LARGE_RIVAL_CARDS if large_cards else _RIVAL_CARDS)) * scale


def _clockwise(area: Box, w: float, h: float, acrosses: list[float], downs: list[float]) -> list[Box]:
    """Up the left side, along the far edge (each from 0 to 1), and down the right."""
    return [
        *(Box(area.x, y, w, h) for y in reversed(downs)),
        *(Box(area.x + across * (area.w - w), area.y, w, h) for across in acrosses),
        *(Box(area.right - w, y, w, h) for y in downs),
    ]
