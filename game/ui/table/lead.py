"""A match's big moments: the leader's medal, and a banner when it changes hands or the last deal comes."""

from game.session.players import face_of
from game.session.screens.table import Lead
from game.text.language import _
from game.text.race import takes_the_lead
from game.ui import theme
from game.ui.art import Medal, Panel, Portrait, Rays
from game.ui.box import Box
from game.ui.measures import GAP, PANEL_RADIUS, SMALL_GAP
from game.ui.nodes import Entrance, Layer
from game.ui.sketch import Sketch
from game.ui.table.seats import Picture

_MEDAL, _OVERHANG = 0.54, 3  # a share of the plate's height; and units
_TALLEST, _FACE_FROM = 76, 170  # a narrower banner has no room for a face
_DELAY, _RAYS = 30, 4  # ticks, while the pot travels; and heights of the banner


def draw_lead(sketch: Sketch, picture: Picture, lead: Lead) -> None:
    plate, name = picture.place(lead.seat).plate, picture.names.seats[lead.seat]
    medal = Box(max(0, plate.x - _OVERHANG), plate.y - _OVERHANG, plate.h * _MEDAL, plate.h * _MEDAL)
    sketch.speak("leader", medal, _("In the lead: {name}.", name=name))
    sketch.decor("leader.medal", medal, Medal("circuit"), Entrance(), Layer.TAGS)
    sketch.nodes[-1] = sketch.nodes[-1]._replace(glides=True)
    if lead.taken:
        draw_banner(sketch, picture, takes_the_lead(lead.seat, picture.names), lead.seat)


def draw_banner(sketch: Sketch, picture: Picture, news: str, seat: int | None = None) -> None:
    """Over the pot's plate, at a moment when the status line names the pot or the boot."""
    pot, arrival = picture.seating.pot, Entrance(delay=_DELAY)
    box = pot.cut_bottom(min(pot.h, _TALLEST))[0]
    words = box.inset(GAP, SMALL_GAP)
    sketch.decor("lead.rays", box, Rays(_RAYS), arrival, Layer.BACKDROP)
    with sketch.on(Layer.BANNER):
        sketch.decor("lead.panel", box, Panel(theme.CRIMSON, theme.GOLD, PANEL_RADIUS, 4), arrival)
        if seat is not None and box.w >= _FACE_FROM:
            face, words = words.cut_left(words.h, GAP)
            sketch.decor("lead.face", face, Portrait(face_of(picture.players, seat), mood="pleased"), arrival)
        sketch.text("lead.name", words, news, max(16, box.h / 3.3), bold=True, entrance=arrival)
