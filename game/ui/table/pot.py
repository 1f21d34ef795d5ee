"""The pot: its pile, its approach to the cap, and the chips that fly to and from it."""

import math
from itertools import pairwise

from game.engine.state import Outcome
from game.text.hands import card_name
from game.text.language import _
from game.text.tables import TABLES
from game.ui import theme
from game.ui.art import DENOMINATIONS, CardFace, Chip, Diya, Meter, Panel, Petal, Pile
from game.ui.box import Box, around
from game.ui.measures import CARD_SHAPE, SMALL_GAP, SMALLEST_TEXT, TINY_GAP
from game.ui.nodes import Entrance, Layer
from game.ui.sketch import Sketch
from game.ui.table.seats import Picture

_STACK = 9  # chips in the tallest stack

_MOST_STACKS = 7
_PLENTY = 12  # of each chip, before they are changed for larger ones

_SIDE_BY_SIDE_FROM = 2.4  # the pot's width over its height
_PILE_SHAPE, _PILE_SHAPE_WITH_JOKER = 1.6, 2
_PLATE_WIDTH, _PLATE_HEIGHT, _PLATE_SHARE = 112, 44, 0.36  # the least, and its share of a tall pot
_TALLEST_JOKER = 84

# On a plate of the least height.
_EDGE, _RADIUS, _SHADOW = theme.mix(theme.BRASS, theme.PLATE, 0.3), 11, 3
_PADDING_X, _PADDING_Y = 8, 3
_TOP_LINE, _LABEL_TO_NUMBER = 23, (2, 3)
_LABEL_TEXT, _NUMBER_TEXT, _LIMIT_TEXT = 11, 22, 9
_METER_HEIGHT, _METER_GAP = 6, 5

_CHIP, _CHIP_SCATTER = 19, 0.4
_CHIPS_PAID, _CHIPS_WON, _PETALS = 5, 8, 14  # the most that fly
_GOLDEN_ANGLE = 2.4
_PETAL_REACH, _PETAL_FLATTENING = (0.6, 0.74, 0.88, 1.02), 0.7  # in widths of the winner's plate
# In ticks.
_BETWEEN_CHIPS, _WINNINGS_DELAY, _DIYA_DELAY, _PETALS_DELAY = 2, 14, 16, 26


def change_for(amount: int, plenty: int = 0) -> list[int]:
    """The amount as chips, smallest first. With `plenty`, about that many of each stay unchanged."""
    chips: list[int] = []
    for value, larger in pairwise(DENOMINATIONS):
        count = amount % larger // value
        count += min(plenty * value // larger, amount // larger) * larger // value
        chips += [value] * count
        amount -= count * value
    return chips + [DENOMINATIONS[-1]] * (amount // DENOMINATIONS[-1])


def pile_of(amount: int) -> Pile:
    chips = change_for(amount, _PLENTY)
    stacks = [
        (value, min(_STACK, chips.count(value) - first))
        for value in reversed(DENOMINATIONS)
        for first in range(0, chips.count(value), _STACK)
    ]
    # The tall ones stand at the back.
    return Pile(tuple(sorted(stacks[:_MOST_STACKS], key=lambda stack: -stack[1])))


def pot_parts(picture: Picture) -> tuple[Box, Box, Box]:
    """Where the pile, the figure's plate and the turned-up card go."""
    joker, box = picture.view.table.joker, picture.seating.pot
    if box.w > _SIDE_BY_SIDE_FROM * box.h:
        shape = _PILE_SHAPE_WITH_JOKER if joker else _PILE_SHAPE
        pile, plate = box.cut_left(min(box.h * shape, box.w - _PLATE_WIDTH), SMALL_GAP)
    else:
        plate, pile = box.cut_bottom(max(_PLATE_HEIGHT, box.h * _PLATE_SHARE), TINY_GAP)
    h = min(pile.h, _TALLEST_JOKER) if joker else 0
    card, pile = pile.cut_right(h / CARD_SHAPE, TINY_GAP if joker else 0)
    return pile, plate, card.centred(card.w, h)


def draw_pot(sketch: Sketch, picture: Picture) -> None:
    table, (pile, plate, card) = picture.view.table, pot_parts(picture)
    limit = _(TABLES[table.rules.table].limit, cap=table.rules.cap)
    words = (
        _("The pot is paid out.") if table.outcome else _("Pot {pot}, {limit}.", pot=table.pot, limit=limit)
    )
    sketch.speak("pot", picture.seating.pot, words)
    if table.joker:
        sketch.speak("joker", card, _("Turned-up joker: {card}.", card=card_name(table.joker)))
        sketch.decor("joker.card", card, CardFace(table.joker, picture.look.four_colour, True, True))
    if table.outcome:
        side, middle = min(pile.w, pile.h), pile if table.joker else picture.seating.pot
        sketch.decor(f"pot.won.{picture.key}", pile, pile_of(table.pot), Entrance(pile, fleeting=True))
        sketch.decor("pot.diya", middle.centred(side, side), Diya(), Entrance(delay=_DIYA_DELAY))
    else:
        sketch.decor("pot.pile", pile, pile_of(table.pot))
        _plate(sketch, picture, plate, limit)
    _flights(sketch, picture, pile)


def _plate(sketch: Sketch, picture: Picture, plate: Box, limit: str) -> None:
    table = picture.view.table
    scale = plate.h / _PLATE_HEIGHT
    sketch.decor("pot.plate", plate, Panel(theme.PLATE, _EDGE, _RADIUS * scale, _SHADOW))
    words, below = plate.inset(_PADDING_X * scale, _PADDING_Y * scale).cut_top(_TOP_LINE * scale)
    label, number = words.columns(_LABEL_TO_NUMBER)
    sketch.text("pot.label", label, _("POT"), _LABEL_TEXT * scale, theme.MUTED, bold=True, align=0)
    sketch.text(
        f"pot.{picture.key}",
        number,
        str(table.pot),
        _NUMBER_TEXT * scale,
        theme.GOLD,
        bold=True,
        align=1,
        number=table.pot,
    )
    size = max(SMALLEST_TEXT, round(_LIMIT_TEXT * scale))
    caption, bar = below.cut_right(sketch.ruler.width(limit, size, False) + 1, _METER_GAP)
    sketch.text("pot.limit", caption, limit, size, theme.MUTED)
    share = min(1, table.pot / table.rules.cap)
    sketch.decor("pot.meter", bar.centred(bar.w, _METER_HEIGHT * scale), Meter(share, theme.MARIGOLD))


def _flights(sketch: Sketch, picture: Picture, pile: Box) -> None:
    table, key = picture.view.table, picture.key
    side = _CHIP * picture.place(0).scale
    if table.moves and table.moves[-1].paid:
        move = table.moves[-1]
        for at, value in enumerate(change_for(move.paid)[-_CHIPS_PAID:]):
            flight = Entrance(
                picture.place(move.action.seat).plate, _BETWEEN_CHIPS * at, 2 * side, fleeting=True
            )
            landing = pile.centred(side, side).moved((at % 3 - 1) * side * _CHIP_SCATTER, 0)
            sketch.decor(
                f"chip.{key}.{len(table.moves)}.{at}", landing, Chip(value), flight, layer=Layer.FLYING
            )
    if table.outcome:
        _winnings(sketch, picture, table.outcome, pile, side)


def _winnings(sketch: Sketch, picture: Picture, outcome: Outcome, pile: Box, side: float) -> None:
    for seat in outcome.winners:
        plate, id = picture.place(seat).plate, f"won.{picture.key}.{seat}"
        for at, value in enumerate(change_for(int(outcome.awards[seat]), _PLENTY)[-_CHIPS_WON:]):
            flight = Entrance(pile, _WINNINGS_DELAY + _BETWEEN_CHIPS * at, 2 * side, fleeting=True)
            sketch.decor(f"{id}.{at}", plate.centred(side, side), Chip(value), flight, layer=Layer.FLYING)
        for at in range(0 if picture.players[seat].bot else _PETALS):
            angle, reach = at * _GOLDEN_ANGLE, plate.w * _PETAL_REACH[at % len(_PETAL_REACH)]
            landing = around(
                plate.cx + reach * math.cos(angle),
                plate.cy + _PETAL_FLATTENING * reach * math.sin(angle),
                side,
                side,
            )
            sketch.decor(
                f"{id}.petal{at}",
                landing,
                Petal(at % 3),
                Entrance(plate, _PETALS_DELAY + at, side, True),
                layer=Layer.FLYING,
            )
