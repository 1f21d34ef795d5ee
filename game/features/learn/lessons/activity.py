"""A lesson: its deals in turn, and then the way on."""

from functools import partial

from game.features.learn import Needs
from game.features.learn.lessons.course import lessons, next_lesson
from game.features.learn.lessons.guided import Guided
from game.features.learn.lessons.script import Lesson, Step
from game.play.round import Round
from game.text.language import _
from game.ui.screen import Intent, Offer
from game.ui.table.screen import Band


def start_lesson(needs: Needs, id: str, back: Intent | None = None) -> None:
    """Starts the lesson with this id. "basics" stands for the first of those that is not done."""
    if id == "basics":
        id = (next_lesson(needs.progress.value.lessons, "basics") or next(lessons())).id
    LessonPlay(needs, next(lesson for lesson in lessons() if lesson.id == id), back).begin()


class LessonPlay(Guided):
    offers_lesson = False

    def __init__(self, needs: Needs, lesson: Lesson, back: Intent | None) -> None:
        super().__init__(needs, back)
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

    def ended(self, round: Round) -> None:
        self._note_if_done()

    def passed(self, step: Step) -> None:
        super().passed(step)
        self._note_if_done()

    def _note_if_done(self) -> None:
        if self._last_deal and self.finished:
            self.needs.progress.finish_lesson(self.lesson.id)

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
                "continue", _("Next lesson"), partial(start_lesson, self.needs, following[0].id, self.back)
            )
        if self.lesson.group == "basics" and self.needs.features.has("classic"):
            return Offer("continue", _("Play a Classic match"), self._to_classic)
        return Offer("continue", _("Done"), self.leave)

    def _next_deal(self) -> None:
        self.arrange(self.lesson.deals[self._number])
        self._number += 1
        self.come_to_table()

    def _to_classic(self) -> None:
        self.needs.stack.pop()
        self.needs.features.open("classic")
