"""The whole table, drawn from one view."""

from game.engine.rules import PRACTICE
from game.engine.state import Table
from game.engine.view import View
from game.text.hands import table_reminders
from game.text.language import _
from game.text.players import Players, names_of
from game.text.tables import TABLES
from game.ui import theme
from game.ui.art import Backdrop
from game.ui.box import Box
from game.ui.looks import Look
from game.ui.measures import DETAIL_TEXT, TINY_GAP
from game.ui.nodes import Layer, Role
from game.ui.sketch import Sketch
from game.ui.table.pot import draw_pot
from game.ui.table.seating import seating
from game.ui.table.seats import Picture, draw_seat

_STRIP_LINE = 16
_TWO_LINES_FROM = 30  # the strip's height
_BETWEEN_PHRASES = 28


def draw_table(
    sketch: Sketch, area: Box, view: View, players: Players, nearest: int, key: str, look: Look
) -> Picture:
    picture = picture_of(area, view, players, nearest, key, look)
    draw_backdrop(sketch, picture)
    draw_seats(sketch, picture)
    return picture


def picture_of(area: Box, view: View, players: Players, nearest: int, key: str, look: Look) -> Picture:
    rules = view.table.rules
    return Picture(
        view, players, names_of(players), seating(area, rules.seats, rules.hand_size), nearest, key, look
    )


def draw_backdrop(sketch: Sketch, picture: Picture) -> None:
    backdrop = Backdrop(picture.seating.felt, picture.look.cloth, picture.look.room)
    sketch.decor("backdrop", sketch.window, backdrop, layer=Layer.BACKDROP)


def draw_seats(sketch: Sketch, picture: Picture) -> None:
    """Draws the seats, with the pot."""
    if picture.dealt:
        draw_pot(sketch, picture)
    for at in range(len(picture.players)):
        draw_seat(sketch, picture, (picture.nearest + at) % len(picture.players))


def first_fitting(sketch: Sketch, ways: list[str], width: float) -> str:
    """The first of these ways to say a line of the strip that fits, or else the last."""
    return next((way for way in ways if sketch.text_width(way, DETAIL_TEXT, bold=True) < width), ways[-1])


def draw_strip(sketch: Sketch, box: Box, table: Table, occasion: str = "", dealt: bool = True) -> None:
    """Boot, stake and cap; then, where there is one, the occasion and the variation."""
    rules = table.rules
    values = {"boot": rules.boot, "stake": table.stake, "cap": rules.cap, "boots": rules.pot_limit}
    lines = [_(TABLES[rules.table].strip, **values)]
    reminders = [""] if rules == PRACTICE or not dealt else table_reminders(rules, table.joker)
    beside = (
        0 if box.h >= _TWO_LINES_FROM else sketch.text_width(lines[0], DETAIL_TEXT, True) + _BETWEEN_PHRASES
    )
    ways = [" · ".join(filter(None, (occasion, reminder))) for reminder in reminders]
    if more := first_fitting(sketch, ways, box.w - beside):
        lines.append(more)
    if len(lines) == 1:
        boxes = [box]
    elif box.h >= _TWO_LINES_FROM:
        boxes = box.centred(box.w, 2 * _STRIP_LINE).rows(2)
    else:
        widths = [sketch.text_width(line, DETAIL_TEXT, bold=True) + TINY_GAP for line in lines]
        boxes = box.narrowed(sum(widths) + _BETWEEN_PHRASES).columns(widths, _BETWEEN_PHRASES)
    for at, (place, line) in enumerate(zip(boxes, lines, strict=True)):
        sketch.text(
            f"strip{at}", place, line, DETAIL_TEXT, (theme.CREAM, theme.GOLD)[at], bold=True, role=Role.TEXT
        )
