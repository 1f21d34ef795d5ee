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
from game.ui.nodes import Entrance, Node
from game.ui.ruler import Ruler
from game.ui.sketch import Sketch
from game.ui.table.seating import Place

_STACK = Pile(((5, 4),))
_BADGES = {
    Status.BLIND: ((34, 44, 96), theme.WHITE),
    Status.SEEN: (theme.CREAM, theme.INK),
    Status.FOLDED: ((58, 52, 60), theme.CREAM),
}


class Sitter(NamedTuple):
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
def plate_nodes(sitter: Sitter, place: Place, tags: Box, ruler: Ruler, _language: str) -> list[Node]:
    id, scale, plate = f"seat{sitter.seat}", place.scale, place.plate
    sketch, held = Sketch(plate, ruler, None), chips(sitter.chips)
    spoken = (
        _(
            "{name}: {status}, {chips} chips.",
            name=sitter.name,
            status=status_name(sitter.status),
            chips=held,
        ),
        _("Dealer.") if sitter.deals else "",
        _("Wins {chips}.", chips=chips(sitter.won)) if sitter.won else "",
        sitter.spoken_cards,
    )
    sketch.speak(id, plate, " ".join(filter(None, spoken)))
    if sitter.lit:
        sketch.decor(f"{id}.ring", plate, Glow(theme.GOLD, plate.h / 2), Entrance())
    sketch.decor(
        f"{id}.plate", plate, Panel(theme.PLATE, theme.mix(theme.BRASS, theme.PLATE, 0.45), plate.h / 2, 3)
    )
    portrait, words = plate.cut_left(plate.h, 3 * scale)
    sketch.decor(
        f"{id}.face", portrait.inset(-2 * scale), Portrait(sitter.face, sitter.status is Status.FOLDED)
    )
    if scale >= 1.2:  # on a small plate the name needs the room
        stack, words = words.cut_right(24 * scale, -8 * scale)
        sketch.decor(f"{id}.stack", stack.centred(stack.w, 38 * scale).moved(-4 * scale, -5 * scale), _STACK)
    above, below = Box(words.x, words.y + 2 * scale, words.w - 8 * scale, words.h - 4 * scale).rows(2)
    sketch.text(f"{id}.name", above, sitter.name, 12 * scale, bold=True)
    number = sitter.chips if isinstance(sitter.chips, int) else None
    sketch.text(f"{id}.chips.{sitter.key}", below, held, 12 * scale, theme.GOLD, bold=True, number=number)
    if sitter.deals:
        side = max(16, 13 * scale)
        button = Box(portrait.right - side * 0.62, portrait.bottom - side + 2, side, side)
        sketch.decor(f"{id}.dealer", button, Panel(theme.CREAM, theme.BRASS, side / 2))
        sketch.text(f"{id}.dealer.letter", button, _("D"), 9 * scale, theme.INK, bold=True)
    sketch.layer = 2
    _tags(sketch, sitter, place, tags)
    return sketch.nodes


def _tags(sketch: Sketch, sitter: Sitter, place: Place, line: Box) -> None:
    id, tag, size = f"seat{sitter.seat}", sitter.tag, max(theme.SMALLEST_TEXT, round(9 * place.scale))
    badge, (fill, ink) = status_name(sitter.status), _BADGES[sitter.status]
    if sitter.won:
        badge, fill, ink = _("WINNER"), theme.GOLD, theme.INK
    badge_w = sketch.ruler.width(badge, size, True) + 7 * place.scale
    tag_w = sketch.ruler.width(tag, size, False) + 7 * place.scale if tag else 0
    if badge_w + tag_w + 2 <= line.w + 4:
        badge_box, tag_box = line.centred(badge_w + tag_w + 2, line.h).cut_left(badge_w, 2)
    else:  # too long for one line, so the badge crowns the portrait
        tag_box = line.centred(tag_w, line.h)
        badge_box = Box(place.plate.x - 3, place.plate.y - 3, badge_w, line.h)
    sketch.decor(f"{id}.badge", badge_box, Panel(fill, None, badge_box.h / 2))
    sketch.text(f"{id}.status", badge_box, badge, size, ink, bold=True)
    if tag:
        sketch.decor(f"{id}.tag", tag_box, Panel(theme.PLATE, None, tag_box.h / 2))
        sketch.text(f"{id}.tag.text", tag_box, tag, size)
