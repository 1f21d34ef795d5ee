"""Where a few compared hands lie when they come together in the middle of the table."""

from functools import lru_cache

from game.ui.box import Box, Fixed
from game.ui.measures import GAP, SMALL_GAP, WIDE_GAP
from game.ui.table.place import PLATE_HEIGHT, PLATE_WIDTH, Place, laid_out, tallest_cards

_LARGEST_SCALE, _NEEDS = 1.7, (340, 290)  # the area that a scale of 1 fills
_SPREAD = 0.84  # of the table's width, where there is plenty
_ONE_ROW_FROM = 1.15  # the area's width over its height

# At a scale of 1.
_NAME_HEIGHT, _LARGEST_CARDS = 24, 116
_POT_WIDTH, _POT_HEIGHT = 124, 108  # between two hands
_FLAT_POT_WIDTH, _FLAT_POT_HEIGHT = 200, 44


@lru_cache(maxsize=4)
def centre(area: Box, hands: int, hand_size: int) -> tuple[tuple[Place, ...], Box]:
    """A place for each hand, in a row or a column; and the pot's box."""
    in_row = area.w >= _ONE_ROW_FROM * area.h
    needed_h = _NEEDS[1] if in_row else _NEEDS[1] * 3 / 2
    scale = max(1, min(area.w / (_NEEDS[0] * (2 if in_row else 1)), area.h / needed_h, _LARGEST_SCALE))
    area = area.narrowed(max(2 * _NEEDS[0], area.w * _SPREAD)).inset(GAP, SMALL_GAP)
    flat_pot = Fixed(_FLAT_POT_HEIGHT * scale)
    if hands == 2 and in_row:
        left, pot, right = area.columns((1, Fixed(_POT_WIDTH * scale), 1), WIDE_GAP)
        return (_place(left, scale, hand_size), _place(right, scale, hand_size)), pot.centred(
            pot.w, _POT_HEIGHT * scale
        )
    if hands == 2:
        top, pot, bottom = area.rows((1, flat_pot, 1), GAP)
        cells = [bottom, top]
    else:
        pot, rest = area.rows((flat_pot, 1), SMALL_GAP)
        cells = rest.columns(hands, WIDE_GAP * scale**2) if in_row else rest.rows(hands, GAP)[::-1]
    return tuple(_place(cell, scale, hand_size) for cell in cells), pot.narrowed(_FLAT_POT_WIDTH * scale)


def _place(cell: Box, scale: float, hand_size: int) -> Place:
    """The plate and the hand's name go over and under the cards, or beside them: whichever leaves larger cards."""
    plate_w, plate_h, name_h, gap = (
        length * scale for length in (PLATE_WIDTH, PLATE_HEIGHT, _NAME_HEIGHT, GAP)
    )
    left, right = cell.cut_left(plate_w + 2 * WIDE_GAP, gap)
    stacked = min(
        cell.h - plate_h - name_h - 2 * gap, tallest_cards(cell.w, hand_size), _LARGEST_CARDS * scale
    )
    beside = min(cell.h, tallest_cards(right.w, hand_size), _LARGEST_CARDS * scale)
    if stacked >= beside:
        block = cell.centred(cell.w, plate_h + stacked + name_h + 2 * gap)
        plate, cards, name = block.rows((Fixed(plate_h), 1, Fixed(name_h)), gap)
    else:
        plate, name = left.centred(left.w, plate_h + name_h + gap).rows((Fixed(plate_h), 1), gap)
        cards = right.centred(right.w, beside)
    return Place(plate.narrowed(plate_w), laid_out(cards, hand_size), name, scale)
