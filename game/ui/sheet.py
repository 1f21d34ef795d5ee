"""An overlay with a title, a body and a row of buttons. A body too long for the window scrolls."""

from game.text.language import _
from game.ui import theme
from game.ui.art import Backdrop, Panel, Scrim
from game.ui.box import Box, Fixed
from game.ui.flow import Flow
from game.ui.measures import SIDE_BY_SIDE, TARGET, TITLE_TEXT, Measure
from game.ui.nodes import Node, Role
from game.ui.notice import draw_notice, draw_reason
from game.ui.scene import S, Scene
from game.ui.screen import Offer
from game.ui.sketch import Button, Sketch, offered

_MARGIN = Measure(4, 4, 16)
_PADDING = Measure(10, 10, 22)
_ROW_GAP = Measure(6, 6, 13.2)
_ONE_COLUMN, _READING_COLUMN, _TWO_COLUMNS = 520, 680, 940  # the sheet's width
_LOW_BELOW = 480  # in a window this low, every sheet takes two columns
_FOOTER_BUTTON = 150
_FOOTER_FILLS_UP_TO = 400
_PANEL = Panel(theme.PANEL, theme.mix(theme.BRASS, theme.PANEL, 0.25), 16)


class Sheet(Scene[S]):
    wide = True  # two columns, where they fit
    columns = 2  # or 1, to take their width as one

    @property
    def room(self) -> str | None:
        """The screen's room, if it has one. It shows in place of the dimmed table, where the window has space."""
        return getattr(self.screen, "room", None)

    def body(self, flow: Flow) -> None:
        raise NotImplementedError

    def footer(self) -> list[Button]:
        """With none, a cross beside the title closes the sheet."""
        return self.buttons(_("Close"))

    def buttons(self, close: str, *offers: Offer | None) -> list[Button]:
        """A footer: the way out under this label, if there is one, and then the offers. The last is the main one."""
        *others, main = filter(None, (Offer("close", close, self.close) if close else None, *offers))
        return [*map(offered, others), offered(main, "primary")]

    def default_focus(self) -> tuple[str, ...]:
        return tuple(button.id for button in self.footer()[-1:])

    def build(self, sketch: Sketch) -> None:
        room, padding = sketch.window.inset(sketch[_MARGIN]), sketch[_PADDING]
        two = room.w >= SIDE_BY_SIDE and (self.wide or room.h < _LOW_BELOW)
        outer = room.narrowed(_TWO_COLUMNS if two else _ONE_COLUMN)
        nodes, height, spare = self._lay_out(sketch, outer, self.columns if two else 1)
        if two and self.columns > 1 and spare < 0 and not any(node.is_control for node in nodes):
            # Nobody should have to scroll back up to read on. Controls keep their columns, and so their places.
            outer = room.narrowed(_READING_COLUMN)
            nodes, height, spare = self._lay_out(sketch, outer, 1)

        panel = outer.centred(outer.w, outer.h - max(0, spare))
        header, body, footer = self._parts(sketch, panel)
        buttons = self.footer()
        cross, header = header.cut_right(0 if buttons else TARGET)
        behind = (
            Scrim() if self.room is None or panel.x < TARGET else Backdrop(Box(0, 0, 0, 0), room=self.room)
        )
        sketch.decor("scrim", sketch.window, behind)
        sketch.decor("sheet", panel, _PANEL)
        sketch.text(
            "title", header, self.title, TITLE_TEXT, theme.GOLD, bold=True, align=0, role=Role.HEADING
        )
        noticed = draw_notice(sketch, self.around, body._replace(h=self._parts(sketch, outer)[1].h))
        self.scroll.draw(sketch, body.cut_top(noticed)[1], nodes, height, padding)
        if buttons:
            width = min(footer.w, max(sketch.row_width(buttons), _FOOTER_BUTTON * len(buttons)))
            sketch.buttons(footer.cut_right(width)[0] if footer.w > _FOOTER_FILLS_UP_TO else footer, buttons)
        else:
            sketch.button(cross, Button("close", _("Close"), self.close, "tool", icon="close", caption=""))
        draw_reason(sketch)

    def _lay_out(self, sketch: Sketch, outer: Box, columns: int) -> tuple[list[Node], float, float]:
        """The body's nodes, their height, and the height left over in the largest sheet."""
        body = self._parts(sketch, outer)[1]
        tallest = body.h - draw_notice(sketch.blank(), self.around, body)
        flow = Flow(sketch, body.w, tallest, columns, self.around.four_colour)
        self.body(flow)
        nodes, height = flow.arranged()
        return nodes, height, tallest - height

    def _parts(self, sketch: Sketch, panel: Box) -> list[Box]:
        """The header, the body and the footer."""
        foot = TARGET if self.footer() else -sketch[_ROW_GAP]
        return panel.inset(sketch[_PADDING]).rows((Fixed(TARGET), 1, Fixed(foot)), sketch[_ROW_GAP])
