"""The row of tools above the table."""

from collections.abc import Callable
from functools import lru_cache, partial

from game.text.language import _, language
from game.ui.box import Box
from game.ui.nodes import Node
from game.ui.ruler import Ruler
from game.ui.scenes.rules import RulesSheet
from game.ui.scenes.settings import SettingsSheet
from game.ui.scenes.setup import SetupSheet
from game.ui.scenes.standings import open_standings
from game.ui.sketch import Button, Sketch
from game.ui.stage import Stage


def draw_tools(sketch: Sketch, box: Box, stage: Stage) -> None:
    game = stage.game
    changeable = (bool(game.match), game.preferences.coach, game.host.installable)
    sketch.nodes += _tools(stage, box, sketch.ruler, *changeable, language())


@lru_cache(maxsize=1)
def _tools(
    stage: Stage, box: Box, ruler: Ruler, in_match: bool, coach: bool, install: bool, _language: str
) -> list[Node]:
    game, sketch = stage.game, Sketch(box, ruler, None)

    def tool(id: str, label: str, intent: Callable[[], None], caption: str | None = None) -> Button:
        return Button(id, label, intent, "tool", icon=id, caption=caption)

    def open_guide() -> None:
        game.host.open_guide(game.round.table.rules, game.notify)

    if in_match:
        first = tool("standings", _("Standings"), partial(open_standings, stage))
        other = tool("practice", _("Practice table"), game.new_deal, _("Practice"))
    else:
        first = tool("new-deal", _("New deal"), game.new_deal)
        other = tool("classic", _("Classic table"), partial(stage.open_new, SetupSheet), _("Classic"))
    rules = tool("rules", _("Table rules & hand rankings"), partial(stage.open_new, RulesSheet))
    tools = [
        first,
        rules._replace(caption=_("Table rules")),
        tool("guide", _("Full guide"), open_guide, _("Guide")),
        other,
        tool("coach", _("Coach"), partial(game.prefer, "coach", not coach))._replace(selected=coach),
        tool("settings", _("Settings"), partial(stage.open_new, SettingsSheet)),
    ]
    if install:
        tools.append(
            tool("install", _("Install game"), partial(game.host.install, game.notify), _("Install"))
        )

    in_full = [button._replace(caption=None) for button in tools]
    for row, size, gap in ((in_full, 15, 6), (tools, 14, 4)):
        if (width := sketch.row_width(row, size, gap)) <= box.w:
            sketch.buttons(box.cut_right(width)[0], row, size, gap)
            return sketch.nodes
    tools[1] = rules._replace(caption=_("Rules"))
    sketch.buttons(box, tools, 12, 2)
    return sketch.nodes
