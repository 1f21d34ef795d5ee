"""A showdown, one beat at a time. Motion finds the flights and flips between one beat and the next."""

import math

from game.engine.state import Outcome
from game.text.commentary import ending_move, finish_name
from game.text.hands import hand_name, short_name
from game.text.language import _, language
from game.text.reading import deciding
from game.ui import theme
from game.ui.art import Panel, Rays, Spark
from game.ui.box import Box, around
from game.ui.measures import GAP, WIDE_GAP, Measure, Shape
from game.ui.motion import FLIP
from game.ui.nodes import Entrance, Layer, Role
from game.ui.sketch import Button, Sketch
from game.ui.table.centre import centre
from game.ui.table.hand import card_nodes
from game.ui.table.picture import draw_seats
from game.ui.table.plate import plate_nodes
from game.ui.table.pot import draw_pot
from game.ui.table.result import PANEL, dock_parts
from game.ui.table.screen import SKIP, Reveal
from game.ui.table.seats import Picture, hand_facts, plate_facts

_MOST_TOGETHER = 4  # more hands turn up where they lie, and then the best two come together
_BETWEEN_FLIPS, _SLOW_FLIPS = 4, 26  # ticks from one card to the next; and for all of a lone hand
_NAME_TEXT = 16  # at a scale of 1
_RAYS, _GRAND_RAYS = 3.2, 4.4  # in card heights
_SPARK, _SPARKS, _BURSTS, _BETWEEN_BURSTS = 16, 10, ((0, -0.5), (-0.55, 0.1), (0.55, 0.1)), 20
_SMALL_LINE, _SMALL_TEXT, _CALL_TEXT = Measure(24, 18, 24), Measure(13, 12, 15), Measure(28, 24, 38)
_SKIP_WIDTH, _SKIP_HEIGHT = 150, 44


def draw_showdown(sketch: Sketch, area: Box, dock: Box, picture: Picture, reveal: Reveal) -> None:
    seats = _together(picture, reveal.verdict)
    if len(seats) > _MOST_TOGETHER:
        draw_seats(sketch, picture)
    else:
        picture = _gathered(picture, area, seats)
        draw_pot(sketch, picture)
        for seat in seats:
            _hand(sketch, picture, seat, reveal)
    _call(sketch, dock, picture, reveal)


def _together(picture: Picture, verdict: Outcome | None) -> list[int]:
    seats = picture.view.table.active
    if verdict and len(seats) > _MOST_TOGETHER:
        seats = [seat for seat, _hand in picture.ranked()][: max(2, len(verdict.winners))]
    return sorted(seats, key=lambda seat: (seat - picture.nearest) % len(picture.players))


def _gathered(picture: Picture, area: Box, seats: list[int]) -> Picture:
    middle, pot = centre(area, len(seats), picture.view.table.rules.hand_size)
    places = list(picture.seating.places)
    for seat, place in zip(seats, middle, strict=True):
        places[(seat - picture.nearest) % len(places)] = place
    return picture._replace(seating=picture.seating._replace(places=tuple(places), pot=pot))


def _hand(sketch: Sketch, picture: Picture, seat: int, reveal: Reveal) -> None:
    place, counted, verdict = picture.place(seat), picture.hand(seat)[1], reveal.verdict
    won, count = bool(verdict and seat in verdict.winners), len(place.cards)
    between = _SLOW_FLIPS // (count - 1) if reveal.slowly else _BETWEEN_FLIPS * 2 // (count - 1)
    cards = hand_facts(picture, seat)._replace(between_flips=between, marked=picture.marks(seat, verdict))
    if won:
        _celebrate(sketch, f"cheer{seat}", place.hand, bool(reveal.grand))
    elif verdict and counted:
        kept = deciding(counted, picture.ranked()[0][1])
        cards = cards._replace(dim=tuple(at for at in range(count) if at not in kept))
    sketch.nodes += plate_nodes(plate_facts(picture, seat, verdict), place, None, sketch.ruler, language())
    sketch.nodes += card_nodes(cards, place.cards)
    if counted:
        name, size = hand_name(counted), _NAME_TEXT * place.scale
        box = place.tags.narrowed(sketch.text_width(name, size, bold=True) + 2 * WIDE_GAP)
        arrival = Entrance(delay=(count - 1) * between + FLIP // 2 if seat == reveal.turning else FLIP)
        fill, ink = (theme.GOLD, theme.INK) if won else (theme.PLATE, theme.CREAM)
        with sketch.on(Layer.TAGS):
            sketch.decor(f"named{seat}.panel", box, Panel(fill, theme.BRASS, box.h / 2), arrival)
            sketch.text(f"named{seat}", box.inset(GAP, 0), name, size, ink, bold=True, entrance=arrival)


def _celebrate(sketch: Sketch, id: str, hand: Box, grand: bool) -> None:
    sketch.decor(f"{id}.rays", hand, Rays(_GRAND_RAYS if grand else _RAYS), layer=Layer.BACKDROP)
    for burst, (across, down) in enumerate(_BURSTS if grand else ()):
        x, y, side = hand.cx + across * hand.w, hand.cy + down * hand.h, max(_SPARK, hand.h / 6)
        for at in range(_SPARKS):
            angle = math.tau * (at + burst / 2) / _SPARKS
            landing = around(x + hand.h * math.cos(angle), y + hand.h * math.sin(angle), side, side)
            flight = Entrance(around(x, y, side, side), burst * _BETWEEN_BURSTS, fleeting=True)
            sketch.decor(f"{id}.spark{burst}.{at}", landing, Spark(burst), flight, Layer.FLYING)


def _call(sketch: Sketch, dock: Box, picture: Picture, reveal: Reveal) -> None:
    """Draws, in the dock: what is happening, and the button that any press stands for."""
    sketch.decor("result.panel", dock, PANEL)
    buttons, words = dock_parts(sketch, dock)
    top, rest = words.cut_top(sketch[_SMALL_LINE])
    ended = picture.view.table._replace(outcome=Outcome(reveal.finish, (), ()))
    assert ended.outcome
    align = 0.5 if sketch.shape is Shape.NARROW else 0
    finish, move = finish_name(ended, ended.outcome), ending_move(ended, picture.names)
    sketch.text(
        "call.finish", top, finish, _SMALL_TEXT, theme.MARIGOLD, bold=True, align=align, role=Role.HEADING
    )
    if reveal.verdict:
        said = _verdict(picture, reveal.verdict, reveal.grand)
        sketch.text(
            "call.verdict", rest, said, _CALL_TEXT, theme.GOLD, bold=True, align=align, entrance=Entrance()
        )
    else:
        sketch.text("call.move", rest, move, sketch[_CALL_TEXT] * 0.6, align=align)
        known = (_shows(picture, seat) for seat in reveal.face_up)
        said = " ".join((move, *known)) if reveal.turning is None else _shows(picture, reveal.turning)
    sketch.speak("status", dock, said, Role.STATUS)
    sketch.button(
        buttons.centred(_SKIP_WIDTH, _SKIP_HEIGHT), Button(SKIP, _("Skip"), reveal.skip, icon="last")
    )


def _shows(picture: Picture, seat: int) -> str:
    counted = picture.hand(seat)[1]
    hand = hand_name(counted) if counted else ""
    if seat == picture.names.you:
        return _("Your cards: {hand}", hand=hand)
    return _("{name} shows: {hand}", name=picture.names.seats[seat], hand=hand)


def _verdict(picture: Picture, verdict: Outcome, grand: str) -> str:
    seat, *others = verdict.winners
    wins = _("You win!") if seat == picture.names.you else _("{name} wins!", name=picture.names.seats[seat])
    cheers = {"hand": short_name(picture.ranked()[0][1]) + "!", "pot": _("A huge pot!"), "": ""}
    said = _("The pot is shared") if others else wins
    return f"{cheers[grand]} {said}".strip()
