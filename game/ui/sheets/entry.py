"""A wide button for a list: a picture, a name, and a line about it."""

from collections.abc import Sequence

from game.ui import theme
from game.ui.art import Art
from game.ui.box import Fixed
from game.ui.flow import Flow
from game.ui.measures import SMALL_GAP, SMALLEST_TEXT, WIDE_GAP, Measure
from game.ui.screen import Offer
from game.ui.sketch import offered

_HEIGHT = Measure(54, 50, 62)
_NAME_TEXT, _ABOUT_TEXT = Measure(16, 16, 18), Measure(SMALLEST_TEXT, SMALLEST_TEXT, 14)


def draw_entry(flow: Flow, offer: Offer, pictures: Sequence[Art], width: float, height: float) -> None:
    """The offer's `short` is the line about it. The width and height are the pictures'."""
    (sketch, box), about = flow.block(_HEIGHT), offer.short or ""
    sketch.button(box, offered(offer)._replace(label=f"{offer.label}: {about}", caption=""))
    place, words = box.inset(WIDE_GAP, SMALL_GAP).columns((Fixed(width), 1), WIDE_GAP)
    above, below = words.rows((5, 4))
    sketch.pictures(f"{offer.id}.picture", place.centred(width, height), pictures)
    sketch.text(f"{offer.id}.name", above, offer.label, _NAME_TEXT, bold=True, align=0)
    sketch.text(f"{offer.id}.about", below, about, _ABOUT_TEXT, theme.MUTED, align=0)
