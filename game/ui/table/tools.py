"""The row of tools above the table."""

from functools import partial

from game.text.language import _
from game.ui.box import Box
from game.ui.scene import Scene
from game.ui.scenes.rules import RulesSheet
from game.ui.scenes.settings import SettingsSheet
from game.ui.scenes.setup import SetupSheet
from game.ui.scenes.standings import open_standings
from game.ui.sketch import Button, Sketch


def draw_tools(sketch: Sketch, box: Box, scene: Scene) -> None:
    stage, game = scene.stage, scene.game

    def tool(id: str, label: str, intent: "partial[None]", caption: str | None = None) -> Button:
        return Button(id, label, intent, "tool", icon=id, caption=caption)

    if game.match:
        first = tool("standings", _("Standings"), partial(open_standings, stage))
        other = tool("practice", _("Practice table"), partial(game.new_deal), _("Practice"))
    else:
        first = tool("new-deal", _("New deal"), partial(game.new_deal))
        other = tool("classic", _("Classic table"), partial(stage.open_new, SetupSheet), _("Classic"))
    coach = game.preferences.coach
    tools = [
        first,
        tool(
            "rules", _("Table rules & hand rankings"), partial(stage.open_new, RulesSheet), _("Table rules")
        ),
        tool(
            "guide",
            _("Full guide"),
            partial(game.host.open_guide, game.round.table.rules, game.notify),
            _("Guide"),
        ),
        other,
        tool("coach", _("Coach"), partial(game.prefer, "coach", not coach))._replace(selected=coach),
        tool("settings", _("Settings"), partial(stage.open_new, SettingsSheet)),
    ]
    if game.host.installable:
        tools.append(
            tool("install", _("Install game"), partial(game.host.install, game.notify), _("Install"))
        )

    in_full = [button._replace(caption=None) for button in tools]
    for row, size, gap in ((in_full, 15, 6), (tools, 14, 4)):
        if (width := sketch.row_width(row, size, gap)) <= box.w:
            sketch.buttons(box.cut_right(width)[0], row, size, gap)
            return
    tools[1] = tools[1]._replace(caption=_("Rules"))
    sketch.buttons(box, tools, 12, 2)
