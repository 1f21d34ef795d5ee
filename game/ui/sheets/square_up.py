"""Squaring up: who hands how many chips to whom. A sheet, and the same as a picture for the family's chat."""

from typing import NamedTuple

from game.engine.squaring import Transfer
from game.text.language import N_, _, ngettext
from game.text.race import signed
from game.text.squaring import Balance, all_level, hands_over, placed, transfers_among
from game.ui import theme
from game.ui.art import Backdrop, Icon, Panel, Portrait, Rays
from game.ui.box import Box, Fixed, around
from game.ui.flow import Flow
from game.ui.measures import GAP, SMALL_GAP, TINY_GAP, WIDE_GAP, Measure
from game.ui.poster import Poster
from game.ui.screen import Offer
from game.ui.sheet import Sheet
from game.ui.sketch import Button, Sketch


class SquareUpScreen(NamedTuple):
    about: str  # such as "29 December 2026 · 12 deals"
    balances: tuple[Balance, ...]
    offers: tuple[Offer, ...]  # the last is the main one


_TRANSFER, _NAME_TEXT, _CHIPS_TEXT = Measure(50, 46, 56), Measure(15, 14, 18), Measure(20, 18, 24)
_MIDDLE, _CHIP, _ARROW = Measure(88, 74, 112), Measure(18, 14, 24), 14
# The picture
_WIDTH, _MARGIN, _HEAD, _WINNERS, _FACE = 432, 22, 74, 132, 84
_RESULT, _HEADING, _POSTER_TRANSFER = 36, 44, 54


class SquareUpSheet(Sheet[SquareUpScreen]):
    heading = N_("Square up")
    wide = False

    def footer(self) -> list[Button]:
        return self.buttons(_("Back"), *self.screen.offers)

    def body(self, flow: Flow) -> None:
        balances = self.screen.balances
        moves = transfers_among(balances)
        if not moves:
            sketch, box = flow.block(_TRANSFER)
            sketch.pictures("faces", box, [Portrait(one.face, mood="pleased") for one in balances])
            flow.paragraph(all_level())
            return
        words = ngettext(
            "Hand over these chips, and everyone is level: {count} transfer.",
            "Hand over these chips, and everyone is level: {count} transfers.",
            len(moves),
        )
        flow.paragraph(words, theme.MUTED, keep_with_next=True)
        for at, move in enumerate(moves):
            _transfer(*flow.block(_TRANSFER), f"transfer{at}", move, balances)


def _transfer(sketch: Sketch, box: Box, id: str, move: Transfer, balances: tuple[Balance, ...]) -> None:
    giver, taker = balances[move.giver], balances[move.taker]
    sketch.speak(id, box, hands_over(move, balances))
    sketch.decor(f"{id}.panel", box, Panel(theme.NIGHT))
    inner = box.inset(SMALL_GAP)
    side = Fixed(inner.h)
    left, gives, middle, takes, right = inner.columns((side, 1, Fixed(sketch[_MIDDLE]), 1, side), SMALL_GAP)
    sketch.decor(f"{id}.giver.face", left, Portrait(giver.face))
    sketch.text(f"{id}.giver.name", gives, giver.name, _NAME_TEXT, bold=True, align=0)
    sketch.decor(f"{id}.plate", middle.inset(0, SMALL_GAP), Panel(theme.RAISED, theme.BRASS))
    arrow, number = middle.inset(SMALL_GAP).cut_right(_ARROW)
    if sketch.text_width(str(move.chips), _CHIPS_TEXT, True) < number.w - sketch[_CHIP] - GAP:
        chip, number = number.cut_left(sketch[_CHIP])
        sketch.decor(f"{id}.chip", chip.centred(chip.w, chip.w), Icon("chips", theme.GOLD))
    sketch.text(f"{id}.chips", number, str(move.chips), _CHIPS_TEXT, theme.GOLD, bold=True)
    sketch.decor(f"{id}.arrow", arrow.centred(_ARROW, _ARROW), Icon("next", theme.GOLD))
    sketch.text(f"{id}.taker.name", takes, taker.name, _NAME_TEXT, bold=True, align=1)
    sketch.decor(f"{id}.taker.face", right, Portrait(taker.face, mood="pleased"))


def square_up_poster(about: str, balances: tuple[Balance, ...]) -> Poster:
    """The winner, everyone's result, and the transfers."""
    ranks, moves = placed(balances), transfers_among(balances)
    rows = -(-len(ranks) // 2)
    heights = (_HEAD, _WINNERS, rows * _RESULT, _HEADING, len(moves) * _POSTER_TRANSFER)

    def draw(sketch: Sketch) -> None:
        sketch.decor("room", sketch.window, Backdrop(Box(0, 0, 0, 0), bare=True))
        sketch.decor("panel", sketch.window.inset(_MARGIN - WIDE_GAP), Panel(theme.PANEL, theme.BRASS, 16))
        head, winners, results, heading, below = sketch.window.inset(_MARGIN).rows(heights)
        _winners(sketch, winners, [one for place, one in ranks if place == 1])
        title, line = head.rows((2, 1))
        sketch.text("title", title, _("Teen Patti"), 34, theme.GOLD, bold=True)
        sketch.text("about", line, about, 15, theme.MUTED)
        cells = (cell for column in results.columns(2, GAP) for cell in column.rows(rows, SMALL_GAP))
        for at, (cell, (place, one)) in enumerate(zip(cells, ranks, strict=False)):
            _result(sketch, cell, f"result{at}", place, one)
        words = _("To square up") if moves else all_level()
        sketch.text("heading", heading.cut_top(GAP)[1], words, 20, theme.GOLD, bold=True)
        for at, move in enumerate(moves):
            _transfer(sketch, below.rows(len(moves), SMALL_GAP)[at], f"transfer{at}", move, balances)

    return Poster(_WIDTH, sum(heights) + 2 * _MARGIN, draw)


def _winners(sketch: Sketch, box: Box, winners: list[Balance]) -> None:
    faces = box.cut_bottom(WIDE_GAP)[1].cut_bottom(_FACE)[0]
    sketch.decor("rays", faces.narrowed(_FACE), Rays(2.2))
    sketch.pictures("winner", faces, [Portrait(one.face, mood="pleased") for one in winners])
    if len(winners) == 1:
        sketch.decor("crown", around(faces.cx, faces.y - 10, 32, 32), Icon("crown", theme.GOLD))


def _result(sketch: Sketch, box: Box, id: str, place: int, one: Balance) -> None:
    net = signed(one.net)
    sketch.decor(f"{id}.panel", box, Panel(theme.RAISED, theme.GOLD) if place == 1 else Panel(theme.NIGHT))
    parts = (Fixed(18), Fixed(box.h - SMALL_GAP), 1, Fixed(sketch.text_width(net, 16, True) + GAP))
    rank, face, name, number = box.inset(TINY_GAP).columns(parts, SMALL_GAP)
    sketch.text(f"{id}.place", rank, str(place), 13, theme.MUTED, bold=True)
    sketch.decor(f"{id}.face", face, Portrait(one.face))
    sketch.text(f"{id}.name", name, one.name, 15, bold=True, align=0)
    sketch.text(f"{id}.net", number, net, 16, theme.ROSE if one.net < 0 else theme.MINT, bold=True, align=0)
