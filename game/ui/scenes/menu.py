"""The Menu."""

from game.session.screens.menu import MenuScreen
from game.text.language import _
from game.ui import theme
from game.ui.art import Icon
from game.ui.entry import draw_entry
from game.ui.flow import Flow
from game.ui.sheet import Sheet
from game.ui.sketch import offered

_ICON = 30


class MenuSheet(Sheet[MenuScreen]):
    wide = False

    @property
    def title(self) -> str:
        return _("Menu")

    def body(self, flow: Flow) -> None:
        for offer in self.screen.places:
            draw_entry(flow, offer, [Icon(offer.id, theme.GOLD)], _ICON, _ICON)
        flow.buttons(
            [offered(offer, "tool")._replace(icon=offer.id) for offer in self.screen.others], across=2
        )
