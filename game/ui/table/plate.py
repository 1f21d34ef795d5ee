"""A seat's plate, with its portrait, name and chips; and its tags."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from game.engine.state import Chips, Status
from game.text.commentary import status_name
from game.text.hands import chips
from game.text.language import _, ngettext
from game.ui import theme
from game.ui.art import Glow, Icon, Panel, Pile, Portrait
from game.ui.box import Box
from game.ui.measures import SMALL_GAP, SMALLEST_TEXT, TINY_GAP
from game.ui.nodes import Entrance, Layer, Node
from game.ui.ruler import Ruler
from game.ui.sketch import Sketch
from game.ui.table.place import PLATE_WIDTH, Place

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
_STACK_FROM = 140  # on a narrower plate the name needs the room
_BUTTON, _SMALLEST_BUTTON = 13, 16  # the dealer's, and the winner's crown
_BADGE_OVERHANG = 3
_SMALLEST_FACE = 0.6  # of a narrow plate's height, when the name needs the room


class PlateFacts(NamedTuple):
    """All that a seat's plate shows."""

    seat: int
    key: str
    name: str
    portrait: Portrait
    status: Status
    chips: Chips
    won: Chips
    lit: bool
    deals: bool
    spoken: str  # its last action and its cards


class Tags(NamedTuple):
    words: str  # the last action, or the hand's name
    names_hand: bool
    line: Box
    backs: Box | None  # the cards, while they are face down


@lru_cache(maxsize=32)
def plate_nodes(
    facts: PlateFacts, place: Place, tags: Tags | None, ruler: Ruler, _language: str
) -> list[Node]:
    id, scale, plate = f"seat{facts.seat}", place.scale, place.plate
    sketch, held = Sketch(plate, ruler), chips(facts.chips)
    who = {"name": facts.name, "status": status_name(facts.status), "chips": held}
    spoken = (
        ngettext(
            "{name}: {status}, {chips} chip.", "{name}: {status}, {chips} chips.", ceil(facts.chips), **who
        ),
        _("Dealer.") if facts.deals else "",
        _("Won: {chips}.", chips=chips(facts.won)) if facts.won else "",
        facts.spoken,
    )
    sketch.speak(id, plate, " ".join(filter(None, spoken)))
    if facts.lit:
        sketch.decor(f"{id}.ring", plate, Glow(theme.GOLD, plate.h / 2), Entrance())
    sketch.decor(f"{id}.plate", plate, Panel(theme.PLATE, _EDGE, plate.h / 2, _SHADOW))
    narrow = plate.w < PLATE_WIDTH
    room = plate.w - sketch.text_width(facts.name, SMALLEST_TEXT, True) - 2 * TINY_GAP
    side = max(_SMALLEST_FACE * plate.h, min(plate.h, room)) if narrow else plate.h
    portrait, words = plate.cut_left(side, 1 if narrow else _PORTRAIT_GAP * scale)
    portrait = portrait.centred(side, side)
    sketch.decor(f"{id}.face", portrait.inset(0 if narrow else -TINY_GAP * scale), facts.portrait)
    if plate.w >= _STACK_FROM:
        stack, words = words.cut_right(_STACK_WIDTH * scale, -_RIGHT_PADDING * scale)
        stack = stack.centred(stack.w, _STACK_HEIGHT * scale).moved(*(d * scale for d in _STACK_SHIFT))
        sketch.decor(f"{id}.stack", stack, _STACK)
    words = words.cut_right(TINY_GAP if narrow else _RIGHT_PADDING * scale)[1]
    above, below = words.inset(0, TINY_GAP * scale).rows(2)
    sketch.text(f"{id}.name", above, facts.name, _NAME_TEXT * scale, bold=True)
    number = facts.chips if isinstance(facts.chips, int) else None
    sketch.text(
        f"{id}.chips.{facts.key}", below, held, _NAME_TEXT * scale, theme.GOLD, bold=True, number=number
    )
    _buttons(sketch, facts, portrait, scale)
    if tags:
        with sketch.on(Layer.TAGS):
            _tags(sketch, facts, place, tags)
    return [node._replace(glides=True) for node in sketch.nodes]


def _buttons(sketch: Sketch, facts: PlateFacts, portrait: Box, scale: float) -> None:
    """What lies at the foot of the portrait: a winner's crown, or else the dealer's button."""
    id, side = f"seat{facts.seat}", max(_SMALLEST_BUTTON, _BUTTON * scale)
    button = Box(portrait.right - side + TINY_GAP * scale, portrait.bottom - side + 1, side, side)
    if facts.won:
        sketch.decor(f"{id}.won", button, Panel(theme.GOLD, theme.INK, side / 2))
        sketch.decor(f"{id}.won.crown", button.inset(side / 6), Icon("classic", theme.INK))
    elif facts.deals:
        sketch.decor(f"{id}.dealer", button, Panel(theme.CREAM, theme.BRASS, side / 2))
        sketch.text(f"{id}.dealer.letter", button, _("D"), _TAG_TEXT * scale, theme.INK, bold=True)


def _tags(sketch: Sketch, facts: PlateFacts, place: Place, tags: Tags) -> None:
    id, line, size = f"seat{facts.seat}", tags.line, max(SMALLEST_TEXT, round(_TAG_TEXT * place.scale))
    badge, (fill, ink) = status_name(facts.status), _BADGES[facts.status]
    if facts.won:
        badge, fill, ink = _("WINNER"), theme.GOLD, theme.INK
    padding = _TAG_PADDING * place.scale
    badge_w = sketch.text_width(badge, size, True) + padding
    tag_w = min(line.w, sketch.text_width(tags.words, size, tags.names_hand) + padding) if tags.words else 0
    tag_box, badge_box = line.centred(tag_w, line.h), None
    narrow = line.w < PLATE_WIDTH
    if narrow and tags.names_hand:
        pass  # its open cards and its crown say enough
    elif badge_w + tag_w + TINY_GAP <= line.w + (0 if narrow else SMALL_GAP):
        badge_box, tag_box = line.centred(badge_w + tag_w + TINY_GAP, line.h).cut_left(badge_w, TINY_GAP)
    elif tags.backs:
        badge_box = tags.backs.centred(badge_w, line.h)
    elif not narrow:
        badge_box = Box(place.plate.x - _BADGE_OVERHANG, place.plate.y - _BADGE_OVERHANG, badge_w, line.h)
    if badge_box:
        sketch.decor(f"{id}.badge", badge_box, Panel(fill, None, line.h / 2))
        sketch.text(f"{id}.status", badge_box, badge, size, ink, bold=True)
    if tags.words:
        fill, ink = theme.PLATE, theme.GOLD if tags.names_hand else theme.CREAM
        if facts.won and not badge_box:
            fill, ink = theme.GOLD, theme.INK
        sketch.decor(f"{id}.tag", tag_box, Panel(fill, None, line.h / 2))
        sketch.text(f"{id}.tag.text", tag_box, tags.words, size, ink, bold=tags.names_hand)
