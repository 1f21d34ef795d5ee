"""The result. It takes the controls' place, so that every hand stays in sight."""

from functools import partial

from game.engine.state import Outcome
from game.text.commentary import finish_name, who_won, why_won
from game.text.language import _
from game.ui import theme
from game.ui.art import Panel
from game.ui.nodes import Entrance, Role
from game.ui.scene import Scene
from game.ui.scenes.fairness import FairnessSheet
from game.ui.scenes.review import Review
from game.ui.scenes.share import ShareSheet
from game.ui.scenes.standings import open_standings
from game.ui.sketch import Button, Sketch
from game.ui.table.frame import Frame
from game.ui.table.seats import Picture


def draw_result(sketch: Sketch, parts: Frame, scene: Scene, picture: Picture, outcome: Outcome) -> None:
    table, roomy, seed = picture.view.table, sketch.roomy, scene.game.round.record.deal.seed
    sketch.decor("result.panel", parts.dock, Panel(theme.PANEL, theme.BRASS, 14))
    inner = parts.dock.inset(18, 8) if roomy else parts.dock.inset(7, 4)
    again, review, fair, share = _buttons(scene)
    if parts.narrow:
        row, words = inner.cut_bottom(48, 2)
        rows = [(row.inset(0, 2), [again, review, fair, share])]
    elif roomy:
        column, words = inner.cut_right(350, 16)
        rows = list(zip(column.rows(2, 6), ([again], [review, fair, share]), strict=True))
    else:
        column, words = inner.cut_right(250, 6)
        rows = [(column.centred(column.w, 56), [again, review, fair, share])]

    fade, align = Entrance(), 0.5 if parts.narrow else 0
    finish, small = finish_name(table, outcome), 14 if roomy else 12
    top, words = words.cut_top(22 if roomy else 16)
    if parts.narrow:
        seed_box, words = words.cut_bottom(16)
    else:
        top, seed_box = top.cut_left(sketch.ruler.width(finish, small, True) + 1, 12 if roomy else 6)
    headline, reason = words.cut_top(40 if roomy else 34 if parts.narrow else 26)
    sketch.text(
        "result.finish", top, finish, small, theme.MARIGOLD, bold=True, align=align, role=Role.HEADING
    )
    won = who_won(table, outcome, picture.names)
    sketch.text(
        "result.won",
        headline,
        won,
        28 if roomy else 20,
        theme.GOLD,
        bold=True,
        align=align,
        role=Role.TEXT,
        entrance=fade,
    )
    why = why_won(picture.view, outcome)
    sketch.text("result.why", reason, why, 16 if roomy else 13, align=align, role=Role.TEXT, entrance=fade)
    if seed:
        sketch.text(
            "result.seed",
            seed_box,
            _("Seed {seed}", seed=seed),
            small,
            theme.MUTED,
            align=align,
            role=Role.TEXT,
        )
    for row, buttons in rows:
        if roomy:
            sketch.buttons(row, buttons, 16)
        else:
            for place, button in zip(row.columns((1.25, 1, 1.15, 1), 4), buttons, strict=True):
                sketch.button(place, button, 14)


def _buttons(scene: Scene) -> list[Button]:
    stage, game, round = scene.stage, scene.game, scene.game.round
    if game.in_exercise:
        again = Button("deal-again", _("Leave exercise"), game.leave_exercise, "primary")
    elif game.match:
        again = Button("deal-again", _("Continue"), partial(open_standings, stage), "primary")
    else:
        again = Button("deal-again", _("Deal again"), game.new_deal, "primary")
    return [
        again,
        Button(
            "review",
            _("Review"),
            lambda: stage.open(Review(stage, round.record, round.players, round.nearest)),
        ),
        Button("fair", _("Was that fair?"), partial(stage.open_new, FairnessSheet)),
        Button("share", _("Share"), lambda: stage.open(ShareSheet(stage, round.record))),
    ]
