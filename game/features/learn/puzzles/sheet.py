"""The ways into the puzzles: the day's, a theme's, all in turn, and the drill."""

from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from game.engine.cards import cards
from game.features.learn.lessons.drill import start_drill
from game.features.learn.puzzles.activity import start_daily, start_puzzle
from game.features.learn.puzzles.model import LEVELS, THEMES, hand_of, puzzle_of
from game.features.learn.puzzles.strength import level_at, strength
from game.features.learn.scenes.puzzles import PuzzlesScreen, PuzzlesSheet, Row
from game.features.progress.mistakes import today
from game.play.stack import Overlay, opener
from game.text.language import _
from game.ui.screen import Intent, Offer

if TYPE_CHECKING:
    from game.shell.game import Game


def puzzles_note(game: "Game") -> str:
    return (
        _("Today’s is done. Try more")
        if game.progress.value.daily == today()
        else _("Today’s puzzle is waiting")
    )


class Puzzles(Overlay):
    scene = PuzzlesSheet
    pauses = True

    def screen(self) -> PuzzlesScreen:
        game, back = self.game, opener(Puzzles, self.game)
        daily = Row(
            Offer("daily", _("Puzzle of the day"), partial(start_daily, game, back)),
            hand_of(puzzle_of(date.fromordinal(today())).position().view),
            _("Done for today") if game.progress.value.daily == today() else _("The same for everyone"),
        )
        drill = Offer("drill", _("Which hand wins?"), partial(start_drill, game, back))
        return PuzzlesScreen(
            (daily, Row(drill, cards("Ad 2c 3h"), _("A quick, endless drill"))),
            theme_rows(game, back),
            Offer("mixed", _("Mixed puzzles"), partial(start_puzzle, game, None, back)),
        )


def theme_rows(game: "Game", back: Intent) -> tuple[Row, ...]:
    def row(name: str) -> Row:
        (score, tried, solved), theme = strength(game.progress.value, name), THEMES[name]
        offer = Offer(f"theme-{name}", _(theme.title), partial(start_puzzle, game, name, back))
        if not tried:
            return Row(offer, cards(theme.picture), _("Not tried yet"), 0)
        note = _(
            "{level}: {solved} of {tried} right",
            level=_(LEVELS[level_at(score)]),
            solved=solved,
            tried=tried,
        )
        return Row(offer, cards(theme.picture), note, score / 100)

    return tuple(map(row, THEMES))
