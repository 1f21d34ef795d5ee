"""The Menu."""

from game.session.screens import Offer
from game.session.screens.menu import MenuScreen
from game.text.language import _
from game.ui import theme
from game.ui.art import Icon
from game.ui.box import Box, Fixed
from game.ui.flow import Flow
from game.ui.measures import GAP, SMALL_GAP, SMALLEST_TEXT, WIDE_GAP, Measure
from game.ui.sheet import Sheet
from game.ui.sketch import Sketch, offered

_PLACE, _ICON = Measure(54, 50, 62), 30
_NAME_TEXT, _ABOUT_TEXT = Measure(16, 16, 18), Measure(SMALLEST_TEXT, SMALLEST_TEXT, 14)


class MenuSheet(Sheet[MenuScreen]):
    wide = False

    @property
    def title(self) -> str:
        return _("Menu")

    def body(self, flow: Flow) -> None:
        for offer in self.screen.places:
            _place(*flow.block(_PLACE), offer)
        flow.buttons(
            [offered(offer, "tool")._replace(icon=offer.id) for offer in self.screen.others], across=2
        )


def _place(sketch: Sketch, box: Box, offer: Offer) -> None:
    about = offer.short or ""
    sketch.button(box, offered(offer)._replace(label=f"{offer.label}: {about}", caption=""))
    icon, words = box.inset(WIDE_GAP, GAP).columns((Fixed(_ICON), 1), WIDE_GAP)
    above, below = words.inset(0, -SMALL_GAP / 2).rows((5, 4))
    sketch.decor(f"{offer.id}.icon", icon.centred(_ICON, _ICON), Icon(offer.id, theme.GOLD))
    sketch.text(f"{offer.id}.name", above, offer.label, _NAME_TEXT, bold=True, align=0)
    sketch.text(f"{offer.id}.about", below, about, _ABOUT_TEXT, theme.MUTED, align=0)
