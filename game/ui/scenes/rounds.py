"""The rounds played since the game opened."""

from game.session.screens.rounds import RoundsScreen
from game.text.language import _
from game.ui import theme
from game.ui.art import CardFace
from game.ui.entry import draw_entry
from game.ui.flow import Flow
from game.ui.sheet import Sheet
from game.ui.sketch import offered

_HAND_WIDTH, _CARD_HEIGHT = 96, 43


class RoundsSheet(Sheet[RoundsScreen]):
    wide = False

    @property
    def title(self) -> str:
        return _("Rounds played")

    def body(self, flow: Flow) -> None:
        flow.paragraph(self.screen.note, theme.MUTED)
        for hand, offer in self.screen.rounds:
            faces = [CardFace(card, self.around.four_colour, jumbo=True) for card in hand]
            draw_entry(flow, offer, faces, _HAND_WIDTH, _CARD_HEIGHT)
        if self.screen.older:
            flow.button(offered(self.screen.older))
