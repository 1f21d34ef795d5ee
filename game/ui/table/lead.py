"""A match's big moments: the leader's medal, and a banner for its news."""

from game.text.language import _
from game.ui import theme
from game.ui.art import Medal, Panel, Portrait, Rays
from game.ui.box import Box
from game.ui.measures import GAP, PANEL_RADIUS, SMALL_GAP
from game.ui.nodes import Entrance, Layer
from game.ui.sketch import Sketch
from game.ui.table.pot import pot_parts
from game.ui.table.screen import Banner
from game.ui.table.seats import Picture

_MEDAL, _OVERHANG = 0.54, 3  # a share of the plate's height; and units
_TALLEST, _FACE_FROM = 76, 170  # a narrower banner has no room for a face
_LEAST_WIDTH, _LEAST_HEIGHT = 100, 36
_DELAY, _RAYS = 30, 4  # ticks, while the pot travels; and heights of the banner


def draw_leader(sketch: Sketch, picture: Picture, seat: int) -> None:
    plate = picture.place(seat).plate
    medal = Box(max(0, plate.x - _OVERHANG), plate.y - _OVERHANG, plate.h * _MEDAL, plate.h * _MEDAL)
    sketch.speak("leader", medal, _("In the lead: {name}.", name=picture.names.seats[seat]))
    sketch.decor("leader.medal", medal, Medal("circuit"), Entrance(), Layer.TAGS)
    sketch.nodes[-1] = sketch.nodes[-1]._replace(glides=True)


def draw_banner(sketch: Sketch, picture: Picture, banner: Banner) -> None:
    """Draws it where the pot was, once that is paid out; before, on its pile. It covers no figure and no card."""
    id, arrival, (pile, plate, _card) = f"banner{picture.key}", Entrance(delay=_DELAY), pot_parts(picture)
    table = picture.view.table
    room = pile if not table.outcome else plate if table.joker else picture.seating.pot
    box = room.cut_bottom(min(room.h, _TALLEST))[0]
    if box.w < _LEAST_WIDTH or box.h < _LEAST_HEIGHT:
        return  # the status line says it too
    words = box.inset(GAP, SMALL_GAP)
    sketch.decor(f"{id}.rays", box, Rays(_RAYS), arrival, Layer.BACKDROP)
    with sketch.on(Layer.BANNER):
        sketch.decor(f"{id}.panel", box, Panel(theme.CRIMSON, theme.GOLD, PANEL_RADIUS, 4), arrival)
        if (banner.face or banner.medal) and box.w >= _FACE_FROM:
            place, words = words.cut_left(words.h, GAP)
            art = Portrait(banner.face, mood="pleased") if banner.face else Medal(banner.medal)
            sketch.decor(f"{id}.picture", place, art, arrival)
        sketch.text(f"{id}.name", words, banner.words, max(16, box.h / 3.3), bold=True, entrance=arrival)
