"""The result. It takes the controls' place, so that every hand stays in sight."""

from functools import partial
from typing import NamedTuple

from game.engine.state import Outcome
from game.text.commentary import as_sentence, ending_move, finish_name, who_won, why_won
from game.text.hands import chips
from game.text.language import _
from game.text.players import people
from game.text.reading import net
from game.ui import theme
from game.ui.art import Panel
from game.ui.box import Box
from game.ui.measures import (
    BODY_TEXT,
    GAP,
    PANEL_RADIUS,
    SMALL_GAP,
    SMALLEST_TEXT,
    TARGET,
    WIDE_GAP,
    Measure,
    Shape,
)
from game.ui.nodes import Entrance, Role
from game.ui.screen import Offer
from game.ui.sketch import Sketch, offered
from game.ui.table.seats import Picture
from game.ui.theme import Colour

PANEL = Panel(theme.PANEL, theme.BRASS, PANEL_RADIUS)
_PADDING_X, _PADDING_Y = Measure(7, 7, 18), Measure(4, 3, 8)
_BUTTONS = Measure(TARGET, 256, 350)  # their height under the words, or their width beside them
_BUTTONS_GAP = Measure(2, GAP, 16)
_MAIN_SHARE, _TALLEST_BUTTON = 1.5, 56
_SMALL_TEXT, _WHY_TEXT = Measure(12, 12, 15), Measure(13, 13, 16)
_HEADLINE, _HEADLINE_TEXT = Measure(34, 31, 50), Measure(28, 24, 38)
_HEADLINE_SHARE = 0.5  # of the width, at most
_MOST_NAMED = 2  # of those who split a pot


class Result(NamedTuple):
    headline: str
    colour: Colour
    finish: str
    winner: str
    why: str

    @property
    def spoken(self) -> str:
        return f"{as_sentence(self.headline)} {as_sentence(f'{self.finish}: {self.winner}')} {self.why}"


def result_of(picture: Picture, outcome: Outcome) -> Result:
    table, names, count = picture.view.table, picture.names, len(outcome.winners)
    winner = who_won(table, outcome, names)
    if count > _MOST_NAMED + 1:
        winner = _("{count} players split the pot of {pot}", count=count, pot=table.pot)
    why = f"{ending_move(table, names)} {why_won(picture.view, outcome)}".strip()
    return Result(*_headline(picture, outcome), finish_name(table, outcome), winner, why)


def _headline(picture: Picture, outcome: Outcome) -> tuple[str, Colour]:
    """The result in net chips: for the one person at the table, or else for the winner."""
    table, persons = picture.view.table, people(picture.players)
    if len(persons) == 1:
        gain = net(table, persons[0])
        if gain > 0:
            return _("You won {chips}", chips=chips(gain)), theme.GOLD
        return (
            (_("You lost {chips}", chips=chips(-gain)), theme.ROSE)
            if gain
            else (_("You broke even"), theme.CREAM)
        )
    if len(outcome.winners) > 1:
        return _("The pot is shared"), theme.GOLD
    seat = outcome.winners[0]
    return _("{name} won {chips}", name=picture.names.seats[seat], chips=chips(net(table, seat))), theme.GOLD


def dock_parts(sketch: Sketch, dock: Box) -> tuple[Box, Box]:
    """Where the buttons go, and the words."""
    inner = dock.inset(sketch[_PADDING_X], sketch[_PADDING_Y])
    cut = inner.cut_bottom if sketch.shape is Shape.NARROW else inner.cut_right
    return cut(sketch[_BUTTONS], sketch[_BUTTONS_GAP])


def draw_result(sketch: Sketch, dock: Box, result: Result, offers: tuple[Offer, ...]) -> None:
    sketch.decor("result.panel", dock, PANEL)
    box, words = dock_parts(sketch, dock)
    _words(sketch, words, result)
    buttons = [offered(offer, "plain" if at else "primary") for at, offer in enumerate(offers)]
    if sketch.shape is Shape.ROOMY and len(buttons) > 1:
        for row, some in zip(box.rows(2, GAP), (buttons[:1], buttons[1:]), strict=True):
            sketch.buttons(row, some)
    elif buttons:
        shares = (_MAIN_SHARE, *(1 for _button in buttons[1:]))
        places = box.centred(box.w, min(box.h, _TALLEST_BUTTON)).columns(shares, SMALL_GAP)
        for place, button in zip(places, buttons, strict=True):
            sketch.button(place, button, BODY_TEXT)


def _words(sketch: Sketch, box: Box, result: Result) -> None:
    top, rest = box.cut_top(sketch[_HEADLINE])
    line = partial(sketch.text, align=0, role=Role.TEXT, entrance=Entrance())
    if sketch.shape is Shape.NARROW:
        line, headline = partial(line, align=0.5), top
        labels, rest = rest.cut_top(sketch[_HEADLINE] - SMALL_GAP)
    else:
        width = sketch.text_width(result.headline, _HEADLINE_TEXT, bold=True) + 1
        headline, labels = top.cut_left(min(width, top.w * _HEADLINE_SHARE), WIDE_GAP)
        labels = labels.centred(labels.w, min(labels.h, 2.6 * sketch[_SMALL_TEXT]))
    finish, winner = labels.rows(2)
    line("result.net", headline, result.headline, _HEADLINE_TEXT, result.colour, bold=True, role=Role.HEADING)
    line("result.finish", finish, result.finish, _SMALL_TEXT, theme.MARIGOLD, bold=True)
    if sketch.text_width(result.winner, SMALLEST_TEXT, bold=True) > winner.w:
        winner, rest = rest.cut_top(winner.h)
    line("result.won", winner, result.winner, _SMALL_TEXT, bold=True)
    line("result.why", rest, result.why, _WHY_TEXT, theme.MUTED)
