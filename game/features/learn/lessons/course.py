"""Every lesson, in the order in which they are offered."""

from collections.abc import Container

from game.engine.variations import VARIATIONS
from game.features.learn.lessons import basics, playing_well
from game.features.learn.lessons.script import Lesson
from game.features.learn.lessons.variations import variation_lesson
from game.text.language import N_

GROUPS = {"basics": N_("The basics"), "well": N_("Playing well"), "variations": N_("Variations")}


def lessons() -> list[Lesson]:
    return [*basics.LESSONS, *playing_well.LESSONS, *map(variation_lesson, VARIATIONS.values())]


def next_lesson(done: Container[str], group: str | None = None) -> Lesson | None:
    """The first that is not done."""
    return next((one for one in lessons() if one.id not in done and group in (None, one.group)), None)
