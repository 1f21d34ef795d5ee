"""Every lesson, in its group, with those that are done marked."""

from functools import partial
from typing import TYPE_CHECKING

from game.features.learn.lessons.activity import start_lesson
from game.features.learn.lessons.course import lessons, next_lesson
from game.features.learn.lessons.script import Lesson
from game.features.learn.scenes.lessons import Entry, LessonsScreen, LessonsSheet
from game.play.stack import Overlay, opener
from game.text.language import N_, _
from game.ui.screen import Intent, Offer

if TYPE_CHECKING:
    from game.shell.game import Game

_GROUPS = {"basics": N_("The basics"), "well": N_("Playing well"), "variations": N_("Variations")}


class Lessons(Overlay):
    scene = LessonsSheet
    pauses = True

    def screen(self) -> LessonsScreen:
        groups = (
            (_(heading), tuple(self._entry(lesson) for lesson in lessons() if lesson.group == group))
            for group, heading in _GROUPS.items()
        )
        return LessonsScreen(tuple(groups), go_on(self.game))

    def _entry(self, lesson: Lesson) -> Entry:
        offer = Offer(f"lesson-{lesson.id}", _(lesson.title), _starter(self.game, lesson))
        return Entry(offer, lesson.picture, lesson.id in self.game.progress.value.lessons)


def go_on(game: "Game") -> Offer | None:
    """The first lesson that is not done."""
    done = game.progress.value.lessons
    if lesson := next_lesson(done):
        return Offer("go-on", _("Next lesson") if done else _("Start the basics"), _starter(game, lesson))
    return None


def _starter(game: "Game", lesson: Lesson) -> Intent:
    return partial(start_lesson, game, lesson.id, opener(Lessons, game))
