"""A lesson: its deals in turn, and then the way on."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.features.learn.lessons.course import lessons, next_lesson
from game.features.learn.lessons.guided import Guided
from game.features.learn.lessons.script import Lesson, Step
from game.play.round import Round
from game.play.runner import Listener
from game.text.language import _
from game.ui.screen import Intent, Offer
from game.ui.table.screen import Band

if TYPE_CHECKING:
    from game.shell.game import Game


def start_lesson(game: "Game", id: str, back: Intent | None = None) -> None:
    """A lesson's id, or "basics" for the first of those that is not done."""
    if id == "basics":
        id = (next_lesson(game.progress.value.lessons, "basics") or lessons()[0]).id
    LessonPlay(game, next(lesson for lesson in lessons() if lesson.id == id), back).begin()


class LessonPlay(Guided, Listener):
    def __init__(self, game: "Game", lesson: Lesson, back: Intent | None) -> None:
        super().__init__(game, back)
        self.lesson, self._number = lesson, 1
        self.arrange(lesson.deals[0])

    @property
    def _last_deal(self) -> bool:
        return self._number == len(self.lesson.deals)

    def heading(self) -> str:
        return _(self.lesson.title)

    def occasion(self) -> str:
        if len(self.lesson.deals) == 1 or self.lesson.group == "variations":  # its reminder needs the room
            return _("Arranged deal")
        return _("Arranged deal {number} of {deals}", number=self._number, deals=len(self.lesson.deals))

    def listeners(self) -> Sequence[Listener]:
        return (self,)

    def ended(self, round: Round) -> None:
        self._note_if_done()

    def passed(self, step: Step) -> None:
        super().passed(step)
        self._note_if_done()

    def _note_if_done(self) -> None:
        if self._last_deal and self.finished:
            self.game.progress.finish_lesson(self.lesson.id)

    def closing(self) -> Band:
        band = super().closing()
        return band._replace(lead=_("Lesson done")) if self._last_deal else band

    def what_next(self) -> Offer:
        if not self._last_deal:
            return Offer("continue", _("Next"), self._next_deal)
        group = [lesson for lesson in lessons() if lesson.group == self.lesson.group]
        following = group[group.index(self.lesson) + 1 :]
        if following and self.lesson.group != "variations":
            return Offer(
                "continue", _("Next lesson"), partial(start_lesson, self.game, following[0].id, self.back)
            )
        if self.lesson.group == "basics":
            return Offer("continue", _("Play a Classic match"), self._to_classic)
        return Offer("continue", _("Done"), self.leave)

    def _next_deal(self) -> None:
        self.arrange(self.lesson.deals[self._number])
        self._number += 1
        self.come_to_table()

    def _to_classic(self) -> None:
        from game.features.match.setup import MatchSetup

        self.game.pop()
        self.game.open(MatchSetup(self.game))
