"""The table: the scene at the bottom of the stack. A showdown's drawing is imported late, while the player thinks."""

from collections.abc import Iterator

from game.engine.state import Status, Verb
from game.text.commentary import as_sentence, latest, whose_turn
from game.text.hands import spoken_hand
from game.text.language import _
from game.text.players import people
from game.ui import theme
from game.ui.art import Diya
from game.ui.box import Box
from game.ui.measures import TINY_GAP, TITLE_TEXT, Measure
from game.ui.nodes import Role
from game.ui.notice import draw_notice, draw_reason
from game.ui.scene import Scene
from game.ui.sketch import Sketch
from game.ui.slips import MOMENT, SHARED_MOMENT
from game.ui.table.band import band_height, draw_band, draw_marks, spoken_band
from game.ui.table.controls import draw_controls
from game.ui.table.frame import Frame, dock_rows, draw_tools, frame
from game.ui.table.lead import draw_banner, draw_leader
from game.ui.table.picture import draw_backdrop, draw_seats, draw_strip, picture_of
from game.ui.table.place import union
from game.ui.table.prompt import draw_prompt, draw_reveal, draw_skip
from game.ui.table.result import draw_result, result_of
from game.ui.table.rivals import draw_remark, draw_rival_controls, quoted
from game.ui.table.screen import SKIP, TableScreen
from game.ui.table.seats import Picture

_STATUS_TEXT = Measure(14, 14, 19)


class TableScene(Scene[TableScreen]):
    covers = True

    def __init__(self) -> None:
        super().__init__()
        self._could_skip, self._focused_round = False, ""

    @property
    def title(self) -> str:
        return ""  # it is the page itself, and no dialog

    @property
    def any_press(self) -> str | None:
        return SKIP if self.screen.reveal else None

    @property
    def slip_ticks(self) -> int:
        """How long a repeated press counts as a slip. On a shared device a repeated press would be the next person's move."""
        return SHARED_MOMENT if len(people(self.screen.players)) > 1 else MOMENT

    def default_focus(self) -> tuple[str, ...]:
        screen, (table, seat, _hands) = self.screen, self.screen.view
        offers = screen.prompt.offers if screen.prompt else screen.afterwards
        blind = seat is not None and table.status[seat] is Status.BLIND
        return *(offer.id for offer in offers), "accept", "skip", "look" if blind else "bet", "bet"

    def refocus(self, focus: str | None) -> str | None:
        if self._focused_round != self.key:
            # Whoever came here through the Menu wants to play, not to open it again.
            self._focused_round, focus = self.key, None if focus == "menu" else focus
        # After a fold, the one thing left to do should be under the keyboard.
        newly, self._could_skip = not self._could_skip, bool(self.screen.skip)
        return super().refocus("skip" if newly and self._could_skip and focus == "fold" else focus)

    def likely_screens(self) -> Iterator[TableScreen]:
        from game.ui.table.rehearsal import likely_endings

        return iter([self.screen.result]) if self.screen.result else likely_endings(self.screen)

    def build(self, sketch: Sketch) -> None:
        screen, band = self.screen, self.screen.band
        parts = frame(sketch, bool(screen.occasion), band_height(sketch, band) if band else 0)
        picture = self._picture(parts.table)
        self.setting = parts.table, screen.players, picture.look, bool(screen.result)
        self._title(sketch, parts.title)
        draw_strip(sketch, parts.strip, screen.view.table, screen.occasion, screen.dealt)
        draw_backdrop(sketch, picture)
        if screen.reveal:
            from game.ui.table.showdown import draw_showdown

            draw_showdown(sketch, parts.table, parts.dock, picture, screen.reveal)
            tools = sketch.blank()
            draw_tools(tools, parts.tools, screen.tools)
            sketch.nodes += [node._replace(role=Role.DECOR, intent=None, reason="") for node in tools.nodes]
            return
        draw_seats(sketch, picture)
        if screen.leader is not None:
            draw_leader(sketch, picture, screen.leader)
        if screen.banner and not screen.prompt:
            draw_banner(sketch, picture, screen.banner)
        remark = quoted(picture, screen.reaction) if screen.reaction.words else ""
        in_bubble = remark and draw_remark(sketch, parts.table, picture, screen.reaction)
        self._dock(sketch, parts, picture, remark, bool(in_bubble))
        draw_tools(sketch, parts.tools, screen.tools)
        if band:
            draw_band(sketch, parts.band, band)
        if screen.skip:
            draw_skip(sketch, picture, screen.skip)
        if screen.prompt and screen.prompt.reveal:
            draw_reveal(sketch, picture, screen.prompt.reveal)
        if not draw_notice(sketch, self.around, parts.table):  # which would lie over them
            draw_rival_controls(sketch, picture, screen.rivals)
        draw_marks(sketch, band.marks if band else ())
        if screen.prompt or screen.view.table.outcome:  # the controls have a note for this
            draw_reason(sketch)

    def _picture(self, area: Box) -> Picture:
        screen, look = self.screen, self.around.look.in_room(self.screen.room)
        picture = picture_of(area, screen.view, screen.players, screen.nearest, screen.key, look)
        quizzed = bool(screen.prompt and screen.prompt.offers[1:] and not screen.view.table.outcome)
        return picture._replace(moods=screen.reaction.moods, dealt=screen.dealt, names_hands=not quizzed)

    def _title(self, sketch: Sketch, box: Box | None) -> None:
        sketch.speak("title", box or sketch.window.centred(1, 1), self.screen.title, Role.HEADING)
        if box:
            lamp, words = box.cut_left(box.h, TINY_GAP)
            sketch.decor("title.diya", lamp, Diya())
            sketch.text("title.name", words, _("Teen Patti"), TITLE_TEXT, theme.GOLD, bold=True, align=0)

    def _dock(self, sketch: Sketch, parts: Frame, picture: Picture, remark: str, in_bubble: bool) -> None:
        screen, table = self.screen, picture.view.table
        status, controls, note = dock_rows(sketch, parts)
        result = result_of(picture, table.outcome) if table.outcome else None
        if result:
            line, spoken = result.headline, [result.spoken, screen.announcement]
        else:
            line, spoken = self._status(picture)
        spoken += [screen.prompt.words if screen.prompt else "", remark if screen.reaction.fresh else ""]
        if (band := screen.band) and band.marks and band.words not in screen.announcement:
            spoken.append(spoken_band(band))
        sketch.speak("status", status, " ".join(filter(None, spoken)), Role.STATUS)
        if result and not screen.prompt:
            draw_result(sketch, parts.dock, result, screen.afterwards)
            return
        sketch.text("status.line", status, line, _STATUS_TEXT)
        if screen.prompt:
            draw_prompt(sketch, union(controls, note), screen.prompt)
        else:
            draw_controls(sketch, controls, note, screen, picture.names, "" if in_bubble else remark)

    def _status(self, picture: Picture) -> tuple[str, list[str]]:
        """The line that shows, and the fuller sentences that are spoken."""
        screen, (table, seat, _hands) = self.screen, picture.view
        betting = screen.dealt and not all(screen.view.hands)  # open hands are only there to be compared
        told, turn = (latest(table, picture.names), whose_turn(table, picture.names)) if betting else ("", "")
        if screen.prompt and seat != table.turn:
            turn = ""  # it would send the device on, with private cards showing
        occasion = as_sentence(screen.occasion) if screen.occasion and not table.moves else ""
        hand, cards = None if seat is None else picture.hand(seat)[0], ""
        if hand and table.moves and table.moves[-1].action[:2] == (seat, Verb.LOOK) and picture.names_hands:
            cards = as_sentence(spoken_hand(hand, table.rules, table.joker))
        repeats_band = screen.band and screen.band.words in screen.announcement
        line = f"{'' if repeats_band else screen.announcement} {told} {turn}".strip()
        return line, [occasion, screen.announcement, told, cards, turn]
