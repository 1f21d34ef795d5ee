"""A puzzle's two sheets: the betting that led to it, and its answer."""

from itertools import groupby
from typing import NamedTuple

from game.engine.view import View
from game.text.commentary import as_sentence, move_sentence, move_tag
from game.text.language import N_, _
from game.text.players import Players, face_of, names_of
from game.ui import theme
from game.ui.art import Diya, Meter, Panel, Portrait
from game.ui.beside import BesideSheet, Position
from game.ui.box import Box, Fixed
from game.ui.flow import Flow
from game.ui.measures import DETAIL_TEXT, GAP, NOTE_TEXT, SMALL_GAP, TINY_GAP, Measure
from game.ui.nodes import Role
from game.ui.screen import Offer
from game.ui.sheet import Sheet
from game.ui.sketch import Button, offered


class BettingScreen(NamedTuple):
    view: View
    players: Players


class Value(NamedTuple):
    move: str
    chips: float
    best: bool
    chosen: bool


class Gain(NamedTuple):
    """What the answer did to the player's progress."""

    words: str
    share: float


class AnswerScreen(NamedTuple):
    position: Position
    right: bool
    move: str
    reason: str
    values: tuple[Value, ...]  # the best, then the player's, so that a small screen shows both
    gain: Gain
    offers: tuple[Offer, ...]  # the last is the main one


_VERDICT_HEIGHT = Measure(30, 28, 44)
_VALUE_HEIGHT, _FIGURE_WIDTH = Measure(36, 34, 44), Measure(44, 44, 54)
_BAR, _METER, _SHORTEST_BAR = 14, 8, 3
_TURN_HEIGHT = Measure(34, 32, 40)


class AnswerSheet(BesideSheet[AnswerScreen]):
    @property
    def title(self) -> str:
        if not self.screen.right:
            return _("There is a better move")
        best = any(value.best and value.chosen for value in self.screen.values)
        return _("Right!") if best else _("Close enough")

    @property
    def status(self) -> str:
        return f"{as_sentence(self.title)} {as_sentence(self.screen.move)} {self.screen.reason}"

    def footer(self) -> list[Button]:
        *others, main = self.screen.offers
        return [*map(offered, others), offered(main, "primary")]

    def body(self, flow: Flow) -> None:
        screen = self.screen
        sketch, words = flow.block(_VERDICT_HEIGHT, keep_with_next=True)
        if screen.right:
            lamp, words = words.cut_right(words.h)
            sketch.decor("lamp", lamp, Diya())
        sketch.text("move", words, screen.move, flow.size + 7, theme.MINT, bold=True, align=0, role=Role.TEXT)
        flow.paragraph(screen.reason)
        sketch, box = flow.block(2 * flow.size, keep_with_next=True)
        caption = _("Chips won or lost from here, on average")
        sketch.text("values", box, caption, DETAIL_TEXT, theme.GOLD, bold=True, align=0, role=Role.HEADING)
        for at, value in enumerate(screen.values):
            self._value(flow, f"value{at}", value, at + 1 < len(screen.values))
        sketch, box = flow.block(2 * flow.size + _METER + GAP)
        meter, words = box.cut_bottom(_METER, SMALL_GAP)
        sketch.text("gain", words, screen.gain.words, DETAIL_TEXT, theme.MUTED, align=0, role=Role.TEXT)
        sketch.decor("gain.meter", meter, Meter(round(screen.gain.share, 2), theme.GOLD))

    def _value(self, flow: Flow, id: str, value: Value, more: bool) -> None:
        sketch, box = flow.block(_VALUE_HEIGHT, keep_with_next=more)
        figure = f"{value.chips:+.1f}".replace("-", "−") if round(value.chips, 1) else "0"
        tag = _("Your move") if value.chosen else _("The best") if value.best else ""
        edge = theme.MINT if value.best else theme.ROSE if value.chosen and not self.screen.right else None
        sketch.speak(id, box, f"{value.move}: {figure}. {tag}".strip())
        sketch.decor(f"{id}.panel", box, Panel(theme.RAISED if tag else theme.NIGHT, edge, 8))
        name, track, number = box.inset(GAP + TINY_GAP, 1).columns(
            (3, 2, Fixed(sketch[_FIGURE_WIDTH])), SMALL_GAP
        )
        if tag:
            name, below = name.rows(2)
            sketch.text(f"{id}.tag", below, tag, NOTE_TEXT, edge or theme.MUTED, align=0)
        sketch.text(f"{id}.move", name, value.move, flow.size, bold=True, align=0)
        sketch.text(f"{id}.figure", number, figure, flow.size, bold=True, align=1)
        chips = [0, *(other.chips for other in self.screen.values)]
        low, scale = min(chips), (track.w - _SHORTEST_BAR) / (max(chips) - min(chips) or 1)
        x = track.x + (min(value.chips, 0) - low) * scale
        colour = theme.MUTED if figure == "0" else theme.MINT if value.chips > 0 else theme.ROSE
        bar = Box(x, track.cy - _BAR / 2, _SHORTEST_BAR + abs(value.chips) * scale, _BAR)
        sketch.decor(f"{id}.bar", bar, Panel(colour, None, TINY_GAP))


class BettingSheet(Sheet[BettingScreen]):
    heading = N_("The betting so far")
    wide = False

    def body(self, flow: Flow) -> None:
        (table, _seat, _hands), players = self.screen.view, self.screen.players
        names, pot = names_of(players), table.rules.boot * table.rules.seats
        turns = groupby(table.moves, key=lambda move: move.action.seat)
        for at, (seat, turn) in enumerate(turns):
            id, moves = f"turn{at}", list(turn)
            pot += sum(move.paid for move in moves)
            sketch, box = flow.block(_TURN_HEIGHT)
            sketch.speak(id, box, " ".join(move_sentence(move, names) for move in moves))
            sketch.decor(f"{id}.panel", box, Panel(theme.RAISED if seat == names.you else theme.NIGHT))
            face, name, did, total = box.inset(SMALL_GAP, 1).columns((Fixed(box.h - 2), 2, 5, 2), GAP)
            colour = theme.MARIGOLD if any(move.raised for move in moves) else theme.CREAM
            sketch.decor(f"{id}.face", face, Portrait(face_of(players, seat)))
            sketch.text(f"{id}.name", name, names.seats[seat], flow.size, bold=True, align=0)
            sketch.text(f"{id}.did", did, ", ".join(map(move_tag, moves)), flow.size, colour, align=0)
            sketch.text(f"{id}.pot", total, _("Pot {pot}", pot=pot), NOTE_TEXT, theme.MUTED, align=1)
        if not table.moves:
            flow.paragraph(_("Nobody has moved yet."))
