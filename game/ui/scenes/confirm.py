"""A question before something is destroyed. The focus is on the way out."""

from game.session.screens.confirm import ConfirmScreen
from game.ui.flow import Flow
from game.ui.sheet import Sheet
from game.ui.sketch import Button, offered


class ConfirmSheet(Sheet[ConfirmScreen]):
    wide = False

    @property
    def title(self) -> str:
        return self.screen.title

    def body(self, flow: Flow) -> None:
        flow.paragraph(self.screen.words)

    def footer(self) -> list[Button]:
        return [
            offered(self.screen.destroy, "fold"),
            Button("close", self.screen.keep, self.close, "primary"),
        ]
