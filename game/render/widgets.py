"""Panels, buttons, rings, meters and the chart."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import pygame

from game.render.icon import draw_control_icon
from game.render.pen import Pen, Point, blank
from game.render.shapes import Sprite, halo, inlay, outline, rounded, stamp, with_shadow
from game.ui import theme
from game.ui.art import ButtonFace, Chart, CoachMark, FocusRing, Glow, Icon, Meter, Panel, QrCode, Scrim
from game.ui.theme import BLACK, WHITE, mix

_RADIUS = 11
_CURVE_POINTS = 120


def _hair(scale: float) -> int:
    return max(1, round(scale))


def draw_scrim(art: Scrim, w: int, h: int, scale: float) -> Sprite:
    return Sprite(rounded(w, h, 0, (8, 4, 12), alpha=185))


def draw_qr_code(art: QrCode, w: int, h: int, scale: float) -> Sprite:
    """Each square is a whole number of pixels, and a camera needs a margin of four."""
    card, side = rounded(w, h, _RADIUS * scale, WHITE), max(1, min(w, h) // (len(art.rows) + 8))
    left, top = ((length - side * len(art.rows)) // 2 for length in (w, h))
    for y, row in enumerate(art.rows):
        for x in (x for x, dark in enumerate(row) if dark):
            card.fill(theme.NIGHT, (left + x * side, top + y * side, side, side))
    return Sprite(card)


def draw_panel(art: Panel, w: int, h: int, scale: float) -> Sprite:
    radius, hair = art.radius * scale, _hair(scale)
    panel = rounded(w, h, radius, art.edge or art.fill)
    if art.edge:
        inlay(panel, rounded(w - 2 * hair, h - 2 * hair, radius - hair, art.fill), hair)
    return with_shadow(panel, radius, art.shadow * scale)


def draw_button(art: ButtonFace, w: int, h: int, scale: float) -> Sprite:
    fill, radius, hair = theme.BUTTONS[art.kind][0], _RADIUS * scale, _hair(scale)
    flat = art.kind in ("tool", "field", "disabled")
    if art.kind != "disabled" and art.state:
        fill = mix(fill, BLACK, 0.18) if art.state == "pressed" else mix(fill, WHITE, 0.07)
    edge = (
        theme.LINE
        if art.kind == "field"
        else mix(fill, WHITE, 0.45 if art.state == "hover" else 0.13 if flat else 0.3)
    )
    if flat:
        return draw_panel(Panel(fill, edge, _RADIUS), w, h, scale)
    lip = 0 if art.state == "pressed" else round(2.5 * scale)
    button = rounded(w, h, radius, mix(fill, BLACK, 0.45))
    inlay(button, rounded(w, h - lip, radius, edge, fill), 0)
    face = rounded(
        w - 2 * hair, h - lip - 2 * hair, radius - hair, mix(fill, WHITE, 0.04), mix(fill, BLACK, 0.14)
    )
    inlay(button, face, hair)
    return Sprite(button)


def draw_glow(art: Glow, w: int, h: int, scale: float) -> Sprite:
    ring, spread = round(4 * scale), max(2, round(14 * scale))
    size, radius = (w + 2 * ring, h + 2 * ring), art.radius * scale + ring
    glow = halo(*size, radius, spread, theme.MARIGOLD, 200)
    inlay(glow, rounded(*size, radius, art.colour), spread)
    return Sprite(glow, -ring - spread, -ring - spread)


def draw_coach_mark(art: CoachMark, w: int, h: int, scale: float) -> Sprite:
    """A gold bar under it, and the coach's bulb on its corner. It is no ring, so it cannot be taken for the focus."""
    side, out, bar = round(24 * scale), round(7 * scale), round(4 * scale)
    mark, badge = blank(w + bar, h + out + bar // 2, theme.GOLD), Pen(side, side, theme.NIGHT)
    mark.blit(rounded(round(w * 0.8), bar, bar, theme.GOLD), (round(w * 0.1), out + h - bar // 2))
    badge.disc(theme.NIGHT, 50, 50, 50)
    badge.disc(theme.GOLD, 50, 50, 44)
    bulb = draw_control_icon(Icon("coach", theme.INK), round(side * 0.66), 0, scale).surface
    for surface in (badge.done(), bulb):
        stamp(mark, surface, w + bar - side / 2, side / 2)
    return Sprite(mark, 0, -out)


def draw_focus_ring(art: FocusRing, w: int, h: int, scale: float) -> Sprite:
    """White between two dark lines, so that it shows on any colour."""
    hair = _hair(scale)
    out, radius = 4 * hair, _RADIUS * scale
    ring = outline(w + 2 * out, h + 2 * out, radius + out, 6 * hair, BLACK)
    ring.blit(outline(w + 6 * hair, h + 6 * hair, radius + 3 * hair, 3 * hair, WHITE), (hair, hair))
    return Sprite(ring, -out, -out)


def draw_meter(art: Meter, w: int, h: int, scale: float) -> Sprite:
    over = round(2 * scale)
    meter = blank(w, h + 2 * over)
    meter.blit(rounded(w, h, h, (74, 78, 84)), (0, over))
    if art.share > 0:
        meter.blit(rounded(max(h, round(w * art.share)), h, h, art.colour), (0, over))
    if art.mark is not None:
        x, hair = round(w * art.mark), _hair(scale)
        meter.fill(BLACK, (x - 2 * hair, over, 4 * hair, h))
        meter.fill(WHITE, (x - hair, 0, 2 * hair, h + 2 * over))
    return Sprite(meter, 0, -over)


def draw_chart(art: Chart, w: int, h: int, scale: float) -> Sprite:
    margin = round(5 * scale)
    pen = Pen(w + 2 * margin, h + 2 * margin, theme.NIGHT, 3 if w < 700 else 2)
    unit = 100 / (w + 2 * margin)

    def point(across: float, up: float) -> Point:
        return (margin + across * art.span * w) * unit, (margin + (1 - up) * h) * unit

    for edge in (0, 1):
        pen.line(theme.RAISED, (point(0, edge), point(1, edge)), scale * unit)
    for dash in range(30):
        pen.line(theme.LINE, (point(dash / 30, art.level), point((dash + 0.5) / 30, art.level)), scale * unit)
    for seat, (line, name) in enumerate(zip(art.lines, art.names, strict=True)):
        pen.line(theme.seat_colour(seat), (point(1, line[-1]), point(1 / art.span, name)), 1.5 * scale * unit)
    for seat, line in reversed(list(enumerate(art.lines))):
        colour = theme.seat_colour(seat)
        points = [point(*at) for at in curve(line)]
        pen.line(colour, points, 2.4 * scale * unit)
        pen.disc(colour, *points[-1], 4 * scale * unit)
    return Sprite(pen.done(), -margin, -margin)


def curve(heights: Sequence[float]) -> Iterator[Point]:
    """A smooth line from 0 to 1 across, through every height. It never overshoots, so it shows no false peak."""
    rises = [after - before for before, after in pairwise(heights)]
    slopes = [0, *(2 * a * b / (a + b) if a * b > 0 else 0 for a, b in pairwise(rises)), 0]
    steps = max(3, _CURVE_POINTS // len(rises))
    for at, rise in enumerate(rises):
        for t in (step / steps for step in range(steps)):
            bend = t * (1 - t) * (slopes[at] * (1 - t) - slopes[at + 1] * t)
            yield (at + t) / len(rises), heights[at] + rise * t * t * (3 - 2 * t) + bend
    yield 1, heights[-1]


def posed(sprite: Sprite, opacity: float, width: float, zoom: float) -> Sprite:
    """A sprite part-way through a fade, a flip or a glide."""
    surface, (w, h) = sprite.surface, sprite.surface.get_size()
    if width < 1 or zoom != 1:
        # It moves too fast for smoothing to show.
        surface = pygame.transform.scale(surface, (max(1, round(w * width * zoom)), round(h * zoom)))
    else:
        surface = surface.subsurface(surface.get_rect())  # shares the pixels, but has its own opacity
    if opacity < 1:
        surface.set_alpha(round(255 * opacity))
    return Sprite(
        surface, sprite.dx + (w - surface.get_width()) // 2, sprite.dy + (h - surface.get_height()) // 2
    )
