"""The rounds played since the game opened."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.cards import Hand
from game.engine.view import View
from game.text.language import N_, _
from game.text.players import Players
from game.ui import theme
from game.ui.art import CardFace, Panel
from game.ui.box import Box, Fixed
from game.ui.flow import Flow
from game.ui.measures import (
    BODY_TEXT,
    DETAIL_TEXT,
    GAP,
    PANEL_RADIUS,
    SMALL_GAP,
    SMALLEST_TEXT,
    TARGET,
    WIDE_GAP,
    Measure,
    Shape,
)
from game.ui.nodes import Role
from game.ui.notice import draw_notice, draw_reason
from game.ui.scene import Scene
from game.ui.screen import Offer
from game.ui.sheet import Sheet
from game.ui.sheets.entry import draw_entry
from game.ui.sketch import Button, Sketch, offered
from game.ui.table.picture import draw_strip, draw_table
from game.ui.table.seats import REVIEW


class Mark(NamedTuple):
    """One decision on the timeline."""

    step: int
    grade: str  # "good", "close" or "mistake"
    grade_name: str
    move: str


class WorstMove(NamedTuple):
    """The decision most worth another look."""

    grade: str
    verdict: str
    advice: str


class SummaryScreen(NamedTuple):
    seats: tuple[Offer, ...]  # whose play to judge, where there is a choice
    hand: Hand | None
    result: str
    play: str
    figures: tuple[tuple[str, str], ...]  # skill and luck, each with its title
    lesson: WorstMove | None
    marks: tuple[Mark, ...]
    go: Callable[[int], None]
    offers: tuple[Offer, ...]  # the last is the main one


class ReviewScreen(NamedTuple):
    view: View
    players: Players
    nearest: int
    room: str
    step: int  # how many actions have been played
    steps: int
    go: Callable[[int], None]
    marks: tuple[Mark, ...]
    headline: str
    grade: str  # of the decision that is about to be made, if there is one
    comment: str
    ways_out: tuple[Offer, ...]
    offers: tuple[Offer, ...]


class RoundsScreen(NamedTuple):
    rounds: tuple[tuple[Hand, Offer], ...]  # newest first: the winner's or the player's hand, and its review
    older: Offer | None
    note: str


_COLOURS = {"": theme.CREAM, "good": theme.MINT, "close": theme.GOLD, "mistake": theme.ROSE}
_MARK_LOOKS = {"good": ("bet", "check"), "close": ("raise", "less"), "mistake": ("fold", "close")}
_MARK_WIDTH = Measure(74, 74, 120)

_RESULT, _RESULT_TEXT, _HAND_WIDTH = Measure(58, 50, 72), Measure(26, 24, 32), Measure(130, 116, 164)
_FIGURE, _FIGURE_TEXT = Measure(62, 60, 70), Measure(20, 20, 24)

_STRIP = Measure(34, 16, 26)
_DOCK, _DOCK_WIDTH = Measure(196, 110, 150), 1000
_PADDING_X, _PADDING_Y = Measure(6, 6, 16), Measure(5, 4, 10)
_HEADLINE, _HEADLINE_TEXT = Measure(38, 19, 30), Measure(14, 14, 20)
_WAYS_OUT = Measure(128, 170, 230)


def _mark(sketch: Sketch, box: Box, mark: Mark, go: Callable[[int], None], here: bool | None = None) -> None:
    kind, icon = _MARK_LOOKS[mark.grade]
    label = f"{mark.move}: {mark.grade_name}"
    fits = sketch.text_width(mark.move, SMALLEST_TEXT, bold=True) <= box.w - GAP
    caption = mark.move if fits else mark.move.rstrip("0123456789 ")
    button = Button(f"decision{mark.step}", label, partial(go, mark.step), kind, icon=icon, caption=caption)
    sketch.button(box, button._replace(selected=here), Measure(SMALLEST_TEXT, SMALLEST_TEXT, 15))


class SummarySheet(Sheet[SummaryScreen]):
    heading = N_("Review")
    wide = False

    def footer(self) -> list[Button]:
        return self.buttons("", *self.screen.offers)

    def body(self, flow: Flow) -> None:
        screen = self.screen
        if screen.seats:
            flow.buttons(list(map(offered, screen.seats)))
        self._result(*flow.block(_RESULT))
        if screen.play:
            flow.paragraph(screen.play)
        for sketch, box, (at, (title, figure)) in flow.grid(list(enumerate(screen.figures)), _FIGURE, 3):
            sketch.decor(f"figure{at}.panel", box, Panel(theme.NIGHT))
            sketch.speak(f"figure{at}", box, f"{title}: {figure}")
            above, below = box.inset(SMALL_GAP).rows((4, 3))
            sketch.text(f"figure{at}.title", above, title, DETAIL_TEXT, theme.MUTED)
            sketch.text(f"figure{at}.chips", below, figure, _FIGURE_TEXT, bold=True)
        if lesson := screen.lesson:
            flow.heading(_("Worth another look"))
            flow.paragraph(lesson.verdict, _COLOURS[lesson.grade])
            flow.paragraph(lesson.advice)
        if screen.marks:
            flow.heading(_("Your decisions"))
            for sketch, box, mark in flow.grid(screen.marks, TARGET, 4):
                _mark(sketch, box, mark, screen.go)

    def _result(self, sketch: Sketch, box: Box) -> None:
        if hand := self.screen.hand:
            place, box = box.cut_left(sketch[_HAND_WIDTH], WIDE_GAP)
            sketch.pictures(
                "hand", place, [CardFace(card, self.around.four_colour, jumbo=True) for card in hand]
            )
        sketch.text("result", box, self.screen.result, _RESULT_TEXT, bold=True, align=0, role=Role.TEXT)


class ReviewScene(Scene[ReviewScreen]):
    heading = N_("Review")
    covers = True

    def default_focus(self) -> tuple[str, ...]:
        return ("step-on",)

    def turn_page(self, step: int) -> None:
        self.screen.go(self.screen.step + step)

    def build(self, sketch: Sketch) -> None:
        screen = self.screen
        parts = (Fixed(TARGET), Fixed(sketch[_STRIP]), 1, Fixed(sketch[_DOCK]))
        top, strip, area, dock = sketch.page.rows(parts, SMALL_GAP / 2)
        sketch.speak("title", strip, self.title, Role.HEADING)
        occasion = _("Review: step {step} of {steps}", step=screen.step, steps=screen.steps)
        draw_strip(sketch, strip, screen.view.table, occasion)
        look = self.around.look.in_room(screen.room)
        draw_table(sketch, area, screen.view, screen.players, screen.nearest, REVIEW, look)
        self._dock(sketch, dock.narrowed(_DOCK_WIDTH))
        timeline, ways_out = top.columns((1, Fixed(sketch[_WAYS_OUT])), GAP)
        self._timeline(sketch, timeline)
        summary, close = (offered(offer, "tool") for offer in screen.ways_out)
        if sketch.shape is Shape.NARROW:
            close = close._replace(icon="close", caption="")
        sketch.buttons(ways_out, [summary, close], BODY_TEXT, SMALL_GAP)
        draw_notice(sketch, self.around, area)
        draw_reason(sketch)

    def _timeline(self, sketch: Sketch, box: Box) -> None:
        """Draws as many decisions as fit, round the step on show."""
        screen, room = self.screen, max(1, int((box.w + SMALL_GAP) // (sketch[_MARK_WIDTH] - SMALL_GAP)))
        passed = sum(mark.step < screen.step for mark in screen.marks)
        first = max(0, min(passed - room // 2, len(screen.marks) - room))
        for place, mark in zip(box.columns(room, SMALL_GAP), screen.marks[first:], strict=False):
            _mark(sketch, place, mark, screen.go, mark.step == screen.step)

    def _dock(self, sketch: Sketch, box: Box) -> None:
        screen, narrow = self.screen, sketch.shape is Shape.NARROW
        sketch.decor("review.panel", box, Panel(theme.PANEL, theme.BRASS, PANEL_RADIUS))
        inner = box.inset(sketch[_PADDING_X], sketch[_PADDING_Y])
        buttons, words = inner.cut_bottom(2 * TARGET + GAP if narrow else TARGET, SMALL_GAP)
        above, below = words.cut_top(sketch[_HEADLINE])
        sketch.text("review.move", above, screen.headline, _HEADLINE_TEXT, _COLOURS[screen.grade], bold=True)
        sketch.text("review.comment", below, screen.comment, DETAIL_TEXT)
        step = _("Step {step}.", step=screen.step)
        sketch.speak("status", words, f"{step} {screen.headline} {screen.comment}".strip(), Role.STATUS)
        others = [offered(offer, "bet" if offer.id == "retry" else "plain") for offer in screen.offers]
        rows = [self._steppers(), others] if narrow else [self._steppers() + others]
        for row, line in zip(rows, buttons.rows(len(rows), GAP), strict=True):
            sketch.buttons(line, row, BODY_TEXT)

    def _steppers(self) -> list[Button]:
        at, last = self.screen.step, self.screen.steps

        def stepper(
            id: str, label: str, icon: str, to: int, caption: str = "", kind: str = "plain"
        ) -> Button:
            reason = _("There is no step that way.") if to == at or not 0 <= to <= last else ""
            go = partial(self.screen.go, to)
            return Button(id, label, go, kind, reason=reason, icon=icon, caption=caption, repeats=True)

        return [
            stepper("step-first", _("First step"), "first", 0),
            stepper("step-back", _("Step back"), "back", at - 1, _("Back")),
            stepper("step-on", _("Next step"), "next", at + 1, _("Next"), "primary"),
            stepper("step-last", _("Last step"), "last", last),
        ]


_LISTED_WIDTH, _LISTED_HEIGHT = 96, 43


class RoundsSheet(Sheet[RoundsScreen]):
    heading = N_("Rounds played")
    wide = False

    def body(self, flow: Flow) -> None:
        flow.paragraph(self.screen.note, theme.MUTED)
        for hand, offer in self.screen.rounds:
            faces = [CardFace(card, self.around.four_colour, jumbo=True) for card in hand]
            draw_entry(flow, offer, faces, _LISTED_WIDTH, _LISTED_HEIGHT)
        if self.screen.older:
            flow.button(offered(self.screen.older))
