"""A wide button for a list: a picture, a name, and a line about it."""

from collections.abc import Sequence

from game.engine.cards import cards
from game.ui import theme
from game.ui.art import Art, CardBack, CardFace, Diya, Portrait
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


def pictures_of(names: str, four_colour: bool) -> list[Art]:
    """Pictures by name, such as "As Kh* ?? nani diya": cards, a wild one, a back, a face and a lamp."""

    def picture(name: str) -> Art:
        if name == "??":
            return CardBack()
        if name.isalpha() and name.islower():
            return Diya() if name == "diya" else Portrait(name)
        return CardFace(cards(name.rstrip("*"))[0], four_colour, jumbo=True, wild="*" in name)

    return [picture(name) for name in names.split()]
