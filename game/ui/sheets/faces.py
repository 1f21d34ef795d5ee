"""The choice of a face or a bot."""

from typing import NamedTuple

from game.text.language import _
from game.ui.art import Portrait
from game.ui.flow import Flow
from game.ui.measures import SMALL_GAP, TARGET, Measure
from game.ui.screen import Offer
from game.ui.sheet import Sheet
from game.ui.sheets.seat_rows import draw_bot
from game.ui.sketch import Button, offered


class FacesScreen(NamedTuple):
    title: str
    faces: dict[str, Offer]  # by the face; a bot's has its style for a short label


_FACE, _LOW_FACE, _LOW_BELOW = 76, 56, 300  # the least width of one, and the same in a low sheet
_BOT_HEIGHT = Measure(TARGET, TARGET, 60)


class FacesSheet(Sheet[FacesScreen]):
    @property
    def wide(self) -> bool:  # type: ignore[override]
        return any(offer.short for offer in self.screen.faces.values())

    def default_focus(self) -> tuple[str, ...]:
        return tuple(offer.id for offer in self.screen.faces.values() if offer.selected)

    def footer(self) -> list[Button]:
        return [Button("close", _("Back"), self.close)]

    def body(self, flow: Flow) -> None:
        faces = list(self.screen.faces.items())
        if self.wide:
            for face, offer in faces:
                sketch, box = flow.block(_BOT_HEIGHT)
                draw_bot(sketch, box, offer, face)
            return
        across = int(flow.width // (_LOW_FACE if flow.tallest < _LOW_BELOW else _FACE))
        for first in range(0, len(faces), across):
            sketch, row = flow.block(flow.width / across)
            for box, (face, offer) in zip(row.columns(across, flow.gap), faces[first:], strict=False):
                sketch.button(box, offered(offer, "tool")._replace(caption=""))
                side = box.w - 2 * SMALL_GAP
                sketch.decor(
                    f"{offer.id}.portrait", box.centred(side, side), Portrait(face, bool(offer.reason))
                )
