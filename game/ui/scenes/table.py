"""The table: the scene that is always at the bottom of the stack."""

from game.engine.state import Status, Verb
from game.engine.view import View
from game.session.players import people
from game.session.screens import Offer
from game.session.screens.table import Prompt, TableScreen
from game.text.commentary import (
    Names,
    as_sentence,
    finish_name,
    latest,
    who_won,
    whose_turn,
    why_won,
)
from game.text.hands import spoken_hand
from game.text.language import _
from game.ui import theme
from game.ui.art import Diya, Panel
from game.ui.box import Box
from game.ui.measures import (
    PANEL_RADIUS,
    SIDE_BY_SIDE,
    SMALL_GAP,
    TARGET,
    TINY_GAP,
    TITLE_TEXT,
    WIDE_GAP,
    Measure,
)
from game.ui.nodes import Layer, Role
from game.ui.notice import draw_notice
from game.ui.scene import Scene
from game.ui.sketch import Sketch, offered
from game.ui.table.band import draw_band
from game.ui.table.controls import Controls
from game.ui.table.frame import Frame, dock_rows, frame
from game.ui.table.picture import draw_strip, draw_table
from game.ui.table.result import draw_result
from game.ui.table.seats import Picture
from game.ui.table.tools import draw_tools

_STATUS_TEXT = Measure(14, 14, 19)
_BANNER_WIDTHS = (204, 290)  # least and most
_BANNER, _TALL_BANNER, _TALL_HAND = 70, 84, 100
_BANNER_LINE, _BANNER_TEXT, _SKIP_WIDTH = 18, 15, 200
_PROMPT_WIDTH, _PROMPT_TEXT = 820, Measure(16, 16, 20)
_PROMPT_BUTTON_WIDTH, _PROMPT_BUTTON_HEIGHT, _PROMPT_BUTTON_TEXT = 230, 52, 18


class TableScene(Scene[TableScreen]):
    covers = True

    def __init__(self) -> None:
        super().__init__()
        self._controls = Controls()
        self._could_skip = False

    def default_focus(self) -> tuple[str, ...]:
        table, seat, _hands = self.screen.view
        blind = seat is not None and table.status[seat] is Status.BLIND
        prompt = self.screen.prompt
        return (
            *(offer.id for offer in (prompt.offers if prompt else ())),
            "accept",
            "deal-again",
            "skip",
            "look" if blind else "bet",
        )

    def refocus(self, focus: str | None) -> str | None:
        # After a fold, the one thing left to do should be under the keyboard.
        newly, self._could_skip = not self._could_skip, bool(self.screen.skip)
        return super().refocus("skip" if newly and self._could_skip and focus == "fold" else focus)

    def build(self, sketch: Sketch) -> None:
        screen, four_colour = self.screen, self.around.four_colour
        parts = frame(sketch, bool(screen.occasion), bool(screen.band))
        self._title(sketch, parts.title)
        draw_strip(sketch, parts.strip, screen.view.table, screen.occasion)
        picture = draw_table(
            sketch, parts.table, screen.view, screen.players, screen.nearest, screen.key, four_colour
        )
        self._dock(sketch, parts, picture)
        draw_tools(sketch, parts.tools, screen.tools)
        if screen.skip:
            _skip(sketch, picture, screen.skip)
        if screen.prompt and screen.prompt.reveal:
            # On the cloth, far from the controls, so that no repeated tap lands on it.
            with sketch.on(Layer.BANNER):
                place = picture.seating.pot.centred(_PROMPT_BUTTON_WIDTH, _PROMPT_BUTTON_HEIGHT)
                sketch.button(place, offered(screen.prompt.reveal, "primary"), _PROMPT_BUTTON_TEXT)
        if parts.coach and screen.band:
            draw_band(sketch, parts.coach, screen.band)
        draw_notice(sketch, self.around, parts.table)

    def _title(self, sketch: Sketch, box: Box | None) -> None:
        sketch.speak("title", box or sketch.window.centred(1, 1), self.screen.title, Role.HEADING)
        if box:
            lamp, words = box.cut_left(box.h, TINY_GAP)
            sketch.decor("title.diya", lamp, Diya())
            sketch.text("title.name", words, _("Teen Patti"), TITLE_TEXT, theme.GOLD, bold=True, align=0)

    def _dock(self, sketch: Sketch, parts: Frame, picture: Picture) -> None:
        view, names, outcome = picture.view, picture.names, picture.view.table.outcome
        told = f"{self.screen.announcement} {latest(view.table, names)}".strip() if self.screen.dealt else ""
        if outcome and not self.screen.prompt:
            result = as_sentence(f"{finish_name(view.table, outcome)}: {who_won(view.table, outcome, names)}")
            sketch.speak("status", parts.dock, f"{told} {result} {why_won(view, outcome)}", Role.STATUS)
            draw_result(sketch, parts, self.screen, picture, outcome)
            return
        status, controls, note = dock_rows(sketch, parts)
        self._status(sketch, status, view, names, told)
        if prompt := self.screen.prompt:
            _prompt(sketch, controls, note, prompt)
        else:
            self._controls.draw(sketch, controls, note, self.screen, names)

    def _status(self, sketch: Sketch, box: Box, view: View, names: Names, told: str) -> None:
        table, turn = view.table, whose_turn(view.table, names)
        sketch.text("status.line", box, f"{told} {turn}", _STATUS_TEXT)
        if view.hand and table.moves[-1:] and table.moves[-1].action[:2] == (view.seat, Verb.LOOK):
            told += " " + as_sentence(spoken_hand(view.hand, table.rules, table.joker))
        elif self.screen.occasion and not table.moves:
            told = f"{as_sentence(self.screen.occasion)} {told}"
        sketch.speak("status", box, f"{told} {turn}", Role.STATUS)


def _skip(sketch: Sketch, picture: Picture, offer: Offer) -> None:
    hand, plate = picture.seating.places[0].hand, picture.seating.places[0].plate
    least, most = _BANNER_WIDTHS
    box = hand.centred(min(max(hand.w, least), most), _TALL_BANNER if hand.h > _TALL_HAND else _BANNER)
    if box.overlaps(plate) and plate.right <= hand.x:
        box = box._replace(x=plate.right + SMALL_GAP)
    place, words = box.inset(SMALL_GAP, (box.h - TARGET - _BANNER_LINE) / 2).cut_bottom(TARGET)
    told = _("YOU FOLDED · TABLE CONTINUES") if people(picture.players) else _("THE BOTS PLAY ON")
    with sketch.on(Layer.BANNER):
        sketch.decor("folded.panel", box, Panel(theme.PLATE, None, PANEL_RADIUS))
        sketch.text(
            "folded", words.moved(0, -TINY_GAP).inset(0, -1), told, _BANNER_TEXT, bold=True, role=Role.TEXT
        )
        sketch.button(place.narrowed(_SKIP_WIDTH), offered(offer, "primary")._replace(icon="last"))


def _prompt(sketch: Sketch, controls: Box, note: Box, prompt: Prompt) -> None:
    """In place of the betting controls: one thing to read, and one to press."""
    box = Box(controls.x, controls.y, controls.w, note.bottom - controls.y).narrowed(_PROMPT_WIDTH)
    if box.w < SIDE_BY_SIDE:
        place, text = box.cut_bottom(_PROMPT_BUTTON_HEIGHT, SMALL_GAP)
    else:
        place, text = box.cut_right(_PROMPT_BUTTON_WIDTH, WIDE_GAP)
    sketch.text("prompt", text, prompt.words, _PROMPT_TEXT, theme.GOLD, bold=True, role=Role.TEXT)
    kind = "primary" if len(prompt.offers) == 1 and not prompt.reveal else "plain"
    buttons = [offered(offer, kind) for offer in prompt.offers]
    sketch.buttons(place.centred(place.w, _PROMPT_BUTTON_HEIGHT), buttons, _PROMPT_BUTTON_TEXT)
