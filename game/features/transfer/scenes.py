"""The sheet that exports and imports, and the one that asks before an import replaces anything."""

from typing import NamedTuple

from game.text.language import N_, _
from game.ui import theme
from game.ui.art import Icon, Panel
from game.ui.box import Fixed
from game.ui.flow import Flow
from game.ui.measures import SMALL_GAP, WIDE_GAP
from game.ui.ruler import LEADING
from game.ui.screen import Offer
from game.ui.sheet import Sheet
from game.ui.sketch import Button, offered

_ICON, _ROW_PADDING = 24, 14
_ROW = Panel(theme.mix(theme.PANEL, theme.BRASS, 0.12), None, 10)


class Item(NamedTuple):
    """One stored file, as a player knows it."""

    icon: str
    title: str
    note: str = ""
    lost: bool = False  # the note tells of something that will be lost


class TransferScreen(NamedTuple):
    words: str
    items: tuple[Item, ...]
    caution: str
    bring: Offer
    export: Offer


class ImportScreen(NamedTuple):
    title: str
    words: str
    items: tuple[Item, ...]
    export: Offer | None  # of what would be replaced
    agree: Offer


class TransferSheet(Sheet[TransferScreen]):
    heading = N_("Export or import")
    wide = False

    def body(self, flow: Flow) -> None:
        flow.paragraph(self.screen.words)
        _draw_items(flow, self.screen.items)
        if self.screen.caution:
            flow.paragraph(self.screen.caution, theme.MUTED)

    def footer(self) -> list[Button]:
        bring, export = self.screen.bring, self.screen.export
        return self.buttons(_("Close"), *((export, bring) if export.reason else (bring, export)))


class ImportSheet(Sheet[ImportScreen]):
    wide = False

    def body(self, flow: Flow) -> None:
        flow.paragraph(self.screen.words)
        _draw_items(flow, self.screen.items)
        if self.screen.export:
            flow.button(offered(self.screen.export)._replace(icon="install"))

    def footer(self) -> list[Button]:
        if not self.screen.export:
            return self.buttons(_("Cancel"), self.screen.agree)
        return [offered(self.screen.agree, "fold"), Button("close", _("Keep mine"), self.close, "primary")]


def _draw_items(flow: Flow, items: tuple[Item, ...]) -> None:
    width, line = flow.width - _ICON - 3 * WIDE_GAP, flow.size * LEADING
    for at, item in enumerate(items):
        notes = len(flow.sketch.ruler.wrap(item.note, flow.size, False, width)) if item.note else 0
        sketch, box = flow.block((1 + notes) * line + _ROW_PADDING)
        picture, words = box.inset(WIDE_GAP, SMALL_GAP).columns((Fixed(_ICON), 1), WIDE_GAP)
        title, note = words.cut_top(words.h / (1 + notes))
        sketch.speak(f"item{at}", box, ": ".join(filter(None, (item.title, item.note))))
        sketch.decor(f"item{at}.panel", box, _ROW)
        sketch.decor(f"item{at}.icon", picture.centred(_ICON, _ICON), Icon(item.icon, theme.GOLD))
        sketch.text(f"item{at}.title", title, item.title, flow.size, bold=True, align=0)
        if item.note:
            colour = theme.ROSE if item.lost else theme.MUTED
            sketch.text(f"item{at}.note", note, item.note, flow.size, colour, align=0)
