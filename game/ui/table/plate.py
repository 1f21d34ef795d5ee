"""A seat's plate: portrait, name, chips, badge and last action."""

from functools import lru_cache
from typing import NamedTuple

from game.engine.state import Chips, Status
from game.text.commentary import status_name
from game.text.hands import chips
from game.text.language import _
from game.ui import theme
from game.ui.art import Glow, Panel, Pile, Portrait
from game.ui.box import Box
from game.ui.measures import (
    SMALL_GAP,
    SMALLEST_TEXT,
    TINY_GAP,
)
from game.ui.nodes import Entrance, Layer, Node
from game.ui.ruler import Ruler
from game.ui.sketch import Sketch
from game.ui.table.seating import Place

_STACK = Pile(((5, 4),))
_BADGES = {
    Status.BLIND: ((34, 44, 96), theme.WHITE),
    Status.SEEN: (theme.CREAM, theme.INK),
    Status.FOLDED: ((58, 52, 60), theme.CREAM),
}

_EDGE = theme.mix(theme.BRASS, theme.PLATE, 0.45)

# At a place's scale of 1.
_SHADOW, _PORTRAIT_GAP, _RIGHT_PADDING = 3, 3, 8
_NAME_TEXT, _TAG_TEXT, _TAG_PADDING = 12, 9, 7
_STACK_WIDTH, _STACK_HEIGHT, _STACK_SHIFT = 24, 38, (-4, -5)
_STACK_FROM_SCALE = 1.2  # on a smaller plate the name needs the room
_DEALER, _SMALLEST_DEALER, _DEALER_OVERLAP = 13, 16, 0.62
_BADGE_OVERHANG = 3


class PlateFacts(NamedTuple):
    """All that a seat's plate shows."""

    seat: int
    key: str
    name: str
    face: str
    status: Status
    chips: Chips
    won: Chips
    lit: bool
    deals: bool
    tag: str  # the last action, or the hand's name
    spoken_cards: str


@lru_cache(maxsize=24)
def plate_nodes(facts: PlateFacts, place: Place, tags: Box, ruler: Ruler, _language: str) -> list[Node]:
    id, scale, plate = f"seat{facts.seat}", place.scale, place.plate
    sketch, held = Sketch(plate, ruler), chips(facts.chips)
    spoken = (
        _(
            "{name}: {status}, {chips} chips.",
            name=facts.name,
            status=status_name(facts.status),
            chips=held,
        ),
        _("Dealer.") if facts.deals else "",
        _("Wins {chips}.", chips=chips(facts.won)) if facts.won else "",
        facts.spoken_cards,
    )
    sketch.speak(id, plate, " ".join(filter(None, spoken)))
    if facts.lit:
        sketch.decor(f"{id}.ring", plate, Glow(theme.GOLD, plate.h / 2), Entrance())
    sketch.decor(f"{id}.plate", plate, Panel(theme.PLATE, _EDGE, plate.h / 2, _SHADOW))
    portrait, words = plate.cut_left(plate.h, _PORTRAIT_GAP * scale)
    sketch.decor(
        f"{id}.face", portrait.inset(-TINY_GAP * scale), Portrait(facts.face, facts.status is Status.FOLDED)
    )
    if scale >= _STACK_FROM_SCALE:
        stack, words = words.cut_right(_STACK_WIDTH * scale, -_RIGHT_PADDING * scale)
        stack = stack.centred(stack.w, _STACK_HEIGHT * scale).moved(*(d * scale for d in _STACK_SHIFT))
        sketch.decor(f"{id}.stack", stack, _STACK)
    above, below = words.inset(0, TINY_GAP * scale).cut_right(_RIGHT_PADDING * scale)[1].rows(2)
    sketch.text(f"{id}.name", above, facts.name, _NAME_TEXT * scale, bold=True)
    number = facts.chips if isinstance(facts.chips, int) else None
    sketch.text(
        f"{id}.chips.{facts.key}", below, held, _NAME_TEXT * scale, theme.GOLD, bold=True, number=number
    )
    if facts.deals:
        side = max(_SMALLEST_DEALER, _DEALER * scale)
        button = Box(portrait.right - side * _DEALER_OVERLAP, portrait.bottom - side + TINY_GAP, side, side)
        sketch.decor(f"{id}.dealer", button, Panel(theme.CREAM, theme.BRASS, side / 2))
        sketch.text(f"{id}.dealer.letter", button, _("D"), _TAG_TEXT * scale, theme.INK, bold=True)
    with sketch.on(Layer.TAGS):
        _tags(sketch, facts, place, tags)
    return sketch.nodes


def _tags(sketch: Sketch, facts: PlateFacts, place: Place, line: Box) -> None:
    id, tag, size = f"seat{facts.seat}", facts.tag, max(SMALLEST_TEXT, round(_TAG_TEXT * place.scale))
    badge, (fill, ink) = status_name(facts.status), _BADGES[facts.status]
    if facts.won:
        badge, fill, ink = _("WINNER"), theme.GOLD, theme.INK
    badge_w = sketch.ruler.width(badge, size, True) + _TAG_PADDING * place.scale
    tag_w = sketch.ruler.width(tag, size, False) + _TAG_PADDING * place.scale if tag else 0
    if badge_w + tag_w + TINY_GAP <= line.w + SMALL_GAP:
        badge_box, tag_box = line.centred(badge_w + tag_w + TINY_GAP, line.h).cut_left(badge_w, TINY_GAP)
    else:  # too long for one line, so the badge goes over the portrait
        tag_box = line.centred(tag_w, line.h)
        badge_box = Box(place.plate.x - _BADGE_OVERHANG, place.plate.y - _BADGE_OVERHANG, badge_w, line.h)
    sketch.decor(f"{id}.badge", badge_box, Panel(fill, None, badge_box.h / 2))
    sketch.text(f"{id}.status", badge_box, badge, size, ink, bold=True)
    if tag:
        sketch.decor(f"{id}.tag", tag_box, Panel(theme.PLATE, None, tag_box.h / 2))
        sketch.text(f"{id}.tag.text", tag_box, tag, size)
