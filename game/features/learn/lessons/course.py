"""Every lesson, in the order in which they are offered."""

from collections.abc import Container, Iterator

from game.engine.variations import VARIATIONS
from game.features.learn.lessons import basics, playing_well
from game.features.learn.lessons.script import Lesson
from game.features.learn.lessons.variations import lesson_id, variation_lesson
from game.text.language import N_

GROUPS = {"basics": N_("The basics"), "well": N_("Playing well"), "variations": N_("Variations")}
_WRITTEN = (*basics.LESSONS, *playing_well.LESSONS)
LESSON_IDS = frozenset((*(lesson.id for lesson in _WRITTEN), *map(lesson_id, VARIATIONS.values())))


def lessons() -> Iterator[Lesson]:
    """A variation's lesson takes some milliseconds to make, so it waits until it is reached."""
    yield from _WRITTEN
    yield from map(variation_lesson, VARIATIONS.values())


def next_lesson(done: Container[str], group: str | None = None) -> Lesson | None:
    """The first that is not done."""
    return next((one for one in lessons() if one.id not in done and group in (None, one.group)), None)
