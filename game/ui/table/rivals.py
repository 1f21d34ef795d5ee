"""A rival's remark, and the controls that tell more of each rival."""

from collections.abc import Iterator

from game.text.language import _
from game.ui import theme
from game.ui.art import Panel
from game.ui.box import Box, around
from game.ui.measures import GAP, SMALL_GAP, Measure
from game.ui.nodes import Entrance, Layer, Node, Role
from game.ui.ruler import LEADING
from game.ui.screen import Intent
from game.ui.sketch import Sketch
from game.ui.table.screen import Reaction
from game.ui.table.seats import Picture

_TEXT = Measure(13, 13, 18)
_WIDTHS = (15, 8, 6.4)  # in text sizes: a bubble tries each, widest first
_TAIL = 8
_BUBBLE = Panel(theme.CREAM, None, 10, 4)


def draw_rival_controls(sketch: Sketch, picture: Picture, rivals: tuple[tuple[int, Intent], ...]) -> None:
    """Makes each rival a control. Each is the whole of the rival's place, and has no picture of its own."""
    for seat, intent in rivals:
        label = _("About {name}", name=picture.names.seats[seat])
        sketch.nodes.append(
            Node(f"rival{seat}", Role.BUTTON, picture.place(seat).whole, label, intent=intent)
        )


def quoted(picture: Picture, reaction: Reaction) -> str:
    return _("{name}: “{words}”", name=picture.names.seats[reaction.speaker], words=reaction.words)


def draw_remark(sketch: Sketch, area: Box, picture: Picture, reaction: Reaction) -> bool:
    """Draws a remark in a bubble beside the speaker. False where every spot would cover something."""
    seating, size, speaker = picture.seating, round(sketch[_TEXT]), picture.place(reaction.speaker)
    taken = [seating.pot, seating.own_room, *(place.whole for place in seating.places)]
    for width in _WIDTHS:
        lines = sketch.ruler.wrap(reaction.words, size, True, width * size)
        w, h = max(sketch.text_width(line, size, True) for line in lines) + 1, len(lines) * size * LEADING
        for box, tail in _spots(speaker.whole, speaker.plate.cy, w + 2 * GAP, h + 2 * SMALL_GAP):
            if (
                area.contains(box.x, box.y)
                and area.contains(box.right, box.bottom)
                and not any(map(box.overlaps, taken))
            ):
                id = f"remark.{picture.key}.{reaction.speaker}"
                sketch.speak("remark", box, quoted(picture, reaction))
                with sketch.on(Layer.TAGS):
                    sketch.decor(f"{id}.bubble", box, _BUBBLE, Entrance())
                    sketch.decor(f"{id}.tail", tail, Panel(theme.CREAM, None, _TAIL), Entrance())
                    sketch.text(
                        id, box.centred(w, h), reaction.words, size, theme.INK, bold=True, entrance=Entrance()
                    )
                return True
    return False


def _spots(place: Box, mouth: float, w: float, h: float) -> Iterator[tuple[Box, Box]]:
    """Each bubble, with the dot that points from it to the speaker."""
    for y in (mouth - h / 2, place.y, place.bottom - h):
        down = min(max(mouth, y + _TAIL), y + h - _TAIL)
        yield Box(place.right + _TAIL, y, w, h), around(place.right + _TAIL - 1, down, _TAIL, _TAIL)
        yield Box(place.x - _TAIL - w, y, w, h), around(place.x - _TAIL + 1, down, _TAIL, _TAIL)
    for x in (place.cx - w / 2, place.x, place.right - w):
        across = min(max(place.cx, x + _TAIL), x + w - _TAIL)
        yield Box(x, place.y - _TAIL - h, w, h), around(across, place.y - _TAIL + 1, _TAIL, _TAIL)
        yield Box(x, place.bottom + _TAIL, w, h), around(across, place.bottom + _TAIL - 1, _TAIL, _TAIL)
