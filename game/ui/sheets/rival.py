"""A rival's portrait and style, over bars of what they have been seen to do."""

from collections import Counter
from typing import NamedTuple

from game.engine.cards import Hand
from game.text.language import N_, _, ngettext
from game.ui import theme
from game.ui.art import Meter, Portrait
from game.ui.box import Fixed
from game.ui.flow import Flow
from game.ui.measures import GAP, WIDE_GAP, Measure
from game.ui.nodes import Role
from game.ui.sheet import Sheet


class RivalScreen(NamedTuple):
    face: str
    title: str  # its name
    style: str
    habits: Counter[str]  # in how many deals of this sitting it did each thing
    last_shown: Hand | None
    stands_out: str  # what it does far more often than most players


_HABITS = {
    "blind": N_("Bet blind"),
    "raised": N_("Raised"),
    "asked": N_("Asked to compare"),
    "folded": N_("Folded"),
    "bluffed": N_("Caught bluffing"),
    "won": N_("Took the pot"),
}
_PORTRAIT, _STYLE_TEXT = Measure(96, 96, 128), Measure(18, 18, 22)
_ROW, _BAR, _COUNT = Measure(20, 20, 24), 8, Fixed(30)


class RivalSheet(Sheet[RivalScreen]):
    wide = False

    def body(self, flow: Flow) -> None:
        face, _name, style, habits, last_shown, stands_out = self.screen
        sketch, box = flow.block(_PORTRAIT)
        portrait, words = box.cut_left(box.h, WIDE_GAP)
        sketch.decor("portrait", portrait, Portrait(face))
        sketch.text("style", words, style, _STYLE_TEXT, bold=True, align=0, role=Role.TEXT)
        if last_shown:
            flow.cards("shown", sorted(last_shown, reverse=True), _("Last hand shown"))
        if stands_out:
            flow.heading(_("What stands out"))
            flow.paragraph(stands_out)
        if not (deals := habits["dealt"]):
            flow.paragraph(_("Finish a deal together, and what you saw is counted here."), theme.MUTED)
            return
        flow.heading(ngettext("In {count} deal with you", "In {count} deals with you", deals))
        sketch, box = flow.block(len(_HABITS) * sketch[_ROW])
        for (habit, title), row in zip(_HABITS.items(), box.rows(len(_HABITS)), strict=True):
            label, bar, count = row.columns((1, 1, _COUNT), GAP)
            sketch.speak(habit, row, f"{_(title)}: {habits[habit]}")
            sketch.text(f"{habit}.title", label, _(title), flow.size, align=0)
            sketch.decor(
                f"{habit}.bar", bar.centred(bar.w, _BAR), Meter(habits[habit] / deals, theme.MARIGOLD)
            )
            sketch.text(
                f"{habit}.count", count, str(habits[habit]), flow.size, theme.GOLD, bold=True, align=1
            )
