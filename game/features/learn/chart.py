"""Which hands to play, by the number of players. A test holds each row to the judge."""

from functools import partial
from typing import NamedTuple

from game.engine.cards import cards
from game.features.learn import Needs
from game.features.learn.lessons.activity import start_lesson
from game.features.learn.scenes.chart import ChartRow, ChartScreen, ChartSheet, Example
from game.play.stack import FeatureOverlay, opener
from game.text.language import N_, _
from game.ui.screen import Offer


class Floors(NamedTuple):
    """The weakest hand for each choice, at the first turn after a look, with everyone still in."""

    seats: tuple[int, ...]
    plays: str
    raises: str
    stays: str  # after a rival has looked and raised


HANDS = {
    "Ks Td 2c": N_("King-ten"),
    "As Td 2c": N_("Ace-ten"),
    "As Qd 2c": N_("Ace-queen"),
    "As Kd 3c": N_("Ace-king"),
    "4s 4d 2c": N_("Two fours"),
    "6s 6d 2c": N_("Two sixes"),
    "7s 7d 2c": N_("Two sevens"),
    "9s 9d 2c": N_("Two nines"),
    "Ts Td 2c": N_("Two tens"),
    "Js Jd 2c": N_("Two jacks"),
}
CHART = (
    Floors((2,), "Ks Td 2c", "7s 7d 2c", "As Qd 2c"),
    Floors((3,), "As Td 2c", "7s 7d 2c", "7s 7d 2c"),
    Floors((4,), "As Qd 2c", "7s 7d 2c", "7s 7d 2c"),
    Floors((5,), "As Kd 3c", "9s 9d 2c", "7s 7d 2c"),
    Floors((6, 7), "4s 4d 2c", "Ts Td 2c", "9s 9d 2c"),
    Floors((8, 9, 10), "6s 6d 2c", "Js Jd 2c", "Ts Td 2c"),
)


class Chart(FeatureOverlay[Needs]):
    scene = ChartSheet

    def screen(self) -> ChartScreen:
        rows = (
            ChartRow(row.seats, tuple(Example(cards(hand), _(HANDS[hand])) for hand in row[1:]))
            for row in CHART
        )
        lesson = partial(start_lesson, self.needs, "fold", opener(Chart, self.needs))
        return ChartScreen(tuple(rows), Offer("try", _("Try it"), lesson))
