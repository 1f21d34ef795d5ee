"""The table's frame: where its parts go, and the tools along its top."""

from functools import lru_cache
from typing import NamedTuple

from game.text.language import _, language
from game.ui.box import Box
from game.ui.measures import GAP, SMALL_GAP, SMALLEST_TEXT, TARGET, TINY_GAP, Measure, Shape
from game.ui.nodes import Node
from game.ui.ruler import Ruler
from game.ui.screen import Offer
from game.ui.sketch import Sketch, nothing, offered

_TITLE_WIDTH, _TITLE_GAP = 170, 8
_TOOLS_BESIDE_STRIP, _LEAST_STRIP = 376, 256
_STRIP, _LONG_STRIP = Measure(20, TARGET, 26), Measure(34, TARGET, 26)
_UNDER_STRIP = Measure(SMALL_GAP, 0, 8)
BAND_WIDTH = 980
_DOCK, _DOCK_WIDTH = Measure(172, 84, 118), 1060
_BAND_GAP = 3
_STATUS = Measure(38, 19, 32)
_NOTE, _OVER_NOTE = Measure(31, 15, 22), Measure(2, 2, 3)


class Frame(NamedTuple):
    title: Box | None
    tools: Box
    strip: Box
    table: Box
    band: Box
    dock: Box  # the status line, the controls and the note; or the result


def frame(sketch: Sketch, long_strip: bool, band_height: float) -> Frame:
    tools, rest = sketch.page.cut_top(TARGET, TINY_GAP)
    title = None
    if sketch.shape is Shape.COMPACT:
        tools, strip = tools.cut_right(min(_TOOLS_BESIDE_STRIP, tools.w - _LEAST_STRIP), GAP)
    else:
        strip, rest = rest.cut_top(sketch[_LONG_STRIP if long_strip else _STRIP], sketch[_UNDER_STRIP])
    if sketch.shape is Shape.ROOMY:
        title, tools = tools.cut_left(_TITLE_WIDTH, _TITLE_GAP)
    dock, rest = rest.cut_bottom(sketch[_DOCK], _BAND_GAP)
    band, rest = rest.cut_bottom(band_height, _BAND_GAP if band_height else 0)
    return Frame(title, tools, strip, rest, band.narrowed(BAND_WIDTH), dock.narrowed(_DOCK_WIDTH))


def dock_rows(sketch: Sketch, frame: Frame) -> tuple[Box, Box, Box]:
    """The status line, the controls and the note."""
    status, rest = frame.dock.cut_top(sketch[_STATUS], TINY_GAP)
    note, controls = rest.cut_bottom(sketch[_NOTE], sketch[_OVER_NOTE])
    return status, controls, note


_FULL_TEXT, _SHORT_TEXT = 15, 14


def draw_tools(sketch: Sketch, box: Box, offers: tuple[Offer, ...]) -> None:
    """Draws the tools. They seldom change, so all but their intents come from a cache."""
    intents, looks = (
        {offer.id: offer.intent for offer in offers},
        [one._replace(intent=nothing) for one in offers],
    )
    for node in _tool_nodes(sketch.window, sketch.ruler, box, tuple(looks), language()):
        sketch.nodes.append(node._replace(intent=intents[node.id]) if node.intent else node)


@lru_cache(maxsize=8)
def _tool_nodes(window: Box, ruler: Ruler, box: Box, offers: tuple[Offer, ...], _language: str) -> list[Node]:
    sketch = Sketch(window, ruler)
    _fit_tools(sketch, box, offers)
    return sketch.nodes


def _fit_tools(sketch: Sketch, box: Box, offers: tuple[Offer, ...]) -> None:
    """Uses the longest words that fit. Each tool's icon has its id."""
    in_full = [offered(offer, "tool")._replace(icon=offer.id) for offer in offers]
    short = [button._replace(caption=offer.short) for button, offer in zip(in_full, offers, strict=True)]
    for row, size, gap in ((in_full, _FULL_TEXT, GAP), (short, _SHORT_TEXT, SMALL_GAP)):
        if (width := sketch.row_width(row, size, gap)) <= box.w:
            sketch.buttons(box.cut_right(width)[0], row, size, gap)
            return
    shortest = [button._replace(caption=_("Rules")) if button.id == "rules" else button for button in short]
    sketch.buttons(box, shortest, SMALLEST_TEXT, TINY_GAP)
