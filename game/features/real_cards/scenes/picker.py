"""The card picker: the hands above, and the whole deck below until the verdict takes its place."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.cards import ACE, Card
from game.engine.rules import Rules
from game.engine.strength import Played
from game.text.commentary import as_sentence
from game.text.hands import card_name, hand_name
from game.text.language import N_, _
from game.ui import theme
from game.ui.art import Backdrop, CardFace, Panel
from game.ui.box import Box
from game.ui.flow import Flow
from game.ui.measures import (
    BODY_TEXT,
    CARD_SHAPE,
    GAP,
    SMALL_GAP,
    TARGET,
    TINY_GAP,
    TITLE_TEXT,
    WIDE_GAP,
    Measure,
)
from game.ui.nodes import Layer, Role
from game.ui.notice import draw_notice, draw_reason
from game.ui.scene import Scene
from game.ui.screen import Offer
from game.ui.sheet import Sheet
from game.ui.sheets.rule_choices import a23_choice, draw_choices
from game.ui.sheets.variations import draw_variation, keep_still
from game.ui.sketch import Button, Sketch, offered


class HandRow(NamedTuple):
    name: str
    cards: tuple[Card | None, ...]  # None where one is still wanted
    fixed: bool = False  # the game knew them already
    played: Played | None = None  # once every card is in
    wins: bool = False


class PickerScreen(NamedTuple):
    title: str
    rows: tuple[HandRow, ...]  # the turned-up card first, if there is one
    wanted: tuple[int, int] | None  # the row and the place that the next card goes to
    put: Callable[[Card], None]
    take_back: Callable[[int, int], None]
    refusal: str
    verdict: str
    why: str
    offers: tuple[Offer, ...]
    main: Offer | None


class RankingScreen(NamedTuple):
    """The rules that decide which hand wins."""

    rules: Rules
    change: Callable[[Rules], None]


_SUITS, _RANKS = "shcd", range(ACE, 1, -1)
_WIDEST, _WIDE_FROM = 1000, 630  # from here, two hands of five fit abreast
_KEY, _KEY_GAP, _SUIT_GAP = Measure(56, 64, 84), TINY_GAP, Measure(9, TINY_GAP, GAP)
_ROW, _TALL_ROW = Measure(56, 54, 92), Measure(72, 68, 112)
_VERDICT, _VERDICT_TEXT, _WHY_TEXT = Measure(150, 96, 170), Measure(30, 26, 44), Measure(16, 15, 21)
_MAIN_WIDTH, _MAIN_HEIGHT = 190, 52
_NAME_TEXT, _OFFER_TEXT, _OFFERS_WIDTH = Measure(16, 16, 22), Measure(14, 14, 16), Measure(0, 350, 480)
_LEAST_NAME, _SCROLL_BAR = 64, 8


class PickerScene(Scene[PickerScreen]):
    covers = True
    _wanted: tuple[int, int] | None = None  # at the last build

    def default_focus(self) -> tuple[str, ...]:
        return "settle", "card.As", "close"

    def build(self, sketch: Sketch) -> None:
        screen, page = self.screen, sketch.page.narrowed(_WIDEST)
        wide = page.w >= _WIDE_FROM
        sketch.decor("backdrop", sketch.window, Backdrop(Box(0, 0, 0, 0), bare=True), layer=Layer.BACKDROP)
        header, rest = page.cut_top(TARGET, SMALL_GAP)
        close, heading = header.cut_right(TARGET, GAP)
        offers = None
        if screen.offers and wide:
            offers, heading = heading.cut_right(sketch[_OFFERS_WIDTH] or heading.w * 0.6, GAP)
        elif screen.offers:
            offers, rest = rest.cut_bottom(TARGET, SMALL_GAP)
        self._heading(sketch, heading)
        if screen.wanted:
            lines = 4 if wide else 8
            key = min(sketch[_KEY], max(TARGET, rest.h * 0.6 / lines))
            below, rest = rest.cut_bottom(lines * key + 3 * sketch[_SUIT_GAP], GAP)
            self._deck(sketch, below, wide)
            self._hands(sketch, rest, wide)
        else:
            main = 0 if wide or not screen.main else _MAIN_HEIGHT
            below, rest = rest.cut_top(sketch[_VERDICT] + main, GAP)
            self._verdict(sketch, below, wide)
            self._hands(sketch, rest, wide)
        if offers:
            buttons = [offered(offer)._replace(caption=offer.short) for offer in screen.offers]
            sketch.buttons(offers, buttons, _OFFER_TEXT, SMALL_GAP)
        sketch.button(close, Button("close", _("Close"), self.close, icon="close", caption=""))
        draw_notice(sketch, self.around, rest)
        draw_reason(sketch)

    def _heading(self, sketch: Sketch, box: Box) -> None:
        """A refusal, or else the card that is wanted, takes the title's place."""
        screen, box = self.screen, box.inset(SMALL_GAP, 0)
        sketch.speak("title", box, screen.title, Role.HEADING)
        words, status = screen.title, f"{as_sentence(screen.verdict)} {screen.why}"
        if screen.wanted:
            row, place = screen.wanted
            words = status = _("{name}: choose card {number}.", name=screen.rows[row].name, number=place + 1)
        if screen.refusal:
            sketch.text("refusal", box, screen.refusal, BODY_TEXT, theme.ROSE, bold=True, align=0)
        else:
            sketch.text("title.words", box, words, TITLE_TEXT, theme.GOLD, bold=True, align=0)
        sketch.speak("status", box, f"{screen.refusal} {status}".strip(), Role.STATUS)

    def _deck(self, sketch: Sketch, box: Box, wide: bool) -> None:
        """A line for each suit, or two where the window is narrow."""
        gap, taken = sketch[_KEY_GAP], {card for row in self.screen.rows for card in row.cards}
        for suit, band in zip(_SUITS, box.rows(len(_SUITS), sketch[_SUIT_GAP]), strict=True):
            lines = [band] if wide else band.rows(2)
            places = [place for line in lines for place in line.columns(len(_RANKS) if wide else 7, gap)]
            for rank, place in zip(_RANKS, places, strict=False):
                card = Card(rank, suit)
                id, put = f"card.{card}", partial(self.screen.put, card)
                sketch.button(place, Button(id, card_name(card), put, "tool", caption=""))
                if card not in taken:
                    self._card(sketch, id, place, CardFace(card, self.around.four_colour, True))

    def _card(self, sketch: Sketch, id: str, box: Box, face: CardFace) -> None:
        w = min(box.w, box.h / CARD_SHAPE)
        sketch.decor(f"{id}.face", box.centred(w, w * CARD_SHAPE).inset(0.5, 1), face)

    def _hands(self, sketch: Sketch, box: Box, wide: bool) -> None:
        screen, inner, across = self.screen, sketch.blank(), 2 if wide else 1
        box = box.inset(SMALL_GAP, 0)
        height, boxes = sketch[_ROW if screen.wanted else _TALL_ROW], []
        for at, row in enumerate(screen.rows):
            line = Box(0, at // across * (height + SMALL_GAP), box.w, height)
            boxes.append(line.columns(across, SMALL_GAP)[at % across])
            self._row(inner, boxes[-1], at, row)
        if screen.wanted != self._wanted:  # show the hand that is being entered, or the winner
            self._wanted = screen.wanted
            winner = next((at for at, row in enumerate(screen.rows) if row.wins), 0)
            self.scroll.offset = max(0, boxes[screen.wanted[0] if screen.wanted else winner].bottom - box.h)
        self.scroll.draw(sketch, box, inner.nodes, boxes[-1].bottom, _SCROLL_BAR)

    def _row(self, sketch: Sketch, box: Box, at: int, row: HandRow) -> None:
        screen, id, played = self.screen, f"hand{at}", row.played
        current = bool(screen.wanted and screen.wanted[0] == at)
        edge = theme.GOLD if row.wins or current else theme.LINE
        sketch.decor(f"{id}.panel", box, Panel(theme.FELT if row.wins else theme.PLATE, edge))
        inner = box.inset(SMALL_GAP)
        slot = max(TARGET, min(inner.h / CARD_SHAPE, (inner.w - _LEAST_NAME) / len(row.cards)))
        cards, words = inner.cut_right(slot * len(row.cards), TINY_GAP)
        made = hand_name(played) if played else ""
        names = ", ".join(card_name(card) for card in row.cards if card)
        sketch.speak(id, box, ". ".join(filter(None, (row.name, names, made))))
        name, note = (
            words.cut_left(SMALL_GAP)[1].rows((1, 1.7)) if made else (words.cut_left(SMALL_GAP)[1], words)
        )
        sketch.text(f"{id}.name", name, row.name, _NAME_TEXT, theme.WHITE, bold=True, align=0)
        if made:
            sketch.text(f"{id}.made", note, made, BODY_TEXT, theme.CREAM, align=0)
        for place, (card, spot) in enumerate(zip(row.cards, cards.columns(len(row.cards)), strict=True)):
            slot_id = f"{id}.{place}"
            if card is None:
                shape = spot.centred(min(spot.w, spot.h / CARD_SHAPE) - SMALL_GAP, spot.h - SMALL_GAP)
                lit = (at, place) == screen.wanted
                sketch.decor(
                    slot_id,
                    shape,
                    Panel(theme.RAISED if lit else theme.NIGHT, theme.GOLD if lit else theme.LINE, 5),
                )
                continue
            if not row.fixed:
                label = _("Take back {card}", card=card_name(card))
                sketch.button(
                    spot, Button(slot_id, label, partial(screen.take_back, at, place), "tool", caption="")
                )
            face = CardFace(card, self.around.four_colour, True)
            if played:
                counts = played.cards[place]
                face = face._replace(wild=played.wild[place], dim=counts is None)
                face = face._replace(stands_for=counts if face.wild else None)
            self._card(sketch, slot_id, spot, face)

    def _verdict(self, sketch: Sketch, box: Box, wide: bool) -> None:
        screen = self.screen
        sketch.decor("verdict.panel", box, Panel(theme.PANEL, theme.BRASS))
        words, place = box.inset(WIDE_GAP, GAP), None
        if screen.main:
            place, words = words.cut_right(_MAIN_WIDTH, GAP) if wide else words.cut_bottom(_MAIN_HEIGHT, GAP)
        above, below = words.rows((2, 3))
        sketch.text("verdict.name", above, screen.verdict, _VERDICT_TEXT, theme.GOLD, bold=True)
        sketch.text("why", below, screen.why, _WHY_TEXT, role=Role.TEXT)
        if screen.main and place:
            sketch.button(place.centred(place.w, _MAIN_HEIGHT), offered(screen.main, "primary"), _WHY_TEXT)


class RankingSheet(Sheet[RankingScreen]):
    heading = N_("Variation")
    columns = 1

    def body(self, flow: Flow) -> None:
        draw_variation(flow, *self.screen, self.around.four_colour)
        draw_choices(flow, [a23_choice(*self.screen, self.around.four_colour)])
        keep_still(flow)

    def footer(self) -> list[Button]:
        return [Button("close", _("Done"), self.close, "primary")]
