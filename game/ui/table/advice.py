"""The coach's band: a sentence or two, and a meter."""

from game.coach.advice import Advice
from game.engine.state import Status
from game.engine.view import View
from game.text.coaching import advice_sentences
from game.text.hands import percent
from game.text.language import _
from game.ui import theme
from game.ui.art import Meter, Panel
from game.ui.box import Box
from game.ui.measures import NOTE_TEXT, SIDE_BY_SIDE, Measure
from game.ui.nodes import Role
from game.ui.sketch import Sketch


def draw_advice(sketch: Sketch, box: Box, view: View, advice: Advice | None) -> None:
    table, size = view.table, sketch[NOTE_TEXT]
    sketch.decor("advice.panel", box, Panel(theme.PANEL, theme.LINE, 10))
    inner = box.inset(sketch[Measure(6, 6, 12)], 2)
    if view.seat is None or table.outcome or table.status[view.seat] is Status.FOLDED:
        idle = _("The coach speaks while you are in a round.")
        sketch.text("advice", inner, idle, size, theme.MUTED, role=Role.TEXT)
        return
    if advice is None:
        sketch.text("advice", inner, _("Counting the hands…"), size, theme.MUTED, role=Role.TEXT)
        return
    if box.w < SIDE_BY_SIDE:
        gauge, words = inner.cut_bottom(16)
        caption, bar = gauge.cut_right(130, 6)
    else:
        gauge, words = inner.cut_right(sketch[Measure(130, 130, 190)], 10)
        caption, bar = gauge.inset(0, 2).cut_top(gauge.h * 0.55)
    legend = _("win {chance} · need {needed}", chance=percent(advice.chance), needed=percent(advice.needed))
    sketch.text("advice.legend", caption, legend, size - 1, theme.GOLD, bold=True)
    sketch.text("advice", words, advice_sentences(view, advice), size, align=0, role=Role.TEXT)
    colour = theme.MINT if advice.chance >= advice.needed else theme.ROSE
    sketch.decor(
        "advice.meter",
        bar.centred(bar.w, 8),
        Meter(round(advice.chance, 2), colour, round(advice.needed, 2)),
    )
