"""The Diwali circuit: its nights, the invitation to one, and what can be won."""

from collections.abc import Callable
from typing import NamedTuple

from game.text.language import N_, _
from game.ui import theme
from game.ui.art import Art, CardBack, Diya, Icon, Panel, Portrait, Swatch
from game.ui.box import Box, Fixed, around
from game.ui.flow import Flow
from game.ui.measures import CARD_SHAPE, GAP, SMALL_GAP, TARGET, TINY_GAP, WIDE_GAP, Measure
from game.ui.nodes import Entrance, Role
from game.ui.screen import Offer
from game.ui.sheet import Sheet
from game.ui.sheets.facts import BESIDE_FROM, Fact, draw_fact, draw_facts
from game.ui.sketch import Button, Sketch, offered


class NightCard(NamedTuple):
    offer: Offer  # its `short` says what is played, and its `reason` why it is locked
    room: str
    host: str
    lamps: tuple[bool, ...]


class CircuitScreen(NamedTuple):
    words: str
    nights: tuple[NightCard, ...]
    others: tuple[Offer, ...]
    go_on: Offer
    room: str


class InvitationScreen(NamedTuple):
    title: str
    room: str
    faces: tuple[str, ...]  # the host's first
    welcome: str
    lamps: tuple[Fact, ...]
    notes: tuple[str, ...]
    offers: tuple[Offer, ...]  # the last is the main one


class LooksScreen(NamedTuple):
    backs: tuple[tuple[str, Offer], ...]  # each with its design
    cloths: tuple[tuple[str, Offer], ...]


class TrophiesScreen(NamedTuple):
    bests: tuple[Fact, ...]
    feats: tuple[Fact, ...]


_CARD_HEIGHT, _ROW_HEIGHT, _ROW_PICTURE = 290, 74, 112
_NAME_TEXT, _ABOUT_TEXT = Measure(17, 14, 20), Measure(12, 12, 15)
_NAME_LINE, _ABOUT_LINE, _LAMP = Measure(22, 20, 30), Measure(16, 16, 22), Measure(24, 26, 42)
_HOST, _LOCK = 0.62, 24  # a share of the picture's shorter side; and units
_SCENE_HEIGHT, _WELCOME, _WELCOME_TEXT = Measure(196, 186, 290), Measure(54, 50, 64), Measure(14, 14, 17)
# Across and down a room's picture, and their size, as shares: the host, then the guests.
_SEATS = ((0.5, 0.42, 0.62), (0.2, 0.58, 0.38), (0.8, 0.58, 0.38), (0.5, 0.84, 0.28))
_LOOK_HEIGHT, _LOOK_CAPTION, _LOOK_TEXT = Measure(104, 84, 150), 20, Measure(13, 12, 15)
_SWATCH_SHAPE = 1.45


class CircuitSheet(Sheet[CircuitScreen]):
    heading = N_("Diwali circuit")
    columns = 1

    def footer(self) -> list[Button]:
        return self.buttons(_("Close"), self.screen.go_on)

    def body(self, flow: Flow) -> None:
        nights = self.screen.nights
        flow.paragraph(self.screen.words, theme.MUTED)
        if flow.width >= BESIDE_FROM:
            spare = flow.tallest - flow.blocks[0].height - TARGET - 2 * flow.gap
            for sketch, box, night in flow.grid(nights, min(_CARD_HEIGHT, spare), len(nights)):
                lines = (Fixed(sketch[line]) for line in (_NAME_LINE, _ABOUT_LINE, _LAMP))
                self._night(sketch, box, night, box.inset(SMALL_GAP, GAP).rows((1, *lines), TINY_GAP), 0.5)
        else:
            for sketch, box, night in flow.grid(nights, _ROW_HEIGHT, 1):
                picture, words = box.inset(GAP).cut_left(_ROW_PICTURE, WIDE_GAP)
                lines = (Fixed(sketch[line]) for line in (_NAME_LINE, _ABOUT_LINE))
                self._night(sketch, box, night, [picture, *words.rows((*lines, 1))], 0)
        flow.buttons([offered(offer, "tool")._replace(icon=offer.id) for offer in self.screen.others])

    def _night(self, sketch: Sketch, box: Box, night: NightCard, parts: list[Box], align: float) -> None:
        (picture, name, about, lamps), offer, id = parts, night.offer, night.offer.id
        lit = _("Lamps lit: {count} of {all}.", count=sum(night.lamps), all=len(night.lamps))
        sketch.button(box, offered(offer)._replace(label=f"{offer.label}: {offer.short}. {lit}", caption=""))
        sketch.decor(f"{id}.room", picture, Swatch(night.room, night.room))
        side = min(picture.w * _HOST, picture.h * (1 + _HOST) / 2)
        mood = "pleased" if any(night.lamps) else ""
        sketch.decor(
            f"{id}.host", picture.centred(side, side), Portrait(night.host, bool(offer.reason), mood)
        )
        ink = theme.MUTED if offer.reason else theme.GOLD
        sketch.text(f"{id}.title", name, offer.label, _NAME_TEXT, ink, bold=True, align=align)
        sketch.text(f"{id}.about", about, offer.short or "", _ABOUT_TEXT, theme.MUTED, align=align)
        width = len(night.lamps) * (lamps.h + TINY_GAP)
        row = lamps.narrowed(width) if align else lamps.cut_left(width)[0]
        sketch.pictures(f"{id}.lamp", row, [Diya(lamp) for lamp in night.lamps])
        _badge(sketch, picture, offer)


def _badge(sketch: Sketch, picture: Box, offer: Offer) -> None:
    """A lock on what is not yet won, or a tick on what is chosen."""
    if offer.reason or offer.selected:
        badge = Box(picture.right - _LOCK, picture.y, _LOCK, _LOCK)
        sketch.decor(f"{offer.id}.badge", badge, Panel(theme.NIGHT, theme.BRASS, _LOCK / 2))
        icon = Icon("lock" if offer.reason else "check", theme.GOLD)
        sketch.decor(f"{offer.id}.badge.icon", badge.inset(SMALL_GAP + 1), icon)


class InvitationSheet(Sheet[InvitationScreen]):
    columns = 1

    def footer(self) -> list[Button]:
        return self.buttons("", *self.screen.offers)

    def body(self, flow: Flow) -> None:
        screen, four_colour = self.screen, self.around.four_colour
        sketch, box = flow.block(_SCENE_HEIGHT)
        if flow.width >= BESIDE_FROM:
            box, side = box.columns(2, WIDE_GAP)
            self._scene(sketch, box)
            for at, (row, lamp) in enumerate(zip(side.rows(3, GAP), screen.lamps, strict=True)):
                draw_fact(sketch, row, lamp, four_colour, at)
        else:
            self._scene(sketch, box)
            draw_facts(flow, screen.lamps, four_colour)
        for at, note in enumerate(screen.notes):
            flow.paragraph(note, theme.MUTED if at else theme.CREAM)

    def _scene(self, sketch: Sketch, box: Box) -> None:
        screen = self.screen
        welcome, room = box.cut_bottom(sketch[_WELCOME], GAP)
        sketch.decor("room", room, Swatch(screen.room, screen.room))
        for at, (face, (across, down, size)) in enumerate(zip(screen.faces, _SEATS, strict=False)):
            side = size * min(room.h, room.w / 2)
            seat = around(room.x + across * room.w, room.y + down * room.h, side, side)
            sketch.decor(
                f"guest{at}", seat, Portrait(face, mood="" if at else "pleased"), Entrance(delay=8 * at)
            )
        sketch.decor("welcome.panel", welcome, Panel(theme.CREAM, theme.BRASS))
        words = welcome.inset(WIDE_GAP, TINY_GAP)
        sketch.text("welcome", words, screen.welcome, _WELCOME_TEXT, theme.INK, role=Role.TEXT)


class LooksSheet(Sheet[LooksScreen]):
    heading = N_("Cards and cloths")
    columns = 1

    def body(self, flow: Flow) -> None:
        self._row(
            flow, _("Card back"), self.screen.backs, lambda design: CardBack(design=design), 1 / CARD_SHAPE
        )
        self._row(flow, _("Cloth"), self.screen.cloths, Swatch, _SWATCH_SHAPE)
        if any(offer.reason for _design, offer in self.screen.cloths):
            flow.paragraph(_("Lamps on the Diwali circuit win the others."), theme.MUTED)

    def _row(
        self,
        flow: Flow,
        heading: str,
        looks: tuple[tuple[str, Offer], ...],
        art: Callable[[str], Art],
        shape: float,
    ) -> None:
        flow.heading(heading)
        across = len(looks) if flow.width >= BESIDE_FROM else len(looks) // 2
        for sketch, box, (design, offer) in flow.grid(looks, _LOOK_HEIGHT, across):
            button = offered(offer)._replace(label=f"{offer.label} ({heading})", caption="")
            sketch.button(box, button)
            caption, above = box.inset(TINY_GAP, GAP).cut_bottom(_LOOK_CAPTION, TINY_GAP)
            above = above.inset(SMALL_GAP, 0)
            height = min(above.h, above.w / shape)
            sketch.decor(f"{offer.id}.picture", above.centred(height * shape, height), art(design))
            sketch.text(
                f"{offer.id}.title",
                caption,
                offer.label,
                _LOOK_TEXT,
                theme.BUTTONS[button.face][1],
                bold=True,
            )
            _badge(sketch, box.inset(TINY_GAP), offer)


class TrophiesSheet(Sheet[TrophiesScreen]):
    heading = N_("Trophies")
    columns = 1

    def body(self, flow: Flow) -> None:
        for heading, facts in ((_("Your bests"), self.screen.bests), (_("Achievements"), self.screen.feats)):
            flow.heading(heading)
            draw_facts(flow, facts, self.around.four_colour, 2 if flow.width >= BESIDE_FROM else 1)
        flow.paragraph(
            _("They count when you play alone at the Classic table, on the circuit or in the daily match."),
            theme.MUTED,
        )
