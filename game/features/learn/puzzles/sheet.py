"""The ways into the puzzles: the day's, a theme's, all in turn, and the drill."""

from datetime import date
from functools import partial

from game.engine.cards import cards
from game.features.learn import Needs
from game.features.learn.lessons.drill import start_drill
from game.features.learn.puzzles.activity import start_daily, start_puzzle
from game.features.learn.puzzles.model import LEVELS, THEMES, hand_of, puzzle_of
from game.features.learn.puzzles.strength import level_at, strength
from game.features.learn.scenes.puzzles import PuzzlesScreen, PuzzlesSheet, Row
from game.play.stack import FeatureOverlay, opener
from game.play.today import today
from game.text.language import _
from game.ui.screen import Intent, Offer


def puzzles_note(needs: Needs) -> str:
    return (
        _("Today’s is done. Try more")
        if today() in needs.progress.value.puzzle_days
        else _("Today’s puzzle is waiting")
    )


class Puzzles(FeatureOverlay[Needs]):
    scene = PuzzlesSheet
    dated = True

    def screen(self) -> PuzzlesScreen:
        needs, back = self.needs, opener(Puzzles, self.needs)
        daily = Row(
            Offer("daily", _("Puzzle of the day"), partial(start_daily, needs, back)),
            hand_of(puzzle_of(date.fromordinal(today())).position().view),
            _("Done for today")
            if today() in needs.progress.value.puzzle_days
            else _("The same for everyone"),
        )
        drill = Offer("drill", _("Which hand wins?"), partial(start_drill, needs, back))
        return PuzzlesScreen(
            (daily, Row(drill, cards("Ad 2c 3h"), _("A quick, endless drill"))),
            theme_rows(needs, back),
            Offer("mixed", _("Mixed puzzles"), partial(start_puzzle, needs, None, back)),
        )


def theme_rows(needs: Needs, back: Intent) -> tuple[Row, ...]:
    def row(name: str) -> Row:
        (score, tried, solved), theme = strength(needs.progress.value, name), THEMES[name]
        offer = Offer(f"theme-{name}", _(theme.title), partial(start_puzzle, needs, name, back))
        if not tried:
            return Row(offer, cards(theme.picture), _("Not tried yet"), 0)
        note = _(
            "{solved} of {tried} right. Next: {level}",
            level=_(LEVELS[level_at(score)]),
            solved=solved,
            tried=tried,
        )
        return Row(offer, cards(theme.picture), note, score / 100)

    return tuple(map(row, THEMES))
