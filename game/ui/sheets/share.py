"""Sharing a round: as a file, or as a link."""

from typing import NamedTuple

from game.text.language import N_
from game.ui import theme
from game.ui.flow import Flow
from game.ui.screen import Offer
from game.ui.sheet import Sheet
from game.ui.sketch import offered


class ShareScreen(NamedTuple):
    offers: tuple[Offer, ...]
    what: str  # a record holds
    how: str  # what the receiver does


class ShareSheet(Sheet[ShareScreen]):
    heading = N_("Share this round")
    wide = False

    def body(self, flow: Flow) -> None:
        flow.paragraph(self.screen.what)
        for offer in self.screen.offers:
            flow.button(offered(offer))
        flow.paragraph(self.screen.how, theme.MUTED)
