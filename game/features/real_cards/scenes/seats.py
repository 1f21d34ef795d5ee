"""The seats along the far and near edges of the real-cards table, clockwise."""

from collections.abc import Sequence
from functools import partial

from game.engine.options import allowed
from game.engine.state import Action, Status, Verb
from game.features.real_cards.scenes import RealCardsScreen
from game.text.commentary import status_name
from game.text.language import _
from game.text.race import signed
from game.ui import theme
from game.ui.art import Glow, Panel, Portrait
from game.ui.box import Box
from game.ui.measures import SMALL_GAP, TINY_GAP, Measure
from game.ui.sketch import Button, Sketch

_GAP = Measure(5, 6, 12)
_WIDEST = 1.5  # times its height
_RADIUS, _PADDING = 11, Measure(2, 2, 8)
_PARTS = (5, 2.3, 2)  # the face, the name and the status
_DEALER = Measure(18, 18, 28)
_SEEN, _FOLDED = Panel(theme.CREAM, None, _RADIUS), Panel(theme.PLATE, None, _RADIUS)
_WINNER = Panel(theme.GOLD, None, _RADIUS)


def draw_seats(sketch: Sketch, far: Box, near: Box, screen: RealCardsScreen) -> None:
    seats, gap = len(screen.faces), sketch[_GAP]
    across = (seats + 1) // 2
    width = min((far.w + gap) / across - gap, far.h * _WIDEST)

    def places(row: Box, count: int) -> list[Box]:
        return row.narrowed(count * (width + gap) - gap).columns(count, gap)

    boxes = places(far, across) + places(near, seats - across)[::-1]
    for seat in _lit(screen):  # first, so that no glow falls on a neighbour
        sketch.decor(f"seat{seat}.ring", boxes[seat], Glow(theme.GOLD, _RADIUS))
    for seat, box in enumerate(boxes):
        _seat(sketch, box, screen, seat)


def _lit(screen: RealCardsScreen) -> Sequence[int]:
    """The winners, or those whom the table waits for."""
    table = screen.table
    if table.outcome:
        return table.outcome.winners
    if table.turn is None:
        return [seat for seat in table.awaiting if seat not in screen.away]
    return [table.dealer if screen.variations else table.turn]


def _seat(sketch: Sketch, box: Box, screen: RealCardsScreen, seat: int) -> None:
    """Blue is blind and cream is seen. A blind seat is a button, for when its player looks out of turn."""
    table, id, name = screen.table, f"seat{seat}", screen.names.seats[seat]
    status, won = table.status[seat], bool(table.outcome and seat in table.outcome.winners)
    state = signed(screen.nets[seat]) if table.outcome else status_name(status)
    absent = seat in screen.away and status is not Status.FOLDED and not table.outcome
    state = _("AWAY") if absent else state
    spoken = _("{name}: {state}.", name=name, state=state) + (" " + _("Dealer.")) * (seat == table.dealer)
    out = not won if table.outcome else status is Status.FOLDED or absent
    ink = theme.MUTED if out else theme.INK if won or status is Status.SEEN else theme.WHITE
    if allowed(table, seat, Verb.LOOK) and not screen.variations and not absent:
        look = partial(screen.play, (Action(seat, Verb.LOOK),))
        sketch.button(box, Button(id, spoken + " " + _("Mark as seen"), look, "show", caption=""))
    else:
        blind = Panel(theme.BUTTONS["show"][0], None, _RADIUS)
        sketch.speak(id, box, spoken)
        sketch.decor(
            f"{id}.plate",
            box,
            _WINNER if won else _FOLDED if out else _SEEN if status is Status.SEEN else blind,
        )
    face, label, below = box.inset(sketch[_PADDING], SMALL_GAP).rows(_PARTS)
    side = min(face.w, face.h)
    sketch.decor(
        f"{id}.face",
        face.centred(side, side),
        Portrait(screen.faces[seat], absent or (status is Status.FOLDED and not won)),
    )
    sketch.text(f"{id}.name", label, name, min(label.h * 0.85, label.w * 0.26), ink, bold=True)
    sketch.text(f"{id}.status", below, state, below.h * (0.95 if table.outcome else 0.8), ink, bold=True)
    if seat == table.dealer:
        button = Box(box.x + TINY_GAP, box.y + TINY_GAP, sketch[_DEALER], sketch[_DEALER])
        sketch.decor(f"{id}.dealer", button, Panel(theme.WHITE, theme.BRASS, button.h / 2))
        sketch.text(f"{id}.dealer.letter", button, _("D"), button.h * 0.65, theme.INK, bold=True)
