"""Sharing a round: as a file, or as a link."""

from game.session.screens.share import ShareScreen
from game.text.language import _
from game.ui import theme
from game.ui.flow import Flow
from game.ui.sheet import Sheet
from game.ui.sketch import offered


class ShareSheet(Sheet[ShareScreen]):
    wide = False

    @property
    def title(self) -> str:
        return _("Share this round")

    def body(self, flow: Flow) -> None:
        flow.paragraph(
            _("A record holds the cards and every action, and no names. A link opens the round’s review.")
        )
        for offer in self.screen.offers:
            flow.button(offered(offer))
        flow.paragraph(_("You can also drop a record onto the game at any time."), theme.MUTED)
