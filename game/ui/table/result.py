"""The result. It takes the controls' place, so that every hand stays in sight."""

from functools import partial

from game.engine.state import Outcome
from game.session.screens.table import TableScreen
from game.text.commentary import ending_move, finish_name, who_won, why_won
from game.text.language import _
from game.ui import theme
from game.ui.art import Panel
from game.ui.box import Box
from game.ui.measures import (
    BODY_TEXT,
    DETAIL_TEXT,
    GAP,
    PANEL_RADIUS,
    SMALL_GAP,
    WIDE_GAP,
    Measure,
    Shape,
)
from game.ui.nodes import Entrance, Role
from game.ui.sketch import Sketch, offered
from game.ui.table.frame import Frame
from game.ui.table.seats import Picture

_PADDING_X, _PADDING_Y = Measure(7, 7, 18), Measure(4, 4, 8)
_BUTTONS = Measure(46, 250, 350)  # their height under the words, or their width beside them
_BUTTONS_GAP = Measure(SMALL_GAP, GAP, 16)
_BUTTON_SHARES, _TALLEST_BUTTON = (1.25, 1, 1.15, 1), 56
_SMALL_LINE, _SMALL_TEXT = Measure(16, 16, 22), Measure(12, 12, 14)
_HEADLINE, _HEADLINE_TEXT = Measure(34, 26, 40), Measure(20, 20, 28)
_BEFORE_SEED = Measure(GAP, GAP, WIDE_GAP)


def draw_result(
    sketch: Sketch, parts: Frame, screen: TableScreen, picture: Picture, outcome: Outcome
) -> None:
    sketch.decor("result.panel", parts.dock, Panel(theme.PANEL, theme.BRASS, PANEL_RADIUS))
    main, *others = screen.afterwards
    seed, buttons = screen.seed, [offered(main, "primary"), *map(offered, others)]
    inner = parts.dock.inset(sketch[_PADDING_X], sketch[_PADDING_Y])
    cut = inner.cut_bottom if sketch.shape is Shape.NARROW else inner.cut_right
    box, words = cut(sketch[_BUTTONS], sketch[_BUTTONS_GAP])
    _words(sketch, words, picture, outcome, seed)
    if sketch.shape is Shape.ROOMY:
        for row, some in zip(box.rows(2, GAP), (buttons[:1], buttons[1:]), strict=True):
            sketch.buttons(row, some)
    else:
        places = box.centred(box.w, min(box.h, _TALLEST_BUTTON)).columns(_BUTTON_SHARES, SMALL_GAP)
        for place, button in zip(places, buttons, strict=True):
            sketch.button(place, button, BODY_TEXT)


def _words(sketch: Sketch, box: Box, picture: Picture, outcome: Outcome, seed: int | None) -> None:
    table, centred = picture.view.table, sketch.shape is Shape.NARROW
    finish = finish_name(table, outcome)
    top, rest = box.cut_top(sketch[_SMALL_LINE])
    if centred:
        aside, rest = rest.cut_bottom(sketch[_SMALL_LINE])
    else:
        top, aside = top.cut_left(sketch.text_width(finish, _SMALL_TEXT, bold=True) + 1, sketch[_BEFORE_SEED])
    headline, below = rest.cut_top(sketch[_HEADLINE])
    line = partial(sketch.text, align=0.5 if centred else 0, role=Role.TEXT, entrance=Entrance())
    line("result.finish", top, finish, _SMALL_TEXT, theme.MARIGOLD, bold=True, role=Role.HEADING)
    line(
        "result.won", headline, who_won(table, outcome, picture.names), _HEADLINE_TEXT, theme.GOLD, bold=True
    )
    line(
        "result.why",
        below,
        f"{ending_move(table, picture.names)} {why_won(picture.view, outcome)}",
        DETAIL_TEXT,
    )
    if seed:
        line("result.seed", aside, _("Seed {seed}", seed=seed), _SMALL_TEXT, theme.MUTED)
