"""The betting controls, and the note under them.

The Practice table shows its five moves all the time. The Classic table shows those that can be made, each in a
place of its own, and keeps the rest behind More.
"""

from collections.abc import Callable
from functools import partial

from game.engine.options import Refusal, options
from game.engine.rules import PRACTICE
from game.engine.state import Action, Status, Table, Verb
from game.engine.view import View
from game.text.commentary import Names, verb_name
from game.text.language import _, pgettext
from game.text.refusals import broken_rule
from game.ui import theme
from game.ui.box import Box
from game.ui.measures import GAP, NOTE_TEXT, Measure, Shape
from game.ui.nodes import Role
from game.ui.sketch import Button, Sketch, offered
from game.ui.table.screen import MORE_MOVES, TableScreen

Play = Callable[[Verb, int | None], None]

_KINDS = {
    Verb.LOOK: "primary",
    Verb.BET: "bet",
    Verb.RAISE: "raise",
    Verb.FOLD: "fold",
    Verb.SIDESHOW: "sideshow",
    Verb.SHOW: "show",
    Verb.ACCEPT: "bet",
    Verb.REFUSE: "fold",
}
_WIDEST_BUTTON = 170
_BUTTON_GAP = Measure(5, 5, 10)
_CAPTION_TEXT = Measure(15, 15, 19)

# Two rows, which are joined unless the window is narrow: each place's name and its share of the width.
_Rows = tuple[dict[str, float], ...]
_PRACTICE: _Rows = ({"look": 1.2, "bet": 1.2}, {"raise": 1, "fold": 1, "show": 1})
_CLASSIC: _Rows = ({"look": 1.1, "bet": 1, "raise": 1}, {"fold": 1, "compare": 1.3, MORE_MOVES: 0.7})
_UPRIGHT: _Rows = ({"look": 1, "compare": 1.3, MORE_MOVES: 0.7}, {"bet": 1, "raise": 1, "fold": 1})
_ANSWERING: _Rows = ({"look": 1}, {"accept": 1, "refuse": 1})
_STEADY = ("bet", "raise", "fold")  # these wait, dimmed, while others move, so that the focus keeps its place


def draw_controls(sketch: Sketch, box: Box, note: Box, screen: TableScreen, names: Names, aside: str) -> None:
    """`aside` takes the note's place, unless the player is at a disabled control."""
    table, seat, narrow = screen.view.table, screen.view.seat, sketch.shape is Shape.NARROW
    buttons = move_buttons(screen.view, names, screen.play)
    if screen.peek:
        buttons["look"] = offered(screen.peek, "primary")
    if table.rules == PRACTICE:
        rows, shown = _PRACTICE, {id: buttons[id] for row in _PRACTICE for id in row}
    else:
        answering = table.question and table.turn == seat
        rows, shown = (
            _ANSWERING if answering else _UPRIGHT if narrow else _CLASSIC,
            _possible(screen, buttons),
        )
    if not narrow:
        rows = (rows[0] | rows[1],)
        box = box.narrowed(_WIDEST_BUTTON * len(rows[0]))
    for row, line in zip(rows, box.rows(len(rows), GAP), strict=True):
        for name, place in zip(row, line.columns([*row.values()], sketch[_BUTTON_GAP]), strict=True):
            if name in shown:
                sketch.button(place, shown[name], _CAPTION_TEXT)
    reason = next((one.reason for one in shown.values() if one.id == sketch.attention), "")
    if aside and not reason:
        sketch.text("note", note, aside, NOTE_TEXT, theme.GOLD, bold=True, role=Role.TEXT)
    else:
        sketch.text(
            "note", note, reason or _note(table, buttons, names), NOTE_TEXT, theme.MUTED, role=Role.TEXT
        )


def move_buttons(view: View, names: Names, play: Play) -> dict[str, Button]:
    """A button for every move, by its id. One that cannot be made has the reason."""
    table, holder, _hands = view
    seat = (table.turn or 0) if holder is None else holder
    seen = any(move.action == (seat, Verb.LOOK, None) for move in table.moves)
    waiting, buttons = _("Wait for {name}.", name=names.seats[table.turn or 0]), {}
    for verb, (price, why) in options(table, seat).items():
        reason = (
            waiting
            if holder is None or why is Refusal.NOT_YOUR_TURN
            else _reason(table, Action(seat, verb), why)
        )
        label = _("Look at cards") if verb is Verb.LOOK else verb_name(verb, seen)
        priced = price and holder is not None and table.status[seat] is not Status.FOLDED
        buttons[verb.value] = Button(
            verb.value,
            label,
            partial(play, verb, None),
            _KINDS.get(verb, "plain"),
            str(price) if priced else "",
            reason,
        )
    return buttons


def _possible(screen: TableScreen, buttons: dict[str, Button]) -> dict[str, Button]:
    """What the Classic table shows, by its place."""
    table, seat, _hands = screen.view
    waiting = table.turn != seat and (seat is None or seat in table.active) and not screen.skip
    shown = {id: one for id, one in buttons.items() if not one.reason or (waiting and id in _STEADY)}
    if "look" in shown and not screen.peek and "bet" in shown:  # gold would read as advice
        shown["look"] = shown["look"]._replace(kind="plain")
    if (
        "fold" in shown
        and (pack := pgettext("under Fold", "pack")).casefold() != shown["fold"].label.casefold()
    ):
        shown["fold"] = shown["fold"]._replace(note=pack)
    for id, note in (("show", _("ends the deal")), ("sideshow", _("the loser packs"))):
        if id in shown:
            shown["compare"] = shown[id]._replace(note=note)
    if seat in table.active:
        shown[MORE_MOVES] = Button(MORE_MOVES, _("More moves"), screen.more_moves, "tool", caption=_("More"))
    return shown


def _note(table: Table, buttons: dict[str, Button], names: Names) -> str:
    """The one thing most worth knowing about the controls."""
    if table.question and not buttons["accept"].reason:
        if buttons["refuse"].reason:
            return buttons["refuse"].reason
        if table.question.verb is Verb.SIDESHOW:
            return _(
                "Accept, and you two compare in private. The weaker hand packs; on a tie, the asker does."
            )
        return _("If everyone accepts, all show, and the best hand takes the pot.")
    if reason := buttons["bet"].reason or (buttons["show"].reason if table.rules == PRACTICE else ""):
        return reason
    if not buttons["sideshow"].reason:
        before = names.seats[table.after(table.turn or 0, -1)]
        return _("Sideshow asks {name} to compare cards with you, in private.", name=before)
    return buttons["raise"].reason or _("The number on a button is what that move costs.")


def _reason(table: Table, action: Action, why: Refusal | None) -> str:
    if why is Refusal.FOLDED:
        return _("You folded. The others play on.")
    return broken_rule(table, action, why) if why else ""
