"""The ways into the puzzles: the day's, a theme's, all in turn, and the drill."""

from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from game.engine.cards import cards
from game.learn.puzzles import LEVELS, THEMES, hand_of, puzzle_of
from game.session.activities.learn_drill import start_drill
from game.session.activities.learn_puzzle import start_daily, start_puzzle
from game.session.learn_strength import level_at, strength
from game.session.overlays import Overlay, opener
from game.session.progress_mistakes import today
from game.session.screens import Intent, Offer
from game.session.screens.learn_puzzles import PuzzlesScreen, Row
from game.text.language import _

if TYPE_CHECKING:
    from game.session.game import Game


def summary(game: "Game") -> str:
    return (
        _("Today’s is done. Try more")
        if game.progress.value.daily == today()
        else _("Today’s puzzle is waiting")
    )


class Puzzles(Overlay):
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
