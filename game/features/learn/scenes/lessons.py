"""Learn's home, and its list of lessons."""

from typing import NamedTuple

from game.text.language import N_, _
from game.ui import theme
from game.ui.art import Diya, Panel
from game.ui.box import Box
from game.ui.flow import Flow
from game.ui.measures import DETAIL_TEXT, GAP, SMALL_GAP, TINY_GAP, TITLE_TEXT, WIDE_GAP, Measure
from game.ui.screen import Offer
from game.ui.sheet import Sheet
from game.ui.sheets.entry import pictures_of
from game.ui.sketch import Button, Sketch, offered


class Entry(NamedTuple):
    offer: Offer  # its `short` is a line about it
    picture: str  # as a lesson's
    done: bool = False


class LearnScreen(NamedTuple):
    parts: tuple[Entry, ...]
    go_on: Offer | None  # the next lesson


class LessonsScreen(NamedTuple):
    groups: tuple[tuple[str, tuple[Entry, ...]], ...]  # each under its heading
    go_on: Offer | None


_PART_HEIGHT, _PART_PICTURE = Measure(84, 76, 92), Measure(104, 96, 140)
_PICTURE_HEIGHT = Measure(54, 54, 64)
_LESSON_HEIGHT, _LESSON_PICTURE, _CAPTION = Measure(94, 94, 112), Measure(44, 44, 56), Measure(13, 13, 15)
_LESSONS_ACROSS = 3
_LAMP = Measure(28, 28, 34)


class LearnSheet(Sheet[LearnScreen]):
    heading = N_("Learn")
    wide = False

    def body(self, flow: Flow) -> None:
        for offer, picture, _done in self.screen.parts:
            sketch, box = flow.block(_PART_HEIGHT)
            sketch.button(box, offered(offer)._replace(label=f"{offer.label}. {offer.short}", caption=""))
            left, words = box.inset(WIDE_GAP, GAP).cut_left(sketch[_PART_PICTURE], WIDE_GAP)
            row = left.centred(left.w, sketch[_PICTURE_HEIGHT])
            sketch.pictures(offer.id, row, pictures_of(picture, self.around.four_colour))
            name, note = words.rows(2)
            sketch.text(f"{offer.id}.name", name, offer.label, TITLE_TEXT, bold=True, align=0)
            sketch.text(f"{offer.id}.note", note, offer.short or "", DETAIL_TEXT, theme.MUTED, align=0)

    def footer(self) -> list[Button]:
        return self.buttons(_("Close"), self.screen.go_on)


class LessonsSheet(Sheet[LessonsScreen]):
    heading = N_("Lessons")

    def body(self, flow: Flow) -> None:
        for heading, entries in self.screen.groups:
            flow.heading(heading)
            for sketch, box, entry in flow.grid(entries, _LESSON_HEIGHT, _LESSONS_ACROSS):
                self._tile(sketch, box, entry)

    def _tile(self, sketch: Sketch, box: Box, entry: Entry) -> None:
        """Its pictures are of one height, however long the title."""
        id, title = entry.offer.id, entry.offer.label
        label = _("{lesson}: done", lesson=title) if entry.done else title
        sketch.button(
            box, offered(entry.offer, "bet" if entry.done else "plain")._replace(label=label, caption="")
        )
        above, below = box.inset(SMALL_GAP, GAP).cut_top(sketch[_LESSON_PICTURE], TINY_GAP)
        sketch.pictures(id, above, pictures_of(entry.picture, self.around.four_colour))
        sketch.text(f"{id}.caption", below, title, _CAPTION, theme.WHITE, bold=True)
        if entry.done:
            badge = Box(box.right - sketch[_LAMP], box.y, sketch[_LAMP], sketch[_LAMP])
            sketch.decor(f"{id}.badge", badge, Panel(theme.NIGHT, theme.GOLD, badge.w / 2))
            sketch.decor(f"{id}.done", badge.inset(TINY_GAP), Diya())

    def footer(self) -> list[Button]:
        return self.buttons(_("Back"), self.screen.go_on)
