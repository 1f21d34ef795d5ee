"""The sheets of Puzzles, My mistakes and Progress."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.cards import Hand, cards
from game.text.hands import card_name
from game.text.language import N_, _
from game.ui import theme
from game.ui.art import Art, CardBack, CardFace, Diya, Meter, Panel
from game.ui.box import Box, Fixed
from game.ui.flow import Flow
from game.ui.measures import GAP, NOTE_TEXT, SMALL_GAP, SMALLEST_TEXT, TINY_GAP, WIDE_GAP, Measure
from game.ui.screen import Offer, Surroundings
from game.ui.sheet import Sheet
from game.ui.sketch import Button, Sketch, offered


class Row(NamedTuple):
    """A button with cards, a note and perhaps a meter."""

    offer: Offer
    hand: Hand  # none for cards face down
    note: str
    share: float | None = None


class PuzzlesScreen(NamedTuple):
    special: tuple[Row, ...]
    themes: tuple[Row, ...]
    main: Offer


class Kept(NamedTuple):
    hand: Hand
    theme: str
    when: str
    rights: int
    needed: int


class MistakesScreen(NamedTuple):
    on: bool
    words: str
    kept: tuple[Kept, ...]  # the few that are due soonest
    offers: tuple[Offer, ...]
    main: Offer | None


class Lamps(NamedTuple):
    title: str
    lit: tuple[bool, ...]


class Losses(NamedTuple):
    bars: tuple[float, ...]  # chips a deal, the earliest first
    deals: int  # in each bar but the last, which may have fewer
    words: str


class ProgressScreen(NamedTuple):
    advice: Row  # what the main button starts
    lessons: tuple[Lamps, ...]
    themes: tuple[Row, ...]
    losses: Losses
    turn_on: Offer | None
    storage: str
    offers: tuple[Offer, ...]
    main: Offer


_ROW, _SPECIAL_ROW = Measure(52, 52, 54), Measure(62, 56, 84)
_HAND_SHAPE = 2.2  # three cards' width over their height
_METER, _METER_WIDTH = 8, Measure(60, 44, 110)
_LAMP, _LAMPS_ACROSS = Measure(28, 26, 32), 6
_PICTURE = Measure(84, 64, 110)
_CHART, _LINE, _WIDEST_BAR = Measure(120, 110, 130), 16, 36


def hand_pictures(hand: Hand, around: Surroundings) -> list[Art]:
    return [CardFace(card, around.four_colour, jumbo=True) for card in hand] or [CardBack()] * 3


def _labelled(
    sketch: Sketch,
    id: str,
    box: Box,
    pictures: Sequence[Art],
    title: str,
    note: str,
    size: int,
    spare: float = 0,
) -> Box:
    """Cards, with a title and a note beside them. Returns the room that is left `spare` after the title."""
    inner = box.inset(WIDE_GAP - SMALL_GAP, SMALL_GAP)
    hand, words = inner.cut_left(_HAND_SHAPE * inner.h, GAP + TINY_GAP)
    sketch.pictures(id, hand, pictures)
    above, below = words.centred(words.w, min(box.h - SMALL_GAP, 3 * size)).rows(2)
    rest, above = above.cut_right(spare, SMALL_GAP)
    sketch.text(f"{id}.name", above, title, size, bold=True, align=0)
    sketch.text(f"{id}.note", below, note, NOTE_TEXT, align=0)
    return rest


def _rows(
    flow: Flow, rows: Sequence[Row], around: Surroundings, special: bool = False, together: bool = False
) -> None:
    for at, (offer, hand, note, share) in enumerate(rows, 1):
        sketch, box = flow.block(
            _SPECIAL_ROW if special else _ROW, keep_with_next=together and at < len(rows)
        )
        strong = _("Skill {score} of 100", score=round(100 * share)) if share else ""
        label = ". ".join(filter(None, (offer.label, note, strong)))
        sketch.button(box, offered(offer, "bet" if special else "plain")._replace(label=label, caption=""))
        size, spare = flow.size + 3 * special, 0 if share is None else sketch[_METER_WIDTH]
        meter = _labelled(sketch, offer.id, box, hand_pictures(hand, around), offer.label, note, size, spare)
        if share is not None:
            sketch.decor(f"{offer.id}.meter", meter.centred(meter.w, _METER), Meter(share, theme.GOLD))


class PuzzlesSheet(Sheet[PuzzlesScreen]):
    heading = N_("Puzzles")

    def footer(self) -> list[Button]:
        return self.buttons(_("Back"), self.screen.main)

    def body(self, flow: Flow) -> None:
        _rows(flow, self.screen.special, self.around, special=True, together=True)
        _rows(flow, self.screen.themes, self.around)


class MistakesSheet(Sheet[MistakesScreen]):
    heading = N_("My mistakes")
    wide = False

    def footer(self) -> list[Button]:
        return self.buttons(_("Back"), self.screen.main)

    def body(self, flow: Flow) -> None:
        screen = self.screen
        if not screen.kept:
            sketch, box = flow.block(_PICTURE)
            hand, lamps = box.narrowed(4 * box.h).columns(2, WIDE_GAP)
            sketch.pictures("hand", hand, hand_pictures(cards("Jc 7d 2h"), self.around))
            sketch.pictures("lamps", lamps.centred(lamps.w, lamps.w / 3), [Diya(screen.on)] * 3)
        flow.paragraph(screen.words)
        for at, kept in enumerate(screen.kept):
            self._kept(flow, f"kept{at}", kept)
        if not screen.on:
            words = _(
                "This is off. When it is on, your mistakes against bots are stored on this device, with what each "
                "deal’s mistakes cost. Nothing comes from a game with two or more people."
            )
            flow.paragraph(words, theme.MUTED)
        flow.buttons([offered(offer) for offer in screen.offers])

    def _kept(self, flow: Flow, id: str, kept: Kept) -> None:
        sketch, box = flow.block(_ROW)
        rights = _("{rights} of {needed} right answers", rights=kept.rights, needed=kept.needed)
        hand = ", ".join(map(card_name, kept.hand))
        sketch.speak(id, box, ". ".join(filter(None, (kept.theme, hand, kept.when, rights))))
        sketch.decor(f"{id}.panel", box, Panel(theme.NIGHT))
        pictures, side = hand_pictures(kept.hand, self.around), sketch[_LAMP]
        lamps = _labelled(sketch, id, box, pictures, kept.theme, kept.when, flow.size, kept.needed * side)
        lit = [Diya(at < kept.rights) for at in range(kept.needed)]
        sketch.pictures(f"{id}.lamps", lamps, lit)


class ProgressSheet(Sheet[ProgressScreen]):
    heading = N_("Progress")

    def footer(self) -> list[Button]:
        return self.buttons(_("Back"), self.screen.main)

    def body(self, flow: Flow) -> None:
        screen = self.screen
        _rows(flow, [screen.advice], self.around, special=True)
        flow.heading(_("Lessons"))
        for at, lamps in enumerate(screen.lessons):
            _lamps(flow, f"lessons{at}", lamps)
        flow.heading(_("Chips lost to mistakes"))
        if screen.losses.bars:
            _chart(flow, screen.losses)
        flow.paragraph(screen.losses.words)
        if screen.turn_on:
            flow.button(offered(screen.turn_on))
        flow.heading(_("Your skill at puzzles"))
        _rows(flow, screen.themes, self.around, together=True)
        flow.paragraph(screen.storage, theme.MUTED)
        flow.buttons([offered(offer) for offer in screen.offers])


def _lamps(flow: Flow, id: str, lamps: Lamps) -> None:
    rows = [lamps.lit[at : at + _LAMPS_ACROSS] for at in range(0, len(lamps.lit), _LAMPS_ACROSS)]
    sketch, box = flow.block(Measure(*(side * len(rows) for side in _LAMP)))
    count = _("{done} of {lessons} done", done=sum(lamps.lit), lessons=len(lamps.lit))
    sketch.speak(id, box, f"{lamps.title}: {count}")
    name, grid = box.columns((1, Fixed(_LAMPS_ACROSS * (sketch[_LAMP] + TINY_GAP))), GAP)
    sketch.text(f"{id}.name", name, lamps.title, flow.size, align=0)
    for at, (row, place) in enumerate(zip(rows, grid.rows(len(rows)), strict=True)):
        sketch.pictures(f"{id}.{at}", place, [Diya(lit) for lit in row])


def _chart(flow: Flow, losses: Losses) -> None:
    sketch, box = flow.block(_CHART, keep_with_next=True)
    figures = [f"{bar:.1f}" if bar < 10 else f"{bar:.0f}" for bar in losses.bars]
    if losses.deals == 1:
        caption = _("Each bar is a deal, at a boot of 1")
    else:
        caption = _("Each bar is {count} deals, at a boot of 1", count=losses.deals)
    sketch.speak("chart", box, f"{caption}: {', '.join(figures)}")
    sketch.decor("chart.panel", box, Panel(theme.NIGHT))
    below, plot = box.inset(GAP, SMALL_GAP).cut_bottom(_LINE, TINY_GAP)
    sketch.text("chart.caption", below, caption, SMALLEST_TEXT, theme.MUTED)
    scale = (plot.h - _LINE - TINY_GAP) / (max(losses.bars) or 1)
    for at, (bar, place) in enumerate(zip(losses.bars, plot.columns(len(figures)), strict=True)):
        column, above = place.cut_bottom(TINY_GAP + bar * scale)
        colour = theme.GOLD if at == len(figures) - 1 else theme.BRASS
        sketch.decor(f"chart{at}", column.inset(TINY_GAP, 0).narrowed(_WIDEST_BAR), Panel(colour, None, 1))
        sketch.text(f"chart{at}.figure", above.cut_bottom(_LINE)[0], figures[at], SMALLEST_TEXT)
