"""Draws the Menu, the game's home."""

from typing import NamedTuple

from game.text.language import N_, _
from game.ui import theme
from game.ui.art import CardBack, CardFace, Icon, Portrait, Swatch
from game.ui.box import Box
from game.ui.flow import Flow
from game.ui.measures import BODY_TEXT, GAP, SMALL_GAP, TARGET, TINY_GAP, WIDE_GAP, Measure, Shape
from game.ui.nodes import Role
from game.ui.screen import Offer, Resumable
from game.ui.sheet import Sheet
from game.ui.sheets.entry import pictures_of
from game.ui.sketch import Button, Sketch, offered

_COLUMNS_FROM = 560  # from this width each group is a column, and below it a row
_RESUME, _FACE, _MOST_FACES = Measure(56, 52, 68), Measure(36, 36, 48), 4
_TILE = Measure(88, 62, 100)
_NAME_TEXT, _ABOUT_TEXT = Measure(14, 14, 19), Measure(12, 12, 14)
_RESUME_TEXT = Measure(17, 16, 20)
_HEADING, _CAPTION = Measure(22, 20, 28), 34
_PICTURE_SHARE, _FIGURES = 0.42, 0.52  # of a tile's width; and of its picture's height
_FACES_SHARE, _LEAST_CARD = 0.3, 43


class Place(NamedTuple):
    offer: Offer  # its `short` says what it is
    room: str
    pictures: str


class MenuScreen(NamedTuple):
    unfinished: tuple[Resumable, ...]
    groups: tuple[tuple[str, tuple[Place, ...]], ...]  # each under its heading
    levels: tuple[Offer, ...]  # of the Practice table's rivals
    languages: tuple[Offer, ...]
    tools: tuple[Offer, ...]


class MenuSheet(Sheet[MenuScreen]):
    heading = N_("Menu")
    columns = 1

    def footer(self) -> list[Button]:
        return []

    def body(self, flow: Flow) -> None:
        screen, wide = self.screen, flow.width >= _COLUMNS_FROM
        across = min(len(screen.unfinished), 3) if wide else 1
        for at, (sketch, box, one) in enumerate(flow.grid(screen.unfinished, _RESUME, across or 1)):
            _resume(sketch, box, one, "plain" if at else "primary")
        if wide:
            self._columns(flow)
        else:
            self._rows(flow)
        self._choices(flow, wide)
        tools = [offered(offer, "tool")._replace(icon=offer.id) for offer in screen.tools]
        flow.buttons(tools, len(tools) if wide else 2)

    def _columns(self, flow: Flow) -> None:
        groups, tile = self.screen.groups, flow.sketch[_TILE]
        tall = max(len(places) for _title, places in groups)
        sketch, whole = flow.block(flow.sketch[_HEADING] + tall * (tile + GAP) - GAP)
        for at, (column, (title, places)) in enumerate(
            zip(whole.columns(len(groups), WIDE_GAP), groups, strict=True)
        ):
            heading, below = column.cut_top(sketch[_HEADING])
            _heading(sketch, heading, at, title)
            for box, place in zip(below.rows(tall, GAP), places, strict=False):
                picture, words = box.inset(SMALL_GAP + 1).cut_left(box.w * _PICTURE_SHARE, GAP + TINY_GAP)
                self._tile(sketch, box, place, picture)
                id, roomy = place.offer.id, sketch.shape is Shape.ROOMY
                name, about = words.rows(2) if roomy else (words, words)
                sketch.text(
                    f"{id}.title", name, place.offer.label, _NAME_TEXT, theme.GOLD, bold=True, align=0
                )
                if roomy:
                    sketch.text(
                        f"{id}.about", about, place.offer.short or "", _ABOUT_TEXT, theme.MUTED, align=0
                    )

    def _rows(self, flow: Flow) -> None:
        for at, (title, places) in enumerate(self.screen.groups):
            _heading(*flow.block(_HEADING), at, title)
            for sketch, box, place in flow.grid(places, _TILE.narrow, 3):
                name, picture = box.inset(SMALL_GAP).cut_bottom(_CAPTION)
                self._tile(sketch, box, place, picture)
                sketch.text(
                    f"{place.offer.id}.title", name, place.offer.label, _NAME_TEXT, theme.GOLD, bold=True
                )

    def _tile(self, sketch: Sketch, box: Box, place: Place, picture: Box) -> None:
        """Draws a place's button, with its room and its pictures."""
        offer = place.offer
        sketch.button(box, offered(offer)._replace(label=f"{offer.label}: {offer.short}", caption=""))
        sketch.decor(f"{offer.id}.room", picture, Swatch(place.room, place.room))
        if pictures := pictures_of(place.pictures, self.around.four_colour):
            cards = isinstance(pictures[0], CardFace | CardBack)
            height = max(picture.h * _FIGURES, _LEAST_CARD if cards else 0)
            sketch.pictures(f"{offer.id}.picture", picture.centred(picture.w - 2 * GAP, height), pictures)

    def _choices(self, flow: Flow, wide: bool) -> None:
        choices = ((_("Practice opponents"), self.screen.levels), (_("Language"), self.screen.languages))
        line = flow.sketch[_HEADING]
        # On an upright phone the language must show without scrolling, for whoever cannot read the rest.
        cells = flow.grid(choices if wide else choices[::-1], line + TARGET, 2 if wide else 1)
        for at, (sketch, box, (title, offers)) in enumerate(cells):
            heading, row = box.cut_top(line)
            sketch.text(f"choice{at}", heading, title, flow.size, theme.MUTED, align=0, role=Role.TEXT)
            for place, offer in zip(row.columns(len(offers), SMALL_GAP), offers, strict=True):
                button = offered(offer, "tool")._replace(
                    label=f"{offer.label} ({title})", caption=offer.label
                )
                sketch.button(place, button, flow.size)


def _heading(sketch: Sketch, box: Box, at: int, title: str) -> None:
    sketch.text(f"group{at}", box, title, BODY_TEXT, bold=True, align=0, role=Role.HEADING)


def _resume(sketch: Sketch, box: Box, one: Resumable, kind: str) -> None:
    offer, side, ink = one.offer, sketch[_FACE], theme.BUTTONS[kind][1]
    sketch.button(box, offered(offer, kind)._replace(label=f"{offer.label}: {offer.short}", caption=""))
    icon, rest = box.inset(WIDE_GAP, SMALL_GAP).cut_left(side / 2, WIDE_GAP)
    faces = [Portrait(face) for face in one.faces[:_MOST_FACES]]
    row, words = rest.cut_right(min(len(faces) * (side + TINY_GAP), rest.w * _FACES_SHARE + WIDE_GAP), GAP)
    name, about = words.rows((5, 4))
    sketch.decor(f"{offer.id}.icon", icon.centred(icon.w, icon.w), Icon("resume", ink))
    sketch.text(f"{offer.id}.title", name, offer.label, _RESUME_TEXT, ink, bold=True, align=0)
    sketch.text(f"{offer.id}.about", about, offer.short or "", _ABOUT_TEXT, ink, align=0)
    if faces:
        sketch.pictures(f"{offer.id}.face", row.centred(row.w, side), faces)
