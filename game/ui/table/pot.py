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
from game.ui.nodes import Entrance
from game.ui.sketch import Sketch
from game.ui.table.seating import CARD_SHAPE
from game.ui.table.seats import Picture

_STACK = 9  # chips in the tallest stack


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
    chips = change_for(amount, plenty=12)
    stacks = [
        (value, min(_STACK, chips.count(value) - first))
        for value in reversed(DENOMINATIONS)
        for first in range(0, chips.count(value), _STACK)
    ]
    return Pile(tuple(sorted(stacks[:7], key=lambda stack: -stack[1])))  # the tall ones stand at the back


def draw_pot(sketch: Sketch, picture: Picture) -> None:
    table, box = picture.view.table, picture.seating.pot
    if box.w > 2.4 * box.h:
        pile, plate = box.cut_left(min(box.h * (2 if table.joker else 1.6), box.w - 112), 4)
    else:
        plate, pile = box.cut_bottom(max(44, box.h * 0.36), 2)
    limit = _(TABLES[table.rules.table].limit, cap=table.rules.cap)
    sketch.speak("pot", box, _("Pot {pot}, {limit}.", pot=table.pot, limit=limit))
    if table.joker:
        h = min(pile.h, 84)
        joker, pile = pile.cut_right(h / CARD_SHAPE, 2)
        sketch.speak("joker", joker, _("Turned-up joker: {card}.", card=card_name(table.joker)))
        sketch.decor(
            "joker.card", joker.centred(joker.w, h), CardFace(table.joker, picture.four_colour, True, True)
        )
    if table.outcome:
        sketch.decor(f"pot.won.{picture.key}", pile, pile_of(table.pot), Entrance(pile, fleeting=True))
        sketch.decor(
            "pot.diya", pile.centred(min(pile.w, pile.h), min(pile.w, pile.h)), Diya(), Entrance(delay=16)
        )
    else:
        sketch.decor("pot.pile", pile, pile_of(table.pot))

    scale = plate.h / 44
    sketch.decor(
        "pot.plate", plate, Panel(theme.PLATE, theme.mix(theme.BRASS, theme.PLATE, 0.3), 11 * scale, 3)
    )
    words, below = plate.inset(8 * scale, 3 * scale).cut_top(23 * scale)
    label, number = words.columns((2, 3))
    sketch.text("pot.label", label, _("POT"), 11 * scale, theme.MUTED, bold=True, align=0)
    sketch.text(
        f"pot.{picture.key}",
        number,
        str(table.pot),
        22 * scale,
        theme.GOLD,
        bold=True,
        align=1,
        number=table.pot,
    )
    size = max(theme.SMALLEST_TEXT, round(9 * scale))
    caption, bar = below.cut_right(sketch.ruler.width(limit, size, False) + 1, 5)
    sketch.text("pot.limit", caption, limit, size, theme.MUTED)
    share = min(1, table.pot / table.rules.cap)
    sketch.decor("pot.meter", bar.centred(bar.w, 6 * scale), Meter(share, theme.MARIGOLD))
    _flights(sketch, picture, pile)


def _flights(sketch: Sketch, picture: Picture, pile: Box) -> None:
    table, key = picture.view.table, picture.key
    side = 19 * picture.place(0).scale
    if table.moves and table.moves[-1].paid:
        move = table.moves[-1]
        for at, value in enumerate(change_for(move.paid)[-5:]):
            flight = Entrance(picture.place(move.action.seat).plate, 2 * at, 2 * side, fleeting=True)
            landing = pile.centred(side, side).moved((at % 3 - 1) * side * 0.4, 0)
            sketch.decor(f"chip.{key}.{len(table.moves)}.{at}", landing, Chip(value), flight, lift=4)
    if table.outcome:
        _winnings(sketch, picture, table.outcome, pile, side)


def _winnings(sketch: Sketch, picture: Picture, outcome: Outcome, pile: Box, side: float) -> None:
    for seat in outcome.winners:
        plate, id = picture.place(seat).plate, f"won.{picture.key}.{seat}"
        for at, value in enumerate(change_for(int(outcome.awards[seat]), plenty=12)[-8:]):
            flight = Entrance(pile, 14 + 2 * at, 2 * side, fleeting=True)
            sketch.decor(f"{id}.{at}", plate.centred(side, side), Chip(value), flight, lift=4)
        for at in range(0 if picture.players[seat].bot else 14):
            angle, reach = at * 2.4, plate.w * (0.6 + at % 4 * 0.14)
            landing = around(
                plate.cx + reach * math.cos(angle), plate.cy + 0.7 * reach * math.sin(angle), side, side
            )
            sketch.decor(
                f"{id}.petal{at}", landing, Petal(at % 3), Entrance(plate, 26 + at, side, True), lift=4
            )
