"""Every lesson, in its group, with those that are done marked."""

from functools import partial
from typing import TYPE_CHECKING

from game.learn.lessons import lessons, next_lesson
from game.learn.script import Lesson
from game.session.activities.learn_lesson import start_lesson
from game.session.overlays import Overlay, opener
from game.session.screens import Intent, Offer
from game.session.screens.learn import Entry, LessonsScreen
from game.text.language import N_, _

if TYPE_CHECKING:
    from game.session.game import Game

_GROUPS = {"basics": N_("The basics"), "well": N_("Playing well"), "variations": N_("Variations")}


class Lessons(Overlay):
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
