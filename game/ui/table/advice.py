"""The coach's band: a sentence or two, and a meter."""

from game.coach.advice import Advice, advise
from game.engine.state import Status
from game.engine.view import View
from game.session.game import Game
from game.text.coaching import advice_sentences
from game.text.hands import percent
from game.text.language import _
from game.ui import theme
from game.ui.art import Meter, Panel
from game.ui.box import Box
from game.ui.nodes import Role
from game.ui.sketch import Sketch


class CoachBand:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._asked: View | None = None
        self._advice: Advice | None = None

    def draw(self, sketch: Sketch, box: Box, view: View) -> None:
        table, size = view.table, 15 if sketch.roomy else 12
        sketch.decor("advice.panel", box, Panel(theme.PANEL, theme.LINE, 10))
        inner = box.inset(12 if sketch.roomy else 6, 2)
        if view.seat is None or table.outcome or table.status[view.seat] is Status.FOLDED:
            idle = _("The coach speaks while you are in a round.")
            sketch.text("advice", inner, idle, size, theme.MUTED, role=Role.TEXT)
            return
        advice = self._advice_for(view)
        if advice is None:
            sketch.text("advice", inner, _("Counting the hands…"), size, theme.MUTED, role=Role.TEXT)
            return
        if box.w < 600:
            gauge, words = inner.cut_bottom(16)
            caption, bar = gauge.cut_right(130, 6)
        else:
            gauge, words = inner.cut_right(190 if sketch.roomy else 130, 10)
            caption, bar = gauge.inset(0, 2).cut_top(gauge.h * 0.55)
        legend = _(
            "win {chance} · need {needed}", chance=percent(advice.chance), needed=percent(advice.needed)
        )
        sketch.text("advice.legend", caption, legend, size - 1, theme.GOLD, bold=True)
        sketch.text("advice", words, advice_sentences(view, advice), size, align=0, role=Role.TEXT)
        colour = theme.MINT if advice.chance >= advice.needed else theme.ROSE
        sketch.decor(
            "advice.meter",
            bar.centred(bar.w, 8),
            Meter(round(advice.chance, 2), colour, round(advice.needed, 2)),
        )

    def _advice_for(self, view: View) -> Advice | None:
        if view != self._asked:
            self._asked, self._advice = view, None
            self._game.chores.start("coach", advise(view), self._arrived)
            self._game.chores.step()  # most advice is ready at once, and should not flicker
        return self._advice

    def _arrived(self, advice: Advice) -> None:
        self._advice = advice
        self._game.changed()
