"""Review: stepping through a round with the cards face up, with the Expert's verdict on each decision."""

from functools import partial

from game.session.screens.review import ReviewScreen
from game.text.commentary import as_sentence, latest, who_won
from game.text.language import _
from game.ui import theme
from game.ui.art import Panel
from game.ui.box import Box
from game.ui.measures import (
    DETAIL_TEXT,
    TARGET,
    Measure,
    Shape,
)
from game.ui.nodes import Role
from game.ui.notice import draw_notice, draw_reason
from game.ui.scene import Scene
from game.ui.sketch import Button, Sketch, offered
from game.ui.table.picture import draw_strip, draw_table
from game.ui.table.seats import REVIEW, Picture

_TONES = {"plain": theme.MUTED, "good": theme.MINT, "costly": theme.GOLD, "costliest": theme.ROSE}


class ReviewScene(Scene[ReviewScreen]):
    covers = True

    @property
    def title(self) -> str:
        return _("Review")

    def default_focus(self) -> tuple[str, ...]:
        return ("step-on",)

    def turn_page(self, step: int) -> None:
        self.screen.go(self.screen.step + step)

    def build(self, sketch: Sketch) -> None:
        screen = self.screen
        strip, rest = sketch.page.cut_top(sketch[Measure(36, 18, 28)], 4)
        dock, area = rest.cut_bottom(sketch[Measure(212, 108, 150)], 4)
        sketch.speak("title", strip, self.title, Role.HEADING)
        occasion = _("Review: step {step} of {steps}", step=self.screen.step, steps=self.screen.steps)
        draw_strip(sketch, strip, screen.view.table, occasion)
        four_colour = self.around.four_colour
        picture = draw_table(sketch, area, screen.view, screen.players, screen.nearest, REVIEW, four_colour)

        dock = dock.narrowed(1000)
        sketch.decor("review.panel", dock, Panel(theme.PANEL, theme.BRASS, 14))
        inner = dock.inset(16, 10) if sketch.shape is Shape.ROOMY else dock.inset(6, 5)
        buttons, words = inner.cut_bottom(sketch[Measure(94, TARGET, TARGET)], 3)
        self._words(sketch, words, picture)
        steps, others = self._buttons()
        if sketch.shape is Shape.NARROW:
            for row, line in zip((steps, others), buttons.rows(2, 6), strict=True):
                sketch.buttons(line, row, 14)
        else:
            sketch.buttons(buttons, steps + others, DETAIL_TEXT, Measure(4, 4, 8))
        draw_notice(sketch, self.around, area)
        draw_reason(sketch)

    def _words(self, sketch: Sketch, box: Box, picture: Picture) -> None:
        table = picture.view.table
        told = latest(table, picture.names)
        if table.outcome:
            told += " " + as_sentence(who_won(table, table.outcome, picture.names))
        comment, colour = self.screen.comment, _TONES[self.screen.tone]
        above, below = box.cut_top(box.h * 0.34)
        sketch.text("review.move", above, told, Measure(14, 14, 20), bold=True)
        sketch.text("review.comment", below, comment, DETAIL_TEXT, colour)
        step = _("Step {step}.", step=self.screen.step)
        sketch.speak("status", box, f"{step} {told} {comment}".strip(), Role.STATUS)

    def _buttons(self) -> tuple[list[Button], list[Button]]:
        last = self.screen.steps

        def stepper(id: str, label: str, icon: str, to: int, caption: str | None = "") -> Button:
            reason = _("There is no step that way.") if to == self.screen.step or not 0 <= to <= last else ""
            return Button(
                id,
                label,
                partial(self.screen.go, to),
                reason=reason,
                icon=icon,
                caption=caption,
                repeats=True,
            )

        steps = [
            stepper("step-first", _("First step"), "first", 0),
            stepper("step-back", _("Step back"), "back", self.screen.step - 1, _("Back")),
            stepper("step-on", _("Next step"), "next", self.screen.step + 1, _("Next"))._replace(
                kind="primary"
            ),
            stepper("step-last", _("Last step"), "last", last),
        ]
        return steps, [
            offered(offer, "bet" if offer.id == "retry" else "plain") for offer in self.screen.offers
        ]
