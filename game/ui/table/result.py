"""The result. It takes the controls' place, so that every hand stays in sight."""

from functools import partial

from game.engine.state import Outcome
from game.session.screens.table import TableScreen
from game.text.commentary import finish_name, who_won, why_won
from game.text.language import _
from game.ui import theme
from game.ui.art import Panel
from game.ui.box import Box
from game.ui.nodes import Entrance, Role
from game.ui.sketch import Sketch, offered
from game.ui.table.frame import Frame
from game.ui.table.seats import Picture


def draw_result(
    sketch: Sketch, parts: Frame, screen: TableScreen, picture: Picture, outcome: Outcome
) -> None:
    sketch.decor("result.panel", parts.dock, Panel(theme.PANEL, theme.BRASS, 14))
    main, *others = screen.afterwards
    seed, buttons = screen.seed, [offered(main, "primary"), *map(offered, others)]
    if sketch.roomy:
        column, words = parts.dock.inset(18, 8).cut_right(350, 16)
        _words(sketch, words, picture, outcome, seed, centred=False)
        for row, some in zip(column.rows(2, 6), (buttons[:1], buttons[1:]), strict=True):
            sketch.buttons(row, some, 16)
        return
    inner = parts.dock.inset(7, 4)
    row, words = inner.cut_bottom(46, 4) if parts.narrow else inner.cut_right(250, 6)
    _words(sketch, words, picture, outcome, seed, centred=parts.narrow)
    places = row.centred(row.w, min(row.h, 56)).columns((1.25, 1, 1.15, 1), 4)
    for place, button in zip(places, buttons, strict=True):
        sketch.button(place, button, 14)


def _words(
    sketch: Sketch, box: Box, picture: Picture, outcome: Outcome, seed: int | None, centred: bool
) -> None:
    table, roomy = picture.view.table, sketch.roomy
    small, large, usual = (14, 28, 16) if roomy else (12, 20, 13)
    finish = finish_name(table, outcome)
    top, rest = box.cut_top(22 if roomy else 16)
    if centred:
        aside, rest = rest.cut_bottom(16)
    else:
        top, aside = top.cut_left(sketch.ruler.width(finish, small, True) + 1, 12 if roomy else 6)
    headline, below = rest.cut_top(40 if roomy else 34 if centred else 26)
    line = partial(sketch.text, align=0.5 if centred else 0, role=Role.TEXT, entrance=Entrance())
    line("result.finish", top, finish, small, theme.MARIGOLD, bold=True, role=Role.HEADING)
    line("result.won", headline, who_won(table, outcome, picture.names), large, theme.GOLD, bold=True)
    line("result.why", below, why_won(picture.view, outcome), usual)
    if seed:
        line("result.seed", aside, _("Seed {seed}", seed=seed), small, theme.MUTED)
