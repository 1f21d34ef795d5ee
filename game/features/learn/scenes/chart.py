"""The chart of which hands to play."""

from typing import NamedTuple

from game.engine.cards import Hand
from game.features.learn.scenes.puzzles import hand_pictures
from game.text.language import N_, _
from game.ui import theme
from game.ui.art import Panel
from game.ui.box import Box, Fixed
from game.ui.flow import Flow
from game.ui.measures import NOTE_TEXT, SMALL_GAP, TINY_GAP, Measure
from game.ui.screen import Offer
from game.ui.sheet import Sheet
from game.ui.sketch import Button, Sketch


class Example(NamedTuple):
    hand: Hand
    name: str


class ChartRow(NamedTuple):
    seats: tuple[int, ...]
    weakest: tuple[Example, ...]  # one for each column


class ChartScreen(NamedTuple):
    rows: tuple[ChartRow, ...]
    main: Offer


_COLUMNS = (
    (N_("Play with"), theme.MINT),
    (N_("Raise with"), theme.GOLD),
    (N_("Stay after a raise"), theme.MARIGOLD),
)
_HEAD, _ROW, _SEATS = Measure(34, 20, 24), Measure(65, 65, 67), Measure(50, 80, 100)
_NAME, _COUNT_TEXT = Measure(16, 16, 18), Measure(17, 20, 26)


class ChartSheet(Sheet[ChartScreen]):
    heading = N_("Which hands to play")
    columns = 1

    def footer(self) -> list[Button]:
        return self.buttons(_("Back"), self.screen.main)

    def body(self, flow: Flow) -> None:
        flow.paragraph(_("On your first turn after looking, play these hands or better. Pack the rest."))
        sketch, box = flow.block(_HEAD)
        seats, *cells = _cells(sketch, box)
        sketch.text("head", seats, _("Players"), NOTE_TEXT, theme.MUTED, bold=True)
        for at, (cell, (title, colour)) in enumerate(zip(cells, _COLUMNS, strict=True)):
            sketch.text(f"head{at}", cell, _(title), flow.size, colour, bold=True)
        for at, row in enumerate(self.screen.rows):
            self._row(flow, f"row{at}", row)
        note = _(
            "For the standard game, while the bets are small. Count the players who are still in. "
            "The last column is for a raise by someone who has looked: a blind raise tells you nothing."
        )
        flow.paragraph(note, theme.MUTED)

    def _row(self, flow: Flow, id: str, row: ChartRow) -> None:
        sketch, box = flow.block(_ROW)
        count = "–".join(map(str, dict.fromkeys((row.seats[0], row.seats[-1]))))
        said = (
            f"{_(title)}: {one.name}." for (title, _colour), one in zip(_COLUMNS, row.weakest, strict=True)
        )
        sketch.speak(id, box, _("Players") + f": {count}. {' '.join(said)}")
        sketch.decor(f"{id}.panel", box, Panel(theme.NIGHT))
        seats, *cells = _cells(sketch, box.inset(0, 2))
        sketch.text(f"{id}.seats", seats, count, _COUNT_TEXT, bold=True)
        for at, (cell, example) in enumerate(zip(cells, row.weakest, strict=True)):
            name, above = cell.cut_bottom(sketch[_NAME])
            sketch.pictures(
                f"{id}.hand{at}", above.inset(SMALL_GAP, 1), hand_pictures(example.hand, self.around)
            )
            sketch.text(f"{id}.name{at}", name, example.name, NOTE_TEXT, _COLUMNS[at][1])


def _cells(sketch: Sketch, box: Box) -> list[Box]:
    return box.inset(TINY_GAP, 0).columns((Fixed(sketch[_SEATS]), 1, 1, 1), SMALL_GAP)
