"""Words that float over a scene and block nothing."""

from game.session.screens import Surroundings
from game.text.language import _
from game.ui import theme
from game.ui.art import Panel
from game.ui.box import Box
from game.ui.nodes import Role
from game.ui.ruler import LEADING
from game.ui.sketch import Button, Sketch


def draw_notice(sketch: Sketch, around: Surroundings, area: Box) -> float:
    """At the top of the area, until dismissed. Returns the height that it took."""
    if not around.notice:
        return 0
    area, size = area.narrowed(680), 15 if sketch.roomy else 13
    lines = sketch.ruler.wrap(around.notice, size, False, area.w - 66)
    box, _rest = area.cut_top(min(max(50, len(lines) * size * LEADING + 12), max(50, area.h * 0.45)))
    sketch.layer += 6
    sketch.decor("notice.panel", box, Panel((74, 46, 16), theme.GOLD, 10, 6))
    close, words = box.inset(3).cut_right(44, 4)
    sketch.text("notice", words.cut_left(8)[1], around.notice, size, align=0, role=Role.ALERT)
    dismiss = Button("dismiss", _("Dismiss notice"), around.dismiss, icon="close", caption="")
    sketch.button(close.centred(44, 44), dismiss)
    sketch.layer -= 6
    return box.h + 6


def draw_reason(sketch: Sketch) -> None:
    """A bubble beside the disabled control that the player is at, for screens with no note line."""
    if node := next((node for node in sketch.nodes if node.id == sketch.attention and node.reason), None):
        window = sketch.window.inset(4)
        w = min(window.w, sketch.ruler.width(node.reason, 14, False) + 22)
        y = node.box.y - 34 if node.box.y > 60 else node.box.bottom + 6
        box = Box(min(max(window.x, node.box.cx - w / 2), window.right - w), y, w, 28)
        sketch.layer += 6
        sketch.decor("reason.panel", box, Panel(theme.CREAM, None, 8, 4))
        sketch.text("reason", box.inset(4, 0), node.reason, 14, theme.INK)
        sketch.layer -= 6
