"""How the window is shared between the tools, the strip, the table and the controls."""

from typing import NamedTuple

from game.ui.box import Box
from game.ui.sketch import Sketch


class Frame(NamedTuple):
    title: Box | None
    tools: Box
    strip: Box
    table: Box
    coach: Box | None
    dock: Box  # the status line, the controls and the note; or the result
    narrow: bool  # the controls take two rows


def frame(sketch: Sketch, long_strip: bool, coach: bool) -> Frame:
    narrow = sketch.window.w < 620
    rest = sketch.window.inset(14, 8) if sketch.roomy else sketch.window.inset(4, 3)
    tools, rest = rest.cut_top(44, 2)
    title = None
    if narrow:
        strip, rest = rest.cut_top(34 if long_strip else 20, 4)
    elif sketch.roomy:
        title, tools = tools.cut_left(170, 8)
        strip, rest = rest.cut_top(26, 8)
    else:
        tools, strip = tools.cut_right(376, 6)
    dock, rest = rest.cut_bottom(172 if narrow else 118 if sketch.roomy else 84, 3)
    advice = None
    if coach:
        advice, rest = rest.cut_bottom(68 if narrow else 50 if sketch.roomy else 36, 3)
        advice = advice.narrowed(980)
    return Frame(title, tools, strip, rest, advice, dock.narrowed(1060), narrow)


def dock_rows(sketch: Sketch, frame: Frame) -> tuple[Box, Box, Box]:
    """The status line, the controls and the note."""
    status, rest = frame.dock.cut_top(38 if frame.narrow else 32 if sketch.roomy else 19, 2)
    note, controls = rest.cut_bottom(
        31 if frame.narrow else 22 if sketch.roomy else 15, 3 if sketch.roomy else 2
    )
    return status, controls, note
