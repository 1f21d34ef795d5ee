"""What takes the place of the betting controls, or of a folded hand: one thing to read, and what to say to it."""

from game.text.language import _
from game.text.players import people
from game.ui import theme
from game.ui.art import Panel
from game.ui.box import Box
from game.ui.measures import PANEL_RADIUS, SIDE_BY_SIDE, SMALL_GAP, SMALLEST_TEXT, TARGET, WIDE_GAP, Measure
from game.ui.nodes import Layer, Role
from game.ui.screen import Offer
from game.ui.sketch import Sketch, offered
from game.ui.table.screen import Prompt
from game.ui.table.seats import Picture

_WIDTH, _TEXT = 900, Measure(16, 16, 20)
_BUTTON_WIDTH, _BUTTON_HEIGHT, _BUTTON_TEXT = Measure(150, 150, 200), 52, Measure(16, 16, 18)
_BUTTONS_SHARE = 0.6  # of the width at most, beside words
_BANNER_WIDTH, _BANNER_TEXT, _BANNER_LINE, _SKIP_WIDTH = 280, 15, 17, 200


def draw_prompt(sketch: Sketch, box: Box, prompt: Prompt) -> None:
    lone = len(prompt.offers) == 1 and not prompt.reveal
    buttons = [offered(offer, "primary" if lone else "plain") for offer in prompt.offers]
    box, least = box.narrowed(_WIDTH), len(buttons) * sketch[_BUTTON_WIDTH]
    width = max(least, sketch.row_width(buttons, _BUTTON_TEXT))
    if box.w < SIDE_BY_SIDE:
        row, words = box.cut_bottom(_BUTTON_HEIGHT, SMALL_GAP)
    elif prompt.words:
        row, words = box.cut_right(min(width, box.w * _BUTTONS_SHARE), WIDE_GAP)
    else:
        row = words = box.narrowed(max(width, _BANNER_WIDTH))
    if prompt.words:
        sketch.text("prompt", words, prompt.words, _TEXT, theme.GOLD, bold=True, role=Role.TEXT)
    sketch.buttons(row.centred(row.w, _BUTTON_HEIGHT), buttons, _BUTTON_TEXT)


def draw_reveal(sketch: Sketch, picture: Picture, offer: Offer) -> None:
    """Draws the button that shows cards on the cloth, far from the controls, so that no repeated tap lands on it."""
    pot = picture.seating.pot
    with sketch.on(Layer.BANNER):
        sketch.button(pot.centred(pot.w, max(TARGET, pot.h)), offered(offer, "primary"), _BUTTON_TEXT)


def draw_skip(sketch: Sketch, picture: Picture, offer: Offer) -> None:
    told = _("YOU FOLDED · TABLE CONTINUES") if people(picture.players) else _("THE BOTS PLAY ON")
    room = picture.seating.own_room.narrowed(_BANNER_WIDTH)
    lines = sketch.ruler.wrap(told, SMALLEST_TEXT, True, room.w - 2 * SMALL_GAP)
    box = room.cut_bottom(TARGET + len(lines) * _BANNER_LINE + 2 * SMALL_GAP)[0]
    box = room.centred(box.w, box.h) if box.h < room.h else box
    place, words = box.inset(SMALL_GAP).cut_bottom(TARGET)
    with sketch.on(Layer.BANNER):
        sketch.decor("folded.panel", box, Panel(theme.PLATE, None, PANEL_RADIUS))
        sketch.text("folded", words.moved(0, -1), told, _BANNER_TEXT, bold=True, role=Role.TEXT)
        sketch.button(place.narrowed(_SKIP_WIDTH), offered(offer, "primary")._replace(icon="last"))
