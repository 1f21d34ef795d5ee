"""The sheets of an evening of real cards: who is playing, the dealer's choices, and the offer to resume."""

from functools import partial
from typing import NamedTuple

from game.engine.rules import Rules
from game.engine.variations import Variation
from game.text.language import N_, _
from game.ui import theme
from game.ui.art import Portrait
from game.ui.flow import Flow
from game.ui.measures import SMALL_GAP, TARGET, TINY_GAP, Measure
from game.ui.nodes import Role
from game.ui.screen import Offer
from game.ui.sheet import Sheet
from game.ui.sheets.seat_rows import Person, draw_person, draw_rules_line
from game.ui.sheets.variations import draw_tiles
from game.ui.sketch import Button, offered


class PersonRow(NamedTuple):
    person: int
    who: Person
    part: str  # such as "Dealer" or "Sits out"
    resting: bool
    offers: tuple[Offer, ...]


class Absentee(NamedTuple):
    name: str
    face: str
    note: str  # how they stand, if they have played tonight
    back: Offer
    forget: Offer | None  # unless they have played tonight


class LineupScreen(NamedTuple):
    note: str
    rows: tuple[PersonRow, ...]  # clockwise
    boots: str  # who has just been dealt in, if anyone
    add: Offer
    away: tuple[Absentee, ...]
    rules: Offer  # its short label sums them up
    evenings: Offer | None
    start: Offer | None  # until the evening starts
    cautions: tuple[str, ...]


class ChoicesScreen(NamedTuple):
    rules: Rules
    variations: tuple[Variation, ...]
    choices: tuple[Offer, ...]  # one for each of those, and then the family's own games


class ResumeEveningScreen(NamedTuple):
    words: str
    faces: tuple[str, ...]
    offers: tuple[Offer, ...]  # the last is the main one


_PART_WIDTH, _PART_TEXT, _CAPTION = Measure(84, 84, 104), 14, 20
_FACES, _CHOICE, _CHOICE_WIDTH = 56, 52, 160


class LineupSheet(Sheet[LineupScreen]):
    heading = N_("Who is playing?")
    wide = False
    # The person whose buttons show, and the row that those follow. They stay there while the person moves.
    _open: tuple[int, int] | None = None
    _listed = 0  # how many people, at the last build

    def refocus(self, focus: str | None) -> str | None:
        """A newcomer's name can be typed at once."""
        rows = self.screen.rows
        added, self._listed = focus == "add" and len(rows) > self._listed, len(rows)
        return super().refocus(f"person{rows[-1].person}.field" if added else focus)

    def footer(self) -> list[Button]:
        return self.buttons(_("Close") if self.screen.start else _("Done"), self.screen.start)

    def body(self, flow: Flow) -> None:
        screen = self.screen
        opened = next((row for row in screen.rows if self._open and row.person == self._open[0]), None)
        self._open = self._open if opened else None
        # These come first, since a long list of people would push them out of sight.
        if screen.evenings:
            flow.button(offered(screen.evenings)._replace(icon="circuit"))
        draw_rules_line(flow, screen.rules)
        flow.paragraph(screen.note, theme.MUTED, keep_with_next=True)
        for at, row in enumerate(screen.rows):
            followed = self._open is not None and at == min(self._open[1], len(screen.rows) - 1)
            self._row(flow, row, at, row is opened, followed)
            if opened and followed:
                self._buttons(flow, opened, screen.rows.index(opened))
        for caution in filter(None, (screen.boots, *screen.cautions)):
            flow.paragraph(caution, theme.MARIGOLD)
        flow.button(offered(screen.add)._replace(icon="more"))
        for absentee in screen.away:
            self._absentee(flow, absentee)

    def _row(self, flow: Flow, row: PersonRow, at: int, opened: bool, followed: bool) -> None:
        id = f"person{row.person}"
        sketch, box = flow.block(TARGET, keep_with_next=followed)
        part, who = box.cut_right(sketch[_PART_WIDTH], SMALL_GAP)
        draw_person(sketch, who, id, row.who, row.resting)
        more = _("{part}: {name}. Move, sit out or leave", part=row.part, name=row.who.name)
        toggle = partial(setattr, self, "_open", None if opened else (row.person, at))
        button = Button(f"{id}.more", more, toggle, icon="menu", caption=row.part, selected=opened)
        sketch.button(part, button, _PART_TEXT)

    def _buttons(self, flow: Flow, row: PersonRow, at: int) -> None:
        sketch, box = flow.block(_CAPTION + TARGET)
        above, box = box.cut_top(_CAPTION)
        whose = _("{name}, in seat {seat}", name=row.who.name, seat=at + 1)
        sketch.text("opened.name", above, whose, _PART_TEXT, theme.GOLD, bold=True, align=0, role=Role.ALERT)
        for place, offer in zip(box.columns(len(row.offers), SMALL_GAP), row.offers, strict=True):
            label, moves = f"{offer.label}: {row.who.name}", offer.id.endswith((".up", ".down"))
            sketch.button(
                place, offered(offer)._replace(label=label, caption=offer.label, repeats=moves), _PART_TEXT
            )

    def _absentee(self, flow: Flow, absentee: Absentee) -> None:
        (sketch, box), id = flow.block(TARGET), absentee.back.id
        back, box = box.cut_right(sketch[_PART_WIDTH], SMALL_GAP)
        cross, box = box.cut_right(TARGET, SMALL_GAP) if absentee.forget else (box, box)
        face, words = box.cut_left(TARGET, SMALL_GAP)
        sketch.decor(f"{id}.face", face.inset(TINY_GAP), Portrait(absentee.face, True))
        above, below = words.rows((5, 4)) if absentee.note else (words, words)
        sketch.text(f"{id}.name", above, absentee.name, _PART_TEXT + 1, bold=True, align=0, role=Role.TEXT)
        if absentee.note:
            sketch.text(f"{id}.about", below, absentee.note, _PART_TEXT, theme.MUTED, align=0, role=Role.TEXT)
        if absentee.forget:
            sketch.button(cross, offered(absentee.forget, "tool")._replace(icon="close", caption=""))
        sketch.button(back, offered(absentee.back)._replace(caption=_("Rejoin")), _PART_TEXT)


class ChoicesSheet(Sheet[ChoicesScreen]):
    """For when there are too many to fit beside the table."""

    heading = N_("Dealer’s choice")
    columns = 1

    def footer(self) -> list[Button]:
        return [Button("close", _("Back"), self.close)]

    def body(self, flow: Flow) -> None:
        rules, variations, choices = self.screen
        for sketch, box, offer in flow.grid(
            choices[len(variations) :], _CHOICE, int(flow.width // _CHOICE_WIDTH)
        ):
            sketch.button(box, offered(offer))
        tiles = [(one, offered(offer)) for one, offer in zip(variations, choices, strict=False)]
        draw_tiles(flow, tiles, rules, self.around.four_colour)


class ResumeEveningSheet(Sheet[ResumeEveningScreen]):
    heading = N_("Resume your evening?")
    wide = False

    def body(self, flow: Flow) -> None:
        sketch, box = flow.block(_FACES)
        sketch.pictures("faces", box, [Portrait(face) for face in self.screen.faces])
        flow.paragraph(self.screen.words)

    def footer(self) -> list[Button]:
        return self.buttons(_("Not now"), *self.screen.offers)
