"""The review's summary and its steps, each beside the table, and the list of rounds played."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.cards import Hand
from game.text.language import N_, _
from game.ui import theme
from game.ui.art import CardBack, CardFace, Panel
from game.ui.beside import BesideSheet, Position
from game.ui.flow import Flow
from game.ui.measures import GAP, NOTE_TEXT, SMALL_GAP, SMALLEST_TEXT, TARGET, Measure
from game.ui.screen import Offer
from game.ui.sheet import Sheet
from game.ui.sheets.entry import draw_entry
from game.ui.sketch import Button, offered


class Mark(NamedTuple):
    """One decision on the timeline."""

    step: int
    grade: str  # "good", "close" or "mistake"
    grade_name: str
    move: str


class Comment(NamedTuple):
    """What is said of one step."""

    headline: str
    words: str = ""
    grade: str = ""  # of the decision that is about to be made, if there is one
    tip: str = ""  # about a rival's habit


class SummaryScreen(NamedTuple):
    position: Position  # before the decision most worth another look, or else at the end
    seats: tuple[Offer, ...]  # whose play to judge, where there is a choice
    result: str
    play: str
    figures: tuple[tuple[str, str], ...]  # skill and luck, each with its title
    lesson: Comment | None
    marks: tuple[Mark, ...]
    go: Callable[[int], None]
    offers: tuple[Offer, ...]  # the last is the main one


class ReviewScreen(NamedTuple):
    position: Position
    step: int  # how many actions have been played
    steps: int
    go: Callable[[int], None]
    marks: tuple[Mark, ...]
    comment: Comment
    summary: Offer
    offers: tuple[Offer, ...]


class RoundsScreen(NamedTuple):
    rounds: tuple[tuple[Hand, Offer], ...]  # newest first: the winner's or the player's hand, and its review
    older: Offer | None
    note: str


_COLOURS = {"": theme.CREAM, "good": theme.MINT, "close": theme.GOLD, "mistake": theme.ROSE}
_MARK_LOOKS = {"good": ("bet", "check"), "close": ("raise", "less"), "mistake": ("fold", "close")}
_MARKS_ACROSS = 3
_FIGURE, _FIGURE_TEXT = Measure(56, 56, 74), Measure(18, 18, 24)


def _comment(flow: Flow, comment: Comment) -> None:
    flow.paragraph(comment.headline, _COLOURS[comment.grade])
    if comment.words:
        flow.paragraph(comment.words)
    if comment.tip:
        flow.paragraph(comment.tip, theme.MINT)


def _timeline(
    flow: Flow, marks: tuple[Mark, ...], go: Callable[[int], None], step: int | None = None
) -> None:
    """A button for each decision. The one at `step` is selected."""
    if marks:
        flow.heading(_("Your decisions"))
    for sketch, box, mark in flow.grid(marks, TARGET, _MARKS_ACROSS):
        (kind, icon), label = _MARK_LOOKS[mark.grade], f"{mark.move}: {mark.grade_name}"
        fits = sketch.text_width(mark.move, SMALLEST_TEXT, bold=True) <= box.w - GAP
        caption = mark.move if fits else mark.move.rstrip("0123456789 ")
        button = Button(
            f"decision{mark.step}", label, partial(go, mark.step), kind, icon=icon, caption=caption
        )
        here = None if step is None else mark.step == step
        sketch.button(box, button._replace(selected=here), Measure(SMALLEST_TEXT, SMALLEST_TEXT, 15))


class SummarySheet(BesideSheet[SummaryScreen]):
    heading = N_("Review")

    @property
    def lead(self) -> str:
        return self.screen.result

    def footer(self) -> list[Button]:
        return self.buttons("", *self.screen.offers)

    def body(self, flow: Flow) -> None:
        screen = self.screen
        if screen.seats:
            flow.buttons(list(map(offered, screen.seats)))
        if screen.play:
            flow.paragraph(screen.play)
        for sketch, box, (at, (title, figure)) in flow.grid(list(enumerate(screen.figures)), _FIGURE, 3):
            sketch.decor(f"figure{at}.panel", box, Panel(theme.NIGHT))
            sketch.speak(f"figure{at}", box, f"{title}: {figure}")
            above, below = box.inset(SMALL_GAP, 1).rows((4, 3))
            sketch.text(f"figure{at}.title", above, title, NOTE_TEXT, theme.MUTED)
            sketch.text(f"figure{at}.chips", below, figure, _FIGURE_TEXT, bold=True)
        if lesson := screen.lesson:
            _comment(flow, lesson)
        _timeline(flow, screen.marks, screen.go)


class ReviewScene(BesideSheet[ReviewScreen]):
    heading = N_("Review")

    @property
    def status(self) -> str:
        headline, words, _grade, tip = self.screen.comment
        step = _("Step {step}.", step=self.screen.step)
        return f"{step} {headline} {words} {tip}".strip()

    def default_focus(self) -> tuple[str, ...]:
        return ("step-on",)

    def turn_page(self, step: int) -> None:
        self._go(self.screen.step + step)

    def _go(self, step: int) -> None:
        self.scroll.move_to(0)
        self.screen.go(step)

    def tools(self) -> list[Button]:
        return [offered(self.screen.summary, "tool"), *super().tools()]

    def footer_rows(self) -> list[list[Button]]:
        offers = [offered(offer, "bet" if offer.id == "retry" else "plain") for offer in self.screen.offers]
        return [offers, self._steppers()]

    def body(self, flow: Flow) -> None:
        _comment(flow, self.screen.comment)
        _timeline(flow, self.screen.marks, self._go, self.screen.step)

    def _steppers(self) -> list[Button]:
        at, last = self.screen.step, self.screen.steps

        def stepper(
            id: str, label: str, icon: str, to: int, caption: str = "", kind: str = "plain"
        ) -> Button:
            reason = _("There is no step that way.") if to == at or not 0 <= to <= last else ""
            go = partial(self._go, to)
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
            draw_entry(flow, offer, faces or [CardBack()] * 3, _LISTED_WIDTH, _LISTED_HEIGHT)
        if self.screen.older:
            flow.button(offered(self.screen.older))
