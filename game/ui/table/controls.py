"""The betting controls, and the note that says why one is disabled."""

from functools import partial

from game.engine.options import Refusal, bet_range, options
from game.engine.rules import Rules
from game.engine.state import Action, Status, Table, Verb
from game.text.commentary import Names, verb_name
from game.text.language import _
from game.text.refusals import broken_rule
from game.ui import theme
from game.ui.box import Box, Fixed
from game.ui.measures import GAP, NOTE_TEXT, TARGET, Measure, Shape
from game.ui.nodes import Role
from game.ui.sketch import Button, Sketch, offered
from game.ui.table.screen import TableScreen

_KINDS = {
    Verb.LOOK: "primary",
    Verb.BET: "bet",
    Verb.RAISE: "raise",
    Verb.FOLD: "fold",
    Verb.ACCEPT: "bet",
    Verb.REFUSE: "fold",
}

_STEPPER = Measure(TARGET, TARGET, 52)
_WIDEST_BUTTON = 170
_BUTTON_GAP = Measure(5, 5, 10)
_CAPTION_TEXT = Measure(15, 15, 19)

# Two rows, which are joined unless the window is narrow: each button's id and its share of the width.
_Rows = tuple[dict[str, float | Measure], ...]
_ANSWERING: _Rows = ({"look": 1}, {"accept": 1, "refuse": 1})
_EVERY_MOVE: _Rows = (
    {"look": 1.1, "bet": 1, "less": _STEPPER, "raise": 1, "more": _STEPPER},
    {"fold": 0.85, "show": 0.85, "sideshow": 1.1, "showdown": 1.2},
)
_BASIC_MOVES: _Rows = ({"look": 1.2, "bet": 1.2}, {"raise": 1, "fold": 1, "show": 1})


class Controls:
    def __init__(self) -> None:
        self._chosen: tuple[object, int] = (None, 0)  # a raise's amount, and the range that it was chosen in

    def draw(
        self, sketch: Sketch, box: Box, note: Box, screen: TableScreen, names: Names, aside: str
    ) -> None:
        """`aside` takes the note's place, unless the player is at a disabled control."""
        table, seat = screen.view.table, screen.view.seat
        buttons = self._buttons(screen, names)
        rows = _ANSWERING if table.question and table.turn == seat else _rows_for(table.rules)
        if sketch.shape is not Shape.NARROW:
            rows = (rows[0] | rows[1],)
            box = box.narrowed(_WIDEST_BUTTON * len(rows[0]))
        for row, line in zip(rows, box.rows(len(rows), GAP), strict=True):
            parts = [Fixed(sketch[part]) if isinstance(part, Measure) else part for part in row.values()]
            for id, place in zip(row, line.columns(parts, sketch[_BUTTON_GAP]), strict=True):
                sketch.button(place, buttons[id], _CAPTION_TEXT)
        shown = [buttons[id] for row in rows for id in row]
        if aside and not any(button.id == sketch.attention and button.reason for button in shown):
            sketch.text("note", note, aside, NOTE_TEXT, theme.GOLD, bold=True, role=Role.TEXT)
        else:
            sketch.text(
                "note",
                note,
                self._note(table, shown, sketch.attention),
                NOTE_TEXT,
                theme.MUTED,
                role=Role.TEXT,
            )

    def _buttons(self, screen: TableScreen, names: Names) -> dict[str, Button]:
        table, holder, _hands = screen.view
        seat = (table.turn or 0) if holder is None else holder
        seen = any(move.action == (seat, Verb.LOOK, None) for move in table.moves)
        buttons = {}
        waiting = _("Wait for {name}.", name=names.seats[table.turn or 0])
        for verb, (price, why) in options(table, seat).items():
            reason = (
                waiting
                if holder is None or why is Refusal.NOT_YOUR_TURN
                else _reason(table, Action(seat, verb), why)
            )
            label = _("Look at cards") if verb is Verb.LOOK else verb_name(verb, seen)
            priced = price and holder is not None and table.status[seat] is not Status.FOLDED
            intent, kind = partial(screen.play, verb, None), _KINDS.get(verb, "show")
            buttons[verb.value] = Button(
                verb.value, label, intent, kind, str(price) if priced else "", reason
            )
        if screen.peek:
            buttons["look"] = offered(screen.peek, "primary")
        elif table.rules.blind_limit:  # gold would read as advice, and here an early look is dear
            buttons["look"] = buttons["look"]._replace(kind="plain")
        if table.rules.any_amount:
            buttons |= self._stepper(screen, bet_range(table, seat)[1:], buttons["raise"])
        return buttons

    def _stepper(self, screen: TableScreen, amounts: range, top: Button) -> dict[str, Button]:
        """Raise pays the most unless it is stepped down. Each turn starts afresh."""
        occasion = (screen.key, len(screen.view.table.moves))
        amount = self._chosen[1] if self._chosen[0] == occasion else amounts[-1]

        def step(id: str, label: str, to: int, limit: str) -> Button:
            def choose() -> None:
                self._chosen = (occasion, to)

            reason = top.reason or ("" if to in amounts else limit)
            return Button(id, label, choose, reason=reason, icon=id, caption="", repeats=True)

        intent = top.intent if amount == amounts[-1] else partial(screen.play, Verb.BET, amount)
        lower, higher = (
            _("Lower the raise from {amount}", amount=amount),
            _("Lift the raise from {amount}", amount=amount),
        )
        return {
            "less": step("less", lower, amount - amounts.step, _("This is the smallest raise.")),
            "raise": top._replace(price=top.price and str(amount), intent=intent),
            "more": step("more", higher, amount + amounts.step, _("This is the largest raise.")),
        }

    def _note(self, table: Table, shown: list[Button], attention: str | None) -> str:
        """The reason for the control that the player is at; failing that, the one most worth knowing."""
        reasons = {button.id: button.reason for button in shown}
        if attention == "showdown" and reasons.get(attention) == "":
            return _("Showdown is free. If everyone agrees, all show and the best hand wins.")
        comparing = "sideshow" if table.rules.sideshow and len(table.active) > 2 else "show"
        reason = next(filter(None, (reasons.get(id or "") for id in (attention, "bet", comparing))), "")
        if reason:
            return reason
        if table.question:
            if table.question.verb is Verb.SIDESHOW:
                return _("Accept, and the lower hand folds. On a tie the asker folds.")
            return _("If every seat accepts, the best hand takes the pot.")
        if reasons.get("show") == reasons.get("showdown") == "":
            return _("A show costs chips and cannot be refused. A showdown is free, and can be.")
        return _("The number on a button is what that move costs.")


def _rows_for(rules: Rules) -> _Rows:
    allowed = {
        "less": rules.any_amount,
        "more": rules.any_amount,
        "sideshow": rules.sideshow,
        "showdown": rules.showdown,
    }
    if not any(allowed.values()):
        return _BASIC_MOVES
    return tuple({id: part for id, part in row.items() if allowed.get(id, True)} for row in _EVERY_MOVE)


def _reason(table: Table, action: Action, why: Refusal | None) -> str:
    if why is Refusal.FOLDED:
        return _("You folded. The other seats play on.")
    return broken_rule(table, action, why) if why else ""
