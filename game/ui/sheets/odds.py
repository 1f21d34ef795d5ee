"""The figures behind one piece of advice."""

from typing import NamedTuple

from game.text.language import N_, _
from game.ui import theme
from game.ui.art import Panel
from game.ui.box import Fixed
from game.ui.flow import Flow
from game.ui.measures import GAP
from game.ui.sheet import Sheet


class MoveValue(NamedTuple):
    name: str
    chips: float
    figure: str
    advised: bool


class OddsScreen(NamedTuple):
    moves: tuple[MoveValue, ...]  # best first; none out of turn
    chance: str  # given the betting
    plain_odds: str  # against random hands
    expert: str  # empty where it is not asked
    tip: str  # about a habit that the values leave out


_ROW, _BAR, _THINNEST_BAR = 24, 12, 2
_COLUMNS = (Fixed(112), 1, Fixed(56))


class OddsSheet(Sheet[OddsScreen]):
    heading = N_("The odds")
    wide = False

    def body(self, flow: Flow) -> None:
        screen = self.screen
        flow.paragraph(screen.chance)
        if screen.moves:
            flow.heading(_("What each move is worth"))
            for at, move in enumerate(screen.moves):
                self._row(flow, f"value{at}", move)
            flow.paragraph(
                _("Chips gained on average from here to the end. Folding counts as 0."), theme.MUTED
            )
        else:
            flow.paragraph(_("It is not your turn, so there is nothing to choose yet."), theme.MUTED)
        if screen.tip:
            flow.heading(_("A habit that the bars leave out"))
            flow.paragraph(screen.tip, theme.MINT)
        flow.heading(_("If the betting told you nothing"))
        flow.paragraph(screen.plain_odds)
        if screen.moves:
            caution = _(
                "That leaves out what rivals’ bets say, and that rivals may fold. The bars count both."
            )
            flow.paragraph(caution, theme.MUTED)
        if screen.expert:
            flow.heading(_("Against perfect rivals"))
            flow.paragraph(screen.expert)

    def _row(self, flow: Flow, id: str, move: MoveValue) -> None:
        sketch, box = flow.block(_ROW, keep_with_next=True)
        name, track, figure = box.columns(_COLUMNS, GAP)
        sketch.speak(id, box, f"{move.name}: {move.figure}")
        colour = theme.GOLD if move.advised else theme.CREAM
        sketch.text(f"{id}.name", name, move.name, flow.size, colour, bold=move.advised, align=0)
        sketch.text(f"{id}.figure", figure, move.figure, flow.size, colour, bold=move.advised, align=1)
        values = [0, *(other.chips for other in self.screen.moves)]
        scale = (track.w - _THINNEST_BAR) / (max(values) - min(values) or 1)
        left = track.x + (min(move.chips, 0) - min(values)) * scale
        bar = track.centred(max(_THINNEST_BAR, abs(move.chips) * scale), _BAR)._replace(x=left)
        sketch.decor(f"{id}.bar", bar, Panel(theme.ROSE if move.chips < 0 else theme.MINT, None, 3))
