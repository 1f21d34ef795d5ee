"""The band between the table and the controls, and the marks on whatever it speaks of."""

from game.engine.state import Verb
from game.text.commentary import as_sentence
from game.ui import theme
from game.ui.art import CoachMark, Panel
from game.ui.box import Box
from game.ui.measures import GAP, SMALLEST_TEXT, TARGET, TINY_GAP, Measure, Shape
from game.ui.nodes import Entrance, Layer
from game.ui.ruler import LEADING
from game.ui.sketch import Button, Sketch, offered
from game.ui.table.frame import BAND_WIDTH
from game.ui.table.place import union
from game.ui.table.screen import MORE_MOVES, Band

_HEIGHT = Measure(76, TARGET + 2, 56)
_TEXT, _LEAD_TEXT, _BUTTON_TEXT = Measure(15, 15, 18), Measure(14, 15, 20), Measure(13, 13, 16)
_PADDING, _WIDEST_LEAD = Measure(7, 8, 14), Measure(92, 120, 190)
_TONES = {"plain": theme.GOLD, "quiet": theme.LINE, "good": theme.MINT, "bad": theme.ROSE}


def band_height(sketch: Sketch, band: Band) -> float:
    """The same for most words, so that the table stays put. It grows only for what would not fit at all."""
    least = sketch[_HEIGHT]
    words = _parts(sketch, sketch.page.narrowed(BAND_WIDTH)._replace(h=least), band)[1]
    return max(least, sum(_lines(sketch, words, band)) * SMALLEST_TEXT * LEADING + 2 * TINY_GAP)


def _lines(sketch: Sketch, box: Box, band: Band) -> list[int]:
    """The fewest that the words need, and the tip if there is one."""
    texts = (band.words, band.tip) if band.tip else (band.words,)
    return [len(sketch.ruler.wrap(text, SMALLEST_TEXT, False, box.w)) for text in texts]


def draw_band(sketch: Sketch, box: Box, band: Band) -> None:
    lead, words, offers = _parts(sketch, box, band)
    quiet, tone = band.tone == "quiet", _TONES[band.tone]
    sketch.decor("band.panel", box, Panel(theme.PANEL, theme.mix(tone, theme.PANEL, 0.3), 10))
    sketch.speak("advice", box, spoken_band(band))
    if band.lead:
        sketch.text("band.lead", lead, band.lead, _LEAD_TEXT, theme.MUTED if quiet else tone, bold=True)
    align = 0 if band.lead or band.offers else 0.5
    if band.tip:
        words, tip = words.rows(_lines(sketch, words, band))
        sketch.text("band.tip", tip, band.tip, _TEXT, theme.MINT, align=align)
    sketch.text("band.words", words, band.words, _TEXT, theme.MUTED if quiet else theme.CREAM, align=align)
    if band.offers:
        sketch.buttons(offers.centred(offers.w, TARGET), _buttons(band), _BUTTON_TEXT)


def spoken_band(band: Band) -> str:
    lead = as_sentence(band.lead) if band.lead[-1:] not in ".!?:।" else band.lead
    return f"{lead} {band.words} {band.tip}".strip()


def draw_marks(sketch: Sketch, marks: tuple[str, ...]) -> None:
    """Marks the node with each id, or else all the nodes whose ids begin with it."""
    for mark in marks:
        id = MORE_MOVES if mark == Verb.SHOWDOWN else mark  # which is behind that button
        named = [node for node in sketch.nodes if node.id == id]
        parts = named or [node for node in sketch.nodes if node.id.startswith(f"{mark}.")]
        if boxes := [node.box for node in parts if not (node.entrance and node.entrance.fleeting)]:
            sketch.decor(f"mark.{mark}", union(*boxes), CoachMark(), Entrance(), Layer.TAGS)


def _buttons(band: Band) -> list[Button]:
    return [offered(offer)._replace(caption=offer.short) for offer in band.offers]


def _parts(sketch: Sketch, box: Box, band: Band) -> tuple[Box, Box, Box]:
    """The lead, the words and the offers. On an upright phone the lead sits over the offers, if that saves room."""
    row, padding = sketch.row_width(_buttons(band), _BUTTON_TEXT) if band.offers else 0, sketch[_PADDING]
    inner = box.inset(padding, TINY_GAP)
    whole = sketch.text_width(band.lead, _LEAD_TEXT, True) + 1
    if row and band.lead and sketch.shape is Shape.NARROW and whole <= row + sketch[_WIDEST_LEAD]:
        column, words = inner.cut_left(max(row, whole), padding)
        offers, lead = column.inset(0, TINY_GAP).cut_bottom(TARGET)
        return lead, words, offers
    cut = inner.cut_left if band.lead and sketch.shape is Shape.NARROW else inner.cut_right  # they stay put
    offers, rest = cut(row, GAP if row else 0)
    longest = max(sketch.text_width(word, _LEAD_TEXT, True) for word in band.lead.split(" ")) + 1
    lead, words = rest.cut_left(max(longest, min(whole, sketch[_WIDEST_LEAD])), padding)
    return lead, words if band.lead else rest, offers
