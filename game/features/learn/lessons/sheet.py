"""Every lesson, in its group, with those that are done marked."""

from functools import partial

from game.features.learn import Needs
from game.features.learn.lessons.activity import start_lesson
from game.features.learn.lessons.course import GROUPS, lessons, next_lesson
from game.features.learn.lessons.script import Lesson
from game.features.learn.scenes.lessons import Entry, LessonsScreen, LessonsSheet
from game.play.stack import FeatureOverlay, opener
from game.text.language import _
from game.ui.screen import Intent, Offer


class Lessons(FeatureOverlay[Needs]):
    scene = LessonsSheet

    def screen(self) -> LessonsScreen:
        groups = (
            (_(heading), tuple(self._entry(lesson) for lesson in lessons() if lesson.group == group))
            for group, heading in GROUPS.items()
        )
        return LessonsScreen(tuple(groups), go_on(self.needs))

    def _entry(self, lesson: Lesson) -> Entry:
        offer = Offer(f"lesson-{lesson.id}", _(lesson.title), _starter(self.needs, lesson))
        return Entry(offer, lesson.picture, lesson.id in self.needs.progress.value.lessons)


def go_on(needs: Needs) -> Offer | None:
    """The first lesson that is not done."""
    done = needs.progress.value.lessons
    if lesson := next_lesson(done):
        return Offer("go-on", _("Next lesson") if done else _("Start the basics"), _starter(needs, lesson))
    return None


def _starter(needs: Needs, lesson: Lesson) -> Intent:
    return partial(start_lesson, needs, lesson.id, opener(Lessons, needs))
