"""The band between the table and the controls, and the marks on what its words are about."""

from game.session.screens.table import Band
from game.ui import theme
from game.ui.art import Glow, Panel
from game.ui.box import Box
from game.ui.measures import GAP, NOTE_TEXT, TARGET, Measure
from game.ui.nodes import Role
from game.ui.sketch import Sketch, offered

_TONES = {"plain": theme.CREAM, "quiet": theme.MUTED, "good": theme.MINT, "bad": theme.ROSE}
_PADDING, _RADIUS = Measure(6, 6, 12), 10


def draw_band(sketch: Sketch, box: Box, band: Band) -> None:
    sketch.decor("advice.panel", box, Panel(theme.PANEL, theme.LINE, _RADIUS))
    buttons, inner = [offered(offer) for offer in band.offers], box.inset(sketch[_PADDING], 2)
    if buttons:
        row, inner = inner.cut_right(sketch.row_width(buttons, NOTE_TEXT), GAP)
        sketch.buttons(row.centred(row.w, TARGET), buttons, NOTE_TEXT)
    words = f"{band.lead} {band.words}".strip()
    sketch.text("advice", inner, words, NOTE_TEXT, _TONES[band.tone], align=0, role=Role.TEXT)
    for at, node in reversed(list(enumerate(sketch.nodes))):
        if node.id in band.marks:
            sketch.decor(f"{node.id}.mark", node.box, Glow(theme.GOLD, _RADIUS))
            sketch.nodes.insert(at, sketch.nodes.pop())
