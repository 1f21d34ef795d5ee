"""A sheet that stands beside the position which it explains: at its right in landscape, and under it in portrait."""

from typing import NamedTuple

from game.engine.view import View
from game.text.language import _
from game.text.players import Players
from game.ui import theme
from game.ui.art import Panel
from game.ui.box import Box, Fixed
from game.ui.flow import Flow
from game.ui.measures import BODY_TEXT, GAP, PANEL_RADIUS, SMALL_GAP, TARGET, TINY_GAP, Measure
from game.ui.nodes import Role
from game.ui.notice import draw_notice, draw_reason
from game.ui.scene import S
from game.ui.sheet import Sheet
from game.ui.sketch import Button, Sketch
from game.ui.table.picture import draw_strip, draw_table
from game.ui.table.seats import REVIEW

_PANEL = Panel(theme.PANEL, theme.BRASS, PANEL_RADIUS)
_PADDING, _ROW_GAP = Measure(8, 8, 18), Measure(4, 4, 10)
_TITLE_TEXT = Measure(18, 18, 24)
_STRIP = Measure(34, 34, 40)
_PANEL_SHARE, _PANEL_WIDTHS = 0.34, (280, 460)  # in landscape
_LEAST_TABLE, _CROWDED_TABLE, _CROWDED_FROM = 262, 304, 7  # its height in portrait; seats
_PANEL_HEIGHT = 400  # in portrait, once the table has what it needs


class Position(NamedTuple):
    """The table that a sheet speaks of."""

    view: View
    players: Players
    nearest: int  # the seat drawn at the near edge
    occasion: str = ""  # a word or two for above it
    room: str = ""


class BesideSheet(Sheet[S]):
    """Its screen has a `position`. It has a title, a `body` and a `footer`, as any sheet has."""

    covers = True

    @property
    def lead(self) -> str:
        """The words at its top."""
        return self.title

    @property
    def status(self) -> str:
        """What a screen reader says whenever it changes."""
        return self.lead

    def tools(self) -> list[Button]:
        """The buttons beside the title."""
        return [Button("close", _("Close"), self.close, "tool", icon="close", caption="")]

    def footer_rows(self) -> list[list[Button]]:
        return [self.footer()]

    def build(self, sketch: Sketch) -> None:
        position: Position = getattr(self.screen, "position")  # noqa: B009
        area, panel = _split(sketch.page, len(position.players))
        strip, table = area.cut_top(sketch[_STRIP], TINY_GAP)
        rows, padding = self.footer_rows(), sketch[_PADDING]
        parts = (Fixed(TARGET), 1, *[Fixed(TARGET)] * len(rows))
        header, body, *footers = panel.inset(padding, sketch[_ROW_GAP] + 1).rows(parts, sketch[_ROW_GAP])
        tools = self.tools()
        corner, title = header.cut_right(sketch.row_width(tools, BODY_TEXT, SMALL_GAP), GAP)

        look = self.around.look.in_room(position.room)
        draw_table(sketch, table, position.view, position.players, position.nearest, REVIEW, look)
        draw_strip(sketch, strip, position.view.table, position.occasion)
        sketch.decor("sheet", panel, _PANEL)
        sketch.text("title", title, self.lead, _TITLE_TEXT, theme.GOLD, bold=True, align=0, role=Role.HEADING)
        sketch.speak("status", title, self.status, Role.STATUS)
        body = body.cut_top(draw_notice(sketch, self.around, body))[1]
        flow = Flow(sketch, body.w, body.h, 1, self.around.four_colour)
        self.body(flow)
        self.scroll.draw(sketch, body, *flow.arranged(), padding)
        for row, box in zip(rows, footers, strict=True):
            sketch.buttons(box, row, BODY_TEXT)
        sketch.buttons(corner, tools, BODY_TEXT, SMALL_GAP)
        draw_reason(sketch)


def _split(page: Box, seats: int) -> tuple[Box, Box]:
    """The position's part of the page, and the sheet's."""
    if page.w >= page.h:
        least, most = _PANEL_WIDTHS
        panel, area = page.cut_right(min(max(least, page.w * _PANEL_SHARE), most), SMALL_GAP)
    else:
        needed = _STRIP.narrow + (_CROWDED_TABLE if seats >= _CROWDED_FROM else _LEAST_TABLE)
        panel, area = page.cut_bottom(min(_PANEL_HEIGHT, page.h - needed - SMALL_GAP), SMALL_GAP)
    return area, panel
