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
_LINE, _CAPTION_TEXT = 16, 13
_NAMES_WIDTH, _NAME_LINE = 62, 14


def draw_chart(flow: Flow, history: tuple[tuple[int, ...], ...], names: tuple[str, ...]) -> None:
    least = len(names) * _NAME_LINE + _LINE + 3 * GAP
    sketch, box = flow.block(max(least, min(flow.tallest, flow.width * _SHAPE, _TALLEST)))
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
    labels, plot = plot.inset(0, _NAME_LINE / 2).cut_right(_NAMES_WIDTH, _PADDING)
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
    sketch.decor("chart.lines", plot, Chart(lines, share(0)))
    # Each line is named at its end, so colour is not the only key. Names are pushed apart.
    y, from_the_top = plot.y - _NAME_LINE, sorted(range(len(names)), key=lambda seat: -lines[seat][-1])
    for left, seat in enumerate(from_the_top, 1 - len(names)):
        y = min(max(y + _NAME_LINE, plot.bottom - lines[seat][-1] * plot.h), plot.bottom + _NAME_LINE * left)
        label = Box(labels.x, y - _NAME_LINE / 2, labels.w, _NAME_LINE)
        sketch.text(f"chart{seat}.name", label, names[seat], SMALLEST_TEXT, theme.seat_colour(seat), align=0)
