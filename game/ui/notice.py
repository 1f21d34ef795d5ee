"""What floats over a scene: a notice, a confirmation, why a control is disabled, and the mark that saving fails."""

from game.text.language import _
from game.ui import theme
from game.ui.art import Backdrop, Glow, Panel, Scrim, Text
from game.ui.box import Box
from game.ui.measures import GAP, NOTE_TEXT, SMALL_GAP, TARGET, WIDE_GAP, Measure
from game.ui.nodes import Layer, Node, Role
from game.ui.ruler import LEADING
from game.ui.screen import Surroundings
from game.ui.sketch import Button, Sketch, offered

_NOTICE_PANEL = Panel((74, 46, 16), theme.GOLD, 10, 6)
_NOTICE_TEXT = Measure(13, 13, 15)
_NOTICE_WIDTH, _OFFER_WIDTH = 680, 110
_NOTICE_SHARE = 0.45  # of its area's height, at most
_BORDER, _INDENT = 3, 8

_BUBBLE_PANEL = Panel(theme.CREAM, None, 8, 4)
_BUBBLE_TEXT, _BUBBLE_HEIGHT, _BUBBLE_PADDING = 14, 28, 22
_BUBBLE_NEEDS_ABOVE = 60


def draw_notice(sketch: Sketch, around: Surroundings, area: Box) -> float:
    """Draws the notice at the top of the area, until dismissed. Returns the height that it took."""
    if not around.notice:
        return 0
    area, size, least = area.narrowed(_NOTICE_WIDTH), round(sketch[_NOTICE_TEXT]), TARGET + 2 * _BORDER
    offer = offered(around.notice_offer, "primary") if around.notice_offer else None
    beside = min(_OFFER_WIDTH, sketch.natural_width(offer, size)) + SMALL_GAP if offer else 0
    lines = sketch.ruler.wrap(around.notice, size, False, area.w - least - 2 * _INDENT - beside)
    box = area._replace(h=max(least, min(len(lines) * size * LEADING + WIDE_GAP, area.h * _NOTICE_SHARE)))
    close, words = box.inset(_BORDER).cut_right(TARGET, SMALL_GAP)
    offer_box, words = words.cut_right(beside)
    dismiss = Button("dismiss", _("Dismiss notice"), around.dismiss, icon="close", caption="")
    with sketch.on(Layer.NOTICE):
        sketch.decor("notice.panel", box, _NOTICE_PANEL)
        sketch.text("notice", words.cut_left(_INDENT)[1], around.notice, size, align=0, role=Role.ALERT)
        sketch.nodes[-1] = sketch.nodes[-1]._replace(value=str(around.notice_count))
        if offer:
            sketch.button(offer_box.centred(beside - SMALL_GAP, TARGET), offer, size)
        sketch.button(close.centred(TARGET, TARGET), dismiss)
    return box.h + GAP


def draw_reason(sketch: Sketch) -> None:
    """A bubble beside the disabled control that the player is at, for screens with no note line."""
    node = next((node for node in sketch.nodes if node.id == sketch.attention and node.reason), None)
    if node and node.visible.h:
        window, at = sketch.window.inset(SMALL_GAP), node.visible
        w = min(window.w, sketch.text_width(node.reason, _BUBBLE_TEXT) + _BUBBLE_PADDING)
        y = at.y - _BUBBLE_HEIGHT - GAP if at.y > _BUBBLE_NEEDS_ABOVE else at.bottom + GAP
        box = Box(min(max(window.x, at.cx - w / 2), window.right - w), y, w, _BUBBLE_HEIGHT)
        with sketch.on(Layer.NOTICE):
            sketch.decor("reason.panel", box, _BUBBLE_PANEL)
            sketch.text("reason", box.inset(SMALL_GAP, 0), node.reason, _BUBBLE_TEXT, theme.INK)


_IGNORED_TEXT, _IGNORED_HEIGHT = 13, 20


def draw_ignored(sketch: Sketch, id: str | None) -> None:
    """A tag on the edge of the control whose press was taken for a slip."""
    node = next((node for node in sketch.nodes if node.id == id and node.is_control), None) if id else None
    if node and node.art and node.visible.h:
        window, at, words = sketch.window.inset(SMALL_GAP), node.visible, _("Too quick")
        w = sketch.text_width(words, _IGNORED_TEXT, True) + 2 * WIDE_GAP
        y = at.y - _IGNORED_HEIGHT / 2 if at.y > _IGNORED_HEIGHT else at.bottom - SMALL_GAP
        box = Box(min(max(window.x, at.cx - w / 2), window.right - w), y, w, _IGNORED_HEIGHT)
        with sketch.on(Layer.NOTICE):
            sketch.decor("ignored.panel", box, Panel(theme.CREAM, theme.CRIMSON, box.h / 2, 3))
            sketch.text("ignored", box, words, _IGNORED_TEXT, theme.CRIMSON, bold=True, role=Role.ALERT)


_HEIGHT = Measure(20, 20, 26)
_STEP = 8
_CONFIRMATION_PANEL = Panel(theme.CREAM, theme.GOLD, 12, 4)
_CONFIRMATION_SHARES = (1, 0.5)  # of the page's width, in the order tried
_CONTROL_WEIGHT = 1000  # against anything else that the mark might cover


def draw_warning(sketch: Sketch, warning: str, before: Box | None) -> Box:
    """Over all that the sketch holds. It stays where it was `before` for as long as that place is free."""
    w, h = sketch.text_width(warning, NOTE_TEXT, bold=True) + 2 * WIDE_GAP, sketch[_HEIGHT]
    box = _clearest(sketch, _places(sketch.page, w, h), before)
    with sketch.on(Layer.NOTICE):
        sketch.decor("warning.panel", box, Panel(theme.CRIMSON, theme.ROSE, h / 2))
        sketch.text("warning", box, warning, NOTE_TEXT, theme.WHITE, bold=True, role=Role.ALERT)
    return box


def draw_confirmation(sketch: Sketch, around: Surroundings, before: Box | None) -> Box | None:
    """In the free place nearest to the control that was pressed. It moves nothing, and takes no press."""
    words, page, size = around.confirmation, sketch.page, round(sketch[_NOTICE_TEXT])
    if not words:
        return None
    at = next((node.visible for node in sketch.nodes if node.id == sketch.focus), page)
    places: list[Box] = []
    for share in _CONFIRMATION_SHARES:
        room = page.w * share - 2 * WIDE_GAP
        lines = sketch.ruler.wrap(words, size, True, room)
        w = min(room, max(sketch.text_width(line, size, bold=True) for line in lines) + 1) + 2 * WIDE_GAP
        shaped = _places(page, w, len(lines) * size * LEADING + GAP)
        places += sorted(shaped, key=lambda place: abs(place.cx - at.cx) + abs(place.cy - at.cy))
    box = _clearest(sketch, places, before)
    with sketch.on(Layer.NOTICE):
        sketch.decor("confirmation.panel", box, _CONFIRMATION_PANEL)
        sketch.text(
            "confirmation", box.inset(WIDE_GAP, 0), words, size, theme.INK, bold=True, role=Role.ALERT
        )
        sketch.nodes[-1] = sketch.nodes[-1]._replace(value=str(around.confirmations))
    return box


def _places(page: Box, w: float, h: float) -> list[Box]:
    return [
        Box(x, page.y + down, w, h)
        for down in range(0, max(1, int(page.h - h)), _STEP)
        for x in (page.right - w, page.x, page.cx - w / 2)
    ]


def _clearest(sketch: Sketch, places: list[Box], before: Box | None) -> Box:
    """The first of the places that covers nothing, or else the one that covers least."""
    if before in places:
        places.insert(0, before)
    taken = [
        (_filled(sketch, node).inset(-SMALL_GAP / 2), _CONTROL_WEIGHT if node.is_control else 1)
        for node in sketch.nodes
        if node.art and not isinstance(node.art, Backdrop | Scrim | Panel | Glow)
    ]

    def covered(place: Box) -> int:
        return sum(weight for box, weight in taken if box.overlaps(place))

    return next((place for place in places if not covered(place)), None) or min(places, key=covered)


def _filled(sketch: Sketch, node: Node) -> Box:
    """What scrolls may fill its whole view, and words seldom fill their box."""
    box, art = node.box, node.art
    if node.clip or not isinstance(art, Text):
        return node.clip or box
    w = max((sketch.text_width(line, art.size, art.bold) for line in art.lines), default=0)
    return box.centred(w, art.size * LEADING * len(art.lines))._replace(x=box.x + (box.w - w) * art.align)
