"""A picture beside a title and a line: a highlight, a lamp, a record or an achievement."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.cards import Hand
from game.text.commentary import as_sentence
from game.text.language import _
from game.ui import theme
from game.ui.art import Art, CardBack, CardFace, Diya, Medal, Panel, Portrait, Swatch
from game.ui.box import Box
from game.ui.flow import Flow
from game.ui.measures import CARD_SHAPE, GAP, SMALL_GAP, TINY_GAP, Measure
from game.ui.nodes import Entrance
from game.ui.ruler import LEADING
from game.ui.sketch import Sketch

BESIDE_FROM = 560  # a column this wide has room for facts beside something else
_LEAST_HEIGHT, _PICTURE, _CARD = Measure(54, 54, 60), Measure(44, 44, 50), 31
_TITLE_TEXT, _WORDS_TEXT = Measure(14, 14, 17), Measure(12, 12, 14)
_CARDS_WIDTH = 2.5 * _CARD
_BETWEEN_ARRIVALS = 14  # ticks


class Fact(NamedTuple):
    """A picture beside a title and a line. The picture is a face, a card back, a cloth, a medal, or else a lamp."""

    id: str
    title: str
    words: str
    face: str = ""
    medal: str = ""  # the icon on it
    cards: Hand = ()
    wild: Hand = ()  # those of the cards that are
    back: str = ""
    cloth: str = ""
    earned: bool | None = None  # for what can be earned


def draw_facts(flow: Flow, facts: Sequence[Fact], four_colour: bool, across: int = 1) -> None:
    for first in range(0, len(facts), across):
        row, width = facts[first : first + across], Box(0, 0, flow.width, 0).columns(across, GAP)[0].w
        height = max(_height(flow.sketch, width, fact) for fact in row)
        sketch, box = flow.block(height, keep_with_next=first + across < len(facts))
        for cell, fact in zip(box.columns(across, GAP), row, strict=False):
            draw_fact(sketch, cell, fact, four_colour, first // across)


def draw_fact(sketch: Sketch, box: Box, fact: Fact, four_colour: bool, order: int = 0) -> None:
    id, said = fact.id, {None: "", True: _("Earned."), False: _("Not earned.")}[fact.earned]
    sentences = (words if words[-1] in ".!।" else as_sentence(words) for words in (fact.title, fact.words))
    sketch.speak(id, box, f"{' '.join(sentences)} {said}".strip())
    sketch.decor(f"{id}.panel", box, Panel(theme.RAISED, theme.BRASS) if fact.earned else Panel(theme.NIGHT))
    picture, words, hand = _parts(sketch, box, fact)
    arrival = Entrance(delay=order * _BETWEEN_ARRIVALS)
    sketch.decor(
        f"{id}.picture",
        picture.centred(picture.w / (CARD_SHAPE if fact.back else 1), picture.w),
        _picture(fact),
        arrival,
    )
    above, below = _heights(sketch, words.w, fact)
    title, line = words.centred(words.w, min(words.h, above + below)).rows((above, below))
    ink = theme.CREAM if fact.earned is False else theme.GOLD
    sketch.text(f"{id}.title", title, fact.title, _TITLE_TEXT, ink, bold=True, align=0)
    sketch.text(f"{id}.name", line, fact.words, _WORDS_TEXT, theme.MUTED, align=0)
    if fact.cards:
        faces = [CardFace(card, four_colour, True, card in fact.wild, covered=True) for card in fact.cards]
        sketch.pictures(f"{id}.card", hand.centred(hand.w, _CARD * CARD_SHAPE), faces)


def _picture(fact: Fact) -> Art:
    if fact.face:
        return Portrait(fact.face, mood="pleased")
    if fact.back or fact.cloth:
        return CardBack(design=fact.back) if fact.back else Swatch(fact.cloth)
    return Medal(fact.medal, fact.earned is not False) if fact.medal else Diya(bool(fact.earned))


def _parts(sketch: Sketch, box: Box, fact: Fact) -> tuple[Box, Box, Box]:
    picture, rest = box.inset(GAP, TINY_GAP).cut_left(sketch[_PICTURE], GAP + TINY_GAP)
    hand, words = rest.cut_right(_CARDS_WIDTH if fact.cards else 0, SMALL_GAP)
    return picture, words, hand


def _heights(sketch: Sketch, width: float, fact: Fact) -> tuple[float, float]:
    """The heights of the title, and of the line."""

    def height(text: str, size: float, bold: bool) -> float:
        return len(sketch.ruler.wrap(text, round(size), bold, width)) * size * LEADING + 1

    return height(fact.title, sketch[_TITLE_TEXT], True), height(fact.words, sketch[_WORDS_TEXT], False)


def _height(sketch: Sketch, width: float, fact: Fact) -> float:
    words = _parts(sketch, Box(0, 0, width, 0), fact)[1]
    return max(sketch[_LEAST_HEIGHT], sum(_heights(sketch, words.w, fact)) + 2 * SMALL_GAP)
