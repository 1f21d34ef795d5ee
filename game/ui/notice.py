"""The notice: something went wrong, or happened off screen. It stays until dismissed, and blocks nothing."""

from game.session.game import Game
from game.text.language import _
from game.ui import theme
from game.ui.art import Panel
from game.ui.box import Box
from game.ui.nodes import Role
from game.ui.ruler import LEADING
from game.ui.sketch import Button, Sketch


def draw_notice(sketch: Sketch, game: Game, area: Box) -> float:
    """At the top of the area. Returns the height that it took."""
    if not game.notice:
        return 0
    area, size = area.narrowed(680), 15 if sketch.roomy else 13
    lines = sketch.ruler.wrap(game.notice, size, False, area.w - 66)
    box, _rest = area.cut_top(min(max(50, len(lines) * size * LEADING + 12), max(50, area.h * 0.45)))
    sketch.layer += 6
    sketch.decor("notice.panel", box, Panel((74, 46, 16), theme.GOLD, 10, 6))
    close, words = box.inset(3).cut_right(44, 4)
    sketch.text("notice", words.cut_left(8)[1], game.notice, size, align=0, role=Role.ALERT)
    dismiss = Button("dismiss", _("Dismiss notice"), game.dismiss_notice, icon="close", caption="")
    sketch.button(close.centred(44, 44), dismiss)
    sketch.layer -= 6
    return box.h + 6
