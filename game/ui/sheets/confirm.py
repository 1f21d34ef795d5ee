"""A question before something is destroyed. The focus is on the way out."""

from typing import NamedTuple

from game.ui.flow import Flow
from game.ui.screen import Offer
from game.ui.sheet import Sheet
from game.ui.sketch import Button, offered


class ConfirmScreen(NamedTuple):
    title: str
    words: str  # what will be lost
    destroy: Offer
    keep: str  # the label of the way out


class ConfirmSheet(Sheet[ConfirmScreen]):
    wide = False

    def body(self, flow: Flow) -> None:
        flow.paragraph(self.screen.words)

    def footer(self) -> list[Button]:
        return [
            offered(self.screen.destroy, "fold"),
            Button("close", self.screen.keep, self.close, "primary"),
        ]
