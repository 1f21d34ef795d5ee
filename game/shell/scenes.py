"""The Menu."""

from typing import NamedTuple

from game.text.language import N_
from game.ui import theme
from game.ui.art import Icon
from game.ui.flow import Flow
from game.ui.screen import Offer
from game.ui.sheet import Sheet
from game.ui.sheets.entry import draw_entry
from game.ui.sketch import offered


class MenuScreen(NamedTuple):
    places: tuple[Offer, ...]  # where to play; each one's `short` says what it is
    others: tuple[Offer, ...]


_ICON = 30


class MenuSheet(Sheet[MenuScreen]):
    heading = N_("Menu")
    wide = False

    def body(self, flow: Flow) -> None:
        for offer in self.screen.places:
            draw_entry(flow, offer, [Icon(offer.id, theme.GOLD)], _ICON, _ICON)
        flow.buttons(
            [offered(offer, "tool")._replace(icon=offer.id) for offer in self.screen.others], across=2
        )
