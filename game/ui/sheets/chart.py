"""The chart of a match: what each seat has won or lost, deal by deal."""

from game.text.language import _
from game.text.race import signed
from game.ui import theme
from game.ui.art import Chart, Panel
from game.ui.box import Box
from game.ui.flow import Flow
from game.ui.measures import GAP, SMALLEST_TEXT, TINY_GAP

_MOST_POINTS = 60
_SHAPE, _PADDING = 0.56, 8  # its height over its width
_TALLEST = 250
_ROOM_FOR_A_NAME = 20  # more than its line, so that most names can stay near their own lines
_LINE, _CAPTION_TEXT = 16, 13
_NAMES_WIDTH, _NAME_LINE, _LEADER = 62, 14, 26


def draw_chart(flow: Flow, history: tuple[tuple[int, ...], ...], names: tuple[str, ...]) -> None:
    least, roomy = (len(names) * each + _LINE + 3 * GAP for each in (_NAME_LINE, _ROOM_FOR_A_NAME))
    sketch, box = flow.block(max(least, min(flow.tallest, max(roomy, min(flow.width * _SHAPE, _TALLEST)))))
    gains: list[list[int]] = [[worth - line[0] for worth in line] for line in zip(*history, strict=True)]
    low, high = min(map(min, gains)), max(1, *map(max, gains))
    spoken = (
        _("{name}: lowest {low}, highest {high}.", name=name, low=signed(min(line)), high=signed(max(line)))
        for name, line in zip(names, gains, strict=True)
    )
    caption = _("Chips won or lost, deal by deal")
    sketch.speak("chart", box, f"{caption}. {' '.join(spoken)}")
    sketch.decor("chart.panel", box, Panel(theme.NIGHT))
    below, plot = box.inset(_PADDING, GAP).cut_bottom(_LINE, GAP)
    sketch.text("chart.caption", below, caption, _CAPTION_TEXT, theme.MUTED)
    labels, plot = plot.inset(0, _NAME_LINE / 2).cut_right(_NAMES_WIDTH, TINY_GAP)
    widest = max(sketch.text_width(signed(value), SMALLEST_TEXT) for value in (low, high))
    axis, plot = plot.cut_left(widest + TINY_GAP, _PADDING)

    def share(gain: int) -> float:
        return (gain - low) / (high - low)

    marked: list[int] = []
    for value in (high, low, 0):
        if all(abs(share(value) - share(other)) * plot.h >= _LINE for other in marked):
            marked.append(value)
            label = Box(axis.x, plot.bottom - share(value) * plot.h - _LINE / 2, axis.w, _LINE)
            sketch.text(f"chart.mark{len(marked)}", label, signed(value), SMALLEST_TEXT, theme.MUTED, align=1)
    deals = len(history) - 1
    points = min(deals, _MOST_POINTS)
    lines = tuple(
        tuple(share(line[round(at * deals / points)]) for at in range(points + 1)) for line in gains
    )
    # Each line is named at its end, so colour is not the only key.
    heights = _apart([line[-1] for line in lines], _NAME_LINE / plot.h)
    sketch.decor("chart.lines", plot, Chart(lines, share(0), heights, 1 - _LEADER / plot.w))
    for seat, height in enumerate(heights):
        label = Box(labels.x, plot.bottom - height * plot.h - _NAME_LINE / 2, labels.w, _NAME_LINE)
        sketch.text(f"chart{seat}.name", label, names[seat], SMALLEST_TEXT, theme.seat_colour(seat), align=0)


def _apart(ends: list[float], step: float) -> tuple[float, ...]:
    """Heights from 0 to 1 in the same order as these, and a step or more apart."""
    heights, height = list(ends), 1 + step
    for at, seat in enumerate(sorted(range(len(ends)), key=lambda seat: -ends[seat]), 1):
        heights[seat] = height = max(min(height - step, ends[seat]), step * (len(ends) - at))
    return tuple(heights)
