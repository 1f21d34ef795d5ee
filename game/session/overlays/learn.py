"""Learn's home: its four parts, and the next lesson."""

from game.learn.lessons import lessons
from game.session.overlays import Overlay, learn_mistakes, learn_progress, learn_puzzles, opener
from game.session.overlays.learn_lessons import Lessons, go_on
from game.session.screens import Offer
from game.session.screens.learn import Entry, LearnScreen
from game.text.language import _


class Learn(Overlay):
    pauses = True

    def screen(self) -> LearnScreen:
        game, ids = self.game, {lesson.id for lesson in lessons()}
        done = len(ids & set(game.progress.value.lessons))
        count = _("{done} of {lessons} done", done=done, lessons=len(ids)) if done else _("New? Start here")
        parts = (
            ("lessons", _("Lessons"), Lessons, count, "As Ah Ac"),
            ("puzzles", _("Puzzles"), learn_puzzles.Puzzles, learn_puzzles.summary(game), "?? Kh ??"),
            ("mistakes", _("My mistakes"), learn_mistakes.Mistakes, learn_mistakes.summary(game), "7c 4d 2h"),
            (
                "progress",
                _("Progress"),
                learn_progress.ProgressOverlay,
                learn_progress.summary(game),
                "diya " * 3,
            ),
        )
        entries = (
            Entry(Offer(id, name, opener(kind, game), note), picture)
            for id, name, kind, note, picture in parts
        )
        return LearnScreen(tuple(entries), go_on(game))
