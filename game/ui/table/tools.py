"""The row of tools above the table."""

from game.text.language import _
from game.ui.box import Box
from game.ui.measures import GAP, SMALL_GAP, SMALLEST_TEXT, TINY_GAP
from game.ui.screen import Offer
from game.ui.sketch import Sketch, offered

_FULL_TEXT, _SHORT_TEXT = 15, 14


def draw_tools(sketch: Sketch, box: Box, offers: tuple[Offer, ...]) -> None:
    """With the longest words that fit. Each tool's icon has its id."""
    in_full = [offered(offer, "tool")._replace(icon=offer.id) for offer in offers]
    short = [button._replace(caption=offer.short) for button, offer in zip(in_full, offers, strict=True)]
    for row, size, gap in ((in_full, _FULL_TEXT, GAP), (short, _SHORT_TEXT, SMALL_GAP)):
        if (width := sketch.row_width(row, size, gap)) <= box.w:
            sketch.buttons(box.cut_right(width)[0], row, size, gap)
            return
    shortest = [button._replace(caption=_("Rules")) if button.id == "rules" else button for button in short]
    sketch.buttons(box, shortest, SMALLEST_TEXT, TINY_GAP)
