"""Learn's home: its four parts, and the next lesson."""

from game.features.learn.lessons.course import lessons
from game.features.learn.lessons.sheet import Lessons, go_on
from game.features.learn.mistakes.sheet import Mistakes, mistakes_note
from game.features.learn.progress import ProgressOverlay, progress_note
from game.features.learn.puzzles.sheet import Puzzles, puzzles_note
from game.features.learn.scenes.lessons import Entry, LearnScreen, LearnSheet
from game.play.stack import Overlay, opener
from game.text.language import _
from game.ui.screen import Offer


class Learn(Overlay):
    scene = LearnSheet
    pauses = True

    def screen(self) -> LearnScreen:
        game, ids = self.game, {lesson.id for lesson in lessons()}
        done = len(ids & set(game.progress.value.lessons))
        count = _("{done} of {lessons} done", done=done, lessons=len(ids)) if done else _("New? Start here")
        parts = (
            ("lessons", _("Lessons"), Lessons, count, "As Ah Ac"),
            ("puzzles", _("Puzzles"), Puzzles, puzzles_note(game), "?? Kh ??"),
            ("mistakes", _("My mistakes"), Mistakes, mistakes_note(game), "7c 4d 2h"),
            (
                "progress",
                _("Progress"),
                ProgressOverlay,
                progress_note(game),
                "diya " * 3,
            ),
        )
        entries = (
            Entry(Offer(id, name, opener(kind, game), note), picture)
            for id, name, kind, note, picture in parts
        )
        return LearnScreen(tuple(entries), go_on(game))
