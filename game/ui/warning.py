"""A small mark that stays on every scene, wherever it covers least."""

from game.ui import theme
from game.ui.art import Backdrop, Glow, Panel, Scrim, Text
from game.ui.box import Box
from game.ui.measures import NOTE_TEXT, SMALL_GAP, WIDE_GAP, Measure
from game.ui.nodes import Layer, Node, Role
from game.ui.ruler import LEADING
from game.ui.sketch import Sketch

_HEIGHT = Measure(20, 20, 26)
_STEP = 8
_CONTROL_WEIGHT = 1000  # against anything else that the mark might cover


def draw_warning(sketch: Sketch, warning: str, before: Box | None) -> Box:
    """Over all that the sketch holds. It stays where it was `before` for as long as that place is free."""
    page, h = sketch.page, sketch[_HEIGHT]
    w = sketch.text_width(warning, NOTE_TEXT, bold=True) + 2 * WIDE_GAP
    places = [
        Box(x, page.y + down, w, h)
        for down in range(0, max(1, int(page.h - h)), _STEP)
        for x in (page.right - w, page.x, page.cx - w / 2)
    ]
    if before in places:
        places.insert(0, before)
    taken = [
        (_filled(sketch, node).inset(-SMALL_GAP / 2), _CONTROL_WEIGHT if node.is_control else 1)
        for node in sketch.nodes
        if node.art and not isinstance(node.art, Backdrop | Scrim | Panel | Glow)
    ]

    def covered(place: Box) -> int:
        return sum(weight for box, weight in taken if box.overlaps(place))

    box = next((place for place in places if not covered(place)), None) or min(places, key=covered)
    with sketch.on(Layer.NOTICE):
        sketch.decor("warning.panel", box, Panel(theme.CRIMSON, theme.ROSE, h / 2))
        sketch.text("warning", box, warning, NOTE_TEXT, theme.WHITE, bold=True, role=Role.ALERT)
    return box


def _filled(sketch: Sketch, node: Node) -> Box:
    """What scrolls may fill its whole view, and words seldom fill their box."""
    box, art = node.box, node.art
    if node.clip or not isinstance(art, Text):
        return node.clip or box
    w = max((sketch.text_width(line, art.size, art.bold) for line in art.lines), default=0)
    return box.centred(w, art.size * LEADING * len(art.lines))._replace(x=box.x + (box.w - w) * art.align)
