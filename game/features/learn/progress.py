"""Progress: what is done, how strong the player is, what mistakes cost, and the one thing to practise next."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.engine.cards import cards
from game.features.learn.lessons.activity import start_lesson
from game.features.learn.lessons.course import lessons, next_lesson
from game.features.learn.lessons.script import Lesson
from game.features.learn.mistakes.sheet import Mistakes
from game.features.learn.puzzles.activity import start_mistake, start_puzzle
from game.features.learn.puzzles.model import THEMES
from game.features.learn.puzzles.sheet import theme_rows
from game.features.learn.puzzles.strength import strength, usual_themes
from game.features.learn.scenes.puzzles import Lamps, Losses, ProgressScreen, ProgressSheet, Row
from game.features.progress import transfer
from game.features.progress.mistakes import due, today
from game.features.progress.model import Progress
from game.play.stack import Overlay, opener
from game.text.language import N_, _, ngettext
from game.ui.screen import Intent, Offer

if TYPE_CHECKING:
    from game.shell.game import Game

_GROUPS = {"basics": N_("The basics"), "well": N_("Playing well"), "variations": N_("Variations")}
_KNOWS_THE_BASICS = 10  # puzzles solved
_MOST_BARS = 10
_BAR_SIZES = (1, 5, 10, 25, 50, 100)  # deals
_FEWEST_TO_COMPARE = 20  # deals


def progress_note(game: "Game") -> str:
    solved = _solved(game.progress.value)
    return (
        ngettext("{count} puzzle solved", "{count} puzzles solved", solved)
        if solved
        else _("What to practise next")
    )


def _solved(progress: Progress) -> int:
    return sum(strength(progress, theme).solved for theme in THEMES)


class ProgressOverlay(Overlay):
    scene = ProgressSheet
    pauses = True

    def screen(self) -> ProgressScreen:
        game, progress, back = self.game, self.game.progress.value, opener(ProgressOverlay, self.game)
        advice = _next(game, back)
        lamps = (
            Lamps(
                _(title),
                tuple(lesson.id in progress.lessons for lesson in lessons() if lesson.group == group),
            )
            for group, title in _GROUPS.items()
        )
        return ProgressScreen(
            advice,
            tuple(lamps),
            theme_rows(game, back),
            _losses(progress),
            None if progress.keep_mistakes else Offer("mistakes", _("My mistakes"), opener(Mistakes, game)),
            _("Kept on this device only. Export it to take it to another.")
            if game.host.keeps_files
            else _("Nothing is saved here. Export your progress before you leave."),
            (
                Offer("export", _("Export"), partial(transfer.export, game)),
                Offer("import", _("Import"), partial(transfer.choose, game)),
            ),
            Offer("practise", _("Practise this next"), advice.offer.intent),
        )


def _next(game: "Game", back: Intent) -> Row:
    progress = game.progress.value

    def row(title: str, why: str, picture: str, start: Intent) -> Row:
        return Row(Offer("advice", title, start), cards(picture), why)

    def learn(lesson: Lesson, picture: str) -> Row:
        start = partial(start_lesson, game, lesson.id, back)
        return row(_(lesson.title), _("Your next lesson"), picture, start)

    if _solved(progress) < _KNOWS_THE_BASICS and (basic := next_lesson(progress.lessons, "basics")):
        return learn(basic, "As Ah Ac")
    if waiting := len(due(progress, today())):
        why = ngettext("Next: {count} mistake of your own", "Next: {count} mistakes of your own", waiting)
        return row(_("My mistakes"), why, "7c 4d 2h", partial(start_mistake, game, back))
    name = min(usual_themes(progress), key=lambda theme: strength(progress, theme).score)
    (_score, tried, solved), theme = strength(progress, name), THEMES[name]
    if 2 * solved <= tried and theme.lesson not in progress.lessons:
        return learn(next(lesson for lesson in lessons() if lesson.id == theme.lesson), theme.picture)
    why = _("Next: your weakest theme") if tried else _("Next: a new theme")
    return row(_(theme.title), why, theme.picture, partial(start_puzzle, game, name, back))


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
    """At a boot of 1."""
    return sum(losses) / len(losses) / 10
