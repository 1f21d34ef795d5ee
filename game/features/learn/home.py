"""Learn's home, and its Progress sheet: what is done, what mistakes cost, and what to practise next."""

from collections.abc import Sequence
from functools import partial

from game.engine.cards import cards
from game.features.learn import Needs
from game.features.learn.chart import Chart
from game.features.learn.lessons.activity import start_lesson
from game.features.learn.lessons.course import GROUPS, LESSON_IDS, lessons, next_lesson
from game.features.learn.lessons.script import Lesson
from game.features.learn.lessons.sheet import Lessons, go_on
from game.features.learn.mistakes.activity import start_mistake
from game.features.learn.mistakes.outdated import forget_outdated
from game.features.learn.mistakes.sheet import Mistakes, mistakes_note
from game.features.learn.puzzles.activity import start_puzzle
from game.features.learn.puzzles.model import THEMES
from game.features.learn.puzzles.sheet import Puzzles, puzzles_note, theme_rows
from game.features.learn.puzzles.strength import strength, usual_themes
from game.features.learn.scenes.lessons import Entry, LearnScreen, LearnSheet
from game.features.learn.scenes.puzzles import Lamps, Losses, ProgressScreen, ProgressSheet, Row
from game.features.progress.mistakes import due
from game.features.progress.model import Progress
from game.play.stack import FeatureOverlay, opener
from game.play.today import today
from game.text.language import _, ngettext
from game.ui.screen import Intent, Offer


def open_learn(needs: Needs) -> None:
    needs.stack.close_all()
    Learn(needs).open()
    forget_outdated(needs)


class Learn(FeatureOverlay[Needs]):
    scene = LearnSheet
    dated = True

    def screen(self) -> LearnScreen:
        needs, ids = self.needs, LESSON_IDS
        done = len(ids & set(needs.progress.value.lessons))
        count = _("{done} of {lessons} done", done=done, lessons=len(ids)) if done else _("New? Start here")
        parts = (
            ("lessons", _("Lessons"), Lessons, count, "As Ah Ac"),
            ("chart", _("Which hands to play"), Chart, _("A chart, for 2 to 10 players"), "8s 8d 4c"),
            ("puzzles", _("Puzzles"), Puzzles, puzzles_note(needs), "?? Kh ??"),
            ("mistakes", _("My mistakes"), Mistakes, mistakes_note(needs), "7c 4d 2h"),
            ("progress", _("Progress"), ProgressOverlay, progress_note(needs), "diya " * 3),
        )
        entries = (
            Entry(Offer(id, name, opener(kind, needs), note), picture)
            for id, name, kind, note, picture in parts
        )
        return LearnScreen(tuple(entries), go_on(needs))


_KNOWS_THE_BASICS = 10  # puzzles solved
_MOST_BARS = 10
_BAR_SIZES = (1, 5, 10, 25, 50, 100)  # deals
_FEWEST_TO_COMPARE = 20  # deals


def progress_note(needs: Needs) -> str:
    solved = _solved(needs.progress.value)
    return (
        ngettext("{count} puzzle solved", "{count} puzzles solved", solved)
        if solved
        else _("What to practise next")
    )


def _solved(progress: Progress) -> int:
    return sum(strength(progress, theme).solved for theme in THEMES)


class ProgressOverlay(FeatureOverlay[Needs]):
    scene = ProgressSheet
    dated = True

    def screen(self) -> ProgressScreen:
        needs, progress, back = self.needs, self.needs.progress.value, opener(ProgressOverlay, self.needs)
        advice = _next(needs, back)
        lamps = (
            Lamps(
                _(title),
                tuple(lesson.id in progress.lessons for lesson in lessons() if lesson.group == group),
            )
            for group, title in GROUPS.items()
        )
        return ProgressScreen(
            advice,
            tuple(lamps),
            theme_rows(needs, back),
            _losses(progress),
            None if progress.keep_mistakes else Offer("mistakes", _("My mistakes"), opener(Mistakes, needs)),
            _storage_note(needs),
            (Offer("transfer", _("Export or import"), partial(needs.features.open, "transfer")),),
            Offer("practise", _("Practise this next"), advice.offer.intent),
        )


def _storage_note(needs: Needs) -> str:
    if needs.host.keeps_files:
        note = _("Kept on this device only. Export it to take it to another.")
    else:
        note = _("Nothing is saved here. Export your progress before you leave.")
    if odd := len(needs.progress.value.aside):
        note += " " + ngettext(
            "{count} item could not be read, and is kept aside.",
            "{count} items could not be read, and are kept aside.",
            odd,
        )
    return note


def _next(needs: Needs, back: Intent) -> Row:
    progress = needs.progress.value

    def row(title: str, why: str, picture: str, start: Intent) -> Row:
        return Row(Offer("advice", title, start), cards(picture), why)

    def learn(lesson: Lesson, picture: str) -> Row:
        start = partial(start_lesson, needs, lesson.id, back)
        return row(_(lesson.title), _("Your next lesson"), picture, start)

    if _solved(progress) < _KNOWS_THE_BASICS and (basic := next_lesson(progress.lessons, "basics")):
        return learn(basic, "As Ah Ac")
    if waiting := len(due(progress, today())):
        why = ngettext("Next: {count} mistake of your own", "Next: {count} mistakes of your own", waiting)
        return row(_("My mistakes"), why, "7c 4d 2h", partial(start_mistake, needs, back))
    name = min(usual_themes(progress), key=lambda theme: strength(progress, theme).score)
    (_score, tried, solved), theme = strength(progress, name), THEMES[name]
    if 2 * solved <= tried and theme.lesson not in progress.lessons:
        return learn(next(lesson for lesson in lessons() if lesson.id == theme.lesson), theme.picture)
    why = _("Next: the puzzles you find hardest") if tried else _("Next: a new kind of puzzle")
    return row(_(theme.title), why, theme.picture, partial(start_puzzle, needs, name, back))


def _losses(progress: Progress) -> Losses:
    losses = progress.losses
    if not losses:
        off = _("Turn on My mistakes to see what they cost you, apart from luck.")
        return Losses(
            (), 0, _("Play some deals against bots to begin this chart.") if progress.keep_mistakes else off
        )
    size = next(size for size in _BAR_SIZES if size * _MOST_BARS >= len(losses))
    bars = tuple(_chips_a_deal(losses[at : at + size]) for at in range(0, len(losses), size))
    half = len(losses) // 2
    if len(losses) < _FEWEST_TO_COMPARE:
        words = _(
            "Mistakes have cost you {chips} chips a deal, apart from luck.",
            chips=round(_chips_a_deal(losses), 1),
        )
    else:
        words = _(
            "Your last {count} deals: {now} chips a deal. Before that: {before}. Luck is left out.",
            count=half,
            now=round(_chips_a_deal(losses[-half:]), 1),
            before=round(_chips_a_deal(losses[:-half]), 1),
        )
    return Losses(bars, size, words)


def _chips_a_deal(losses: Sequence[int]) -> float:
    """The mean loss, at a boot of 1."""
    return sum(losses) / len(losses) / 10
