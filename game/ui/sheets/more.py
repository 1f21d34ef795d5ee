"""What the table keeps one press away: the rare moves, and the rest of what a result offers."""

from functools import partial
from typing import NamedTuple

from game.engine.options import bet_range
from game.engine.state import Table, Verb
from game.engine.view import View
from game.text.commentary import Names
from game.text.language import N_, _
from game.ui import theme
from game.ui.box import Fixed
from game.ui.flow import Flow
from game.ui.measures import GAP
from game.ui.screen import Offer
from game.ui.sheet import Sheet
from game.ui.sketch import Button, offered
from game.ui.table.controls import Play, move_buttons

_MOST_RAISES = 8
_STEPPER, _ROW = 56, 52


class MovesScreen(NamedTuple):
    view: View
    names: Names
    play: Play


def raise_amounts(table: Table, seat: int) -> list[int]:
    """The raises to step through, smallest first: a few, in whole boots."""
    amounts = bet_range(table, seat)
    if not table.rules.any_amount:
        return [amounts[-1]]
    least = amounts.step * table.rules.boot
    step = least * max(1, -((amounts[0] - amounts[-1]) // (least * _MOST_RAISES)))
    return sorted(range(amounts[-1], amounts[0], -step))


class MovesSheet(Sheet[MovesScreen]):
    heading = N_("More moves")
    wide = False
    _steps_down = 0  # from the largest raise

    def footer(self) -> list[Button]:
        return []

    def default_focus(self) -> tuple[str, ...]:
        return ("close",)

    def body(self, flow: Flow) -> None:
        (table, seat, _hands), buttons = self.screen.view, move_buttons(*self.screen)
        if (
            seat is not None
            and not buttons["raise"].reason
            and len(amounts := raise_amounts(table, seat)) > 1
        ):
            flow.heading(_("A smaller raise"))
            self._stepper(flow, amounts, buttons["raise"])
        if not buttons["showdown"].reason:
            flow.heading(_("Ask everyone to show"))
            flow.paragraph(
                _("It is free, and anyone may say no. If all agree, the best hand takes the pot."),
                keep_with_next=True,
            )
            flow.button(buttons["showdown"])
        missing: dict[str, list[str]] = {}
        for button in (buttons[id] for id in ("bet", "raise", "show", "sideshow", "showdown")):
            if button.reason and (button.id != "showdown" or table.rules.showdown):
                missing.setdefault(button.reason, []).append(button.label)
        if missing:
            flow.heading(_("Not now, and why"))
        for reason, labels in missing.items():
            named = len(labels) == 1 and reason.startswith(labels[0])
            flow.paragraph(reason if named else f"{', '.join(labels)}: {reason}", theme.MUTED)

    def _stepper(self, flow: Flow, amounts: list[int], top: Button) -> None:
        down = min(self._steps_down, len(amounts) - 1)
        amount = amounts[-1 - down]

        def step(id: str, label: str, to: int, limit: str) -> Button:
            reason = "" if 0 <= to < len(amounts) else limit
            choose = partial(setattr, self, "_steps_down", to)
            return Button(id, label, choose, reason=reason, icon=id, caption="", repeats=True)

        row = (
            step(
                "less",
                _("Lower the raise from {amount}", amount=amount),
                down + 1,
                _("This is the smallest raise."),
            ),
            top._replace(price=str(amount), intent=partial(self.screen.play, Verb.BET, amount))
            if down
            else top,
            step(
                "more",
                _("Lift the raise from {amount}", amount=amount),
                down - 1,
                _("This is the largest raise."),
            ),
        )
        sketch, box = flow.block(_ROW)
        for place, button in zip(box.columns((Fixed(_STEPPER), 1, Fixed(_STEPPER)), GAP), row, strict=True):
            sketch.button(place, button)


class OffersSheet(Sheet[tuple[Offer, ...]]):
    heading = N_("This deal")
    wide = False

    def footer(self) -> list[Button]:
        return []

    def body(self, flow: Flow) -> None:
        for offer in self.screen:
            if not offer.reason:
                flow.button(offered(offer))
        for reason in dict.fromkeys(offer.reason for offer in self.screen if offer.reason):
            labels = ", ".join(offer.label for offer in self.screen if offer.reason == reason)
            flow.paragraph(f"{labels}: {reason}", theme.MUTED)
