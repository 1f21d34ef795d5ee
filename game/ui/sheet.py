"""An overlay with a title, a body and a row of buttons. A body too long for the window runs onto pages."""

from game.text.language import _
from game.ui import theme
from game.ui.art import Panel, Scrim
from game.ui.box import Box
from game.ui.flow import Block, Flow, into_columns
from game.ui.nodes import Role
from game.ui.notice import draw_notice, draw_reason
from game.ui.scene import S, Scene
from game.ui.sketch import Button, Sketch

_ROW = theme.SMALLEST_TARGET
_GUTTER = 24


class Sheet(Scene[S]):
    wide = True  # two columns, where they fit
    page = 0
    pages = 1

    def body(self, flow: Flow) -> None:
        raise NotImplementedError

    def footer(self) -> list[Button]:
        return [Button("close", _("Close"), self.close, "primary")]

    def default_focus(self) -> tuple[str, ...]:
        return (self.footer()[-1].id,)

    def turn_page(self, step: int) -> None:
        self.page = min(max(self.page + step, 0), self.pages - 1)

    def build(self, sketch: Sketch) -> None:
        pad = 22 if sketch.roomy else 10
        outer = sketch.window.inset(16 if sketch.roomy else 4)
        across = 2 if outer.w >= 600 and (self.wide or outer.h < 480) else 1
        outer = outer.narrowed(940 if across == 2 else 520)
        inner = outer.inset(pad)
        chrome = 2 * (_ROW + pad * 0.6)
        noticed = draw_notice(
            Sketch(sketch.window, sketch.ruler, None), self.around, inner.inset(0, chrome / 2)
        )

        flow = Flow(sketch, (inner.w - _GUTTER * (across - 1)) / across, inner.h - chrome - noticed)
        self.body(flow)
        columns, height = into_columns(flow.blocks, flow.tallest, across, flow.gap)
        self.pages = -(-len(columns) // across)
        self.page = min(self.page, self.pages - 1)

        panel = outer.centred(outer.w, height + noticed + chrome + 2 * pad)
        sketch.decor("scrim", sketch.window, Scrim())
        sketch.decor("sheet", panel, Panel(theme.PANEL, theme.mix(theme.BRASS, theme.PANEL, 0.25), 16))
        header, rest = panel.inset(pad).cut_top(_ROW, pad * 0.6)
        footer, rest = rest.cut_bottom(_ROW, pad * 0.6)
        self._header(sketch, header)
        draw_notice(sketch, self.around, Box(rest.x, rest.y, rest.w, inner.h - chrome))
        for at, blocks in enumerate(columns[self.page * across :][:across]):
            _place(sketch, blocks, rest.x + at * (flow.width + _GUTTER), rest.y + noticed, flow.gap)
        buttons = self.footer()
        width = min(footer.w, max(sketch.row_width(buttons, 16), 150 * len(buttons)))
        sketch.buttons(footer.cut_right(width)[0] if footer.w > 400 else footer, buttons)
        draw_reason(sketch)

    def _header(self, sketch: Sketch, box: Box) -> None:
        pager, title = box.cut_right(2 * _ROW + 46 if self.pages > 1 else 0, 4)
        sketch.text(
            "title",
            title,
            self.title,
            26 if sketch.roomy else 20,
            theme.GOLD,
            bold=True,
            align=0,
            role=Role.HEADING,
        )
        if self.pages > 1:
            back, count, on = pager.columns((_ROW, 46, _ROW))
            sketch.speak("page", count, _("Page {page} of {pages}", page=self.page + 1, pages=self.pages))
            sketch.text("page.count", count, f"{self.page + 1}/{self.pages}", 15, theme.MUTED)
            self._turner(sketch, back, "page-back", _("Previous page"), -1)
            self._turner(sketch, on, "page-on", _("Next page"), 1)

    def _turner(self, sketch: Sketch, box: Box, id: str, label: str, step: int) -> None:
        reason = "" if 0 <= self.page + step < self.pages else _("There is no such page.")
        icon = "next" if step > 0 else "back"
        turn = Button(
            id, label, lambda: self.turn_page(step), reason=reason, icon=icon, caption="", repeats=True
        )
        sketch.button(box, turn)


def _place(sketch: Sketch, blocks: list[Block], x: float, y: float, gap: float) -> None:
    for block in blocks:
        sketch.nodes += [node._replace(box=node.box.moved(x, y)) for node in block.nodes]
        y += block.height + gap
