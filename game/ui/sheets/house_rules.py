"""The house rules, for a match or for an evening of real cards."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.rules import Rules
from game.engine.variations import VARIATIONS, Variation
from game.text.hands import variation_name
from game.text.language import N_, _
from game.ui import theme
from game.ui.box import Fixed
from game.ui.flow import Flow
from game.ui.measures import SMALL_GAP, TARGET, Measure
from game.ui.nodes import Role
from game.ui.screen import Offer
from game.ui.sheet import Sheet
from game.ui.sheets.rule_choices import draw_a23, draw_rule, draw_variation, draw_wild_ranks
from game.ui.sketch import Button, Field, offered


class House(NamedTuple):
    rules: Rules
    choices: tuple[Variation, ...]  # what the dealer chooses among, if anything
    deals: int | None = None  # 0 is endless; an evening has no length to choose


class Number(NamedTuple):
    """A rule that is typed, or stepped through its usual values."""

    key: str
    title: str
    typed: str
    note: str  # what it comes to, or why what was typed is refused
    refused: bool
    edit: Callable[[str], None]
    less: Offer
    more: Offer


class HouseRulesScreen(NamedTuple):
    house: House
    change: Callable[[House], None]
    let_dealer_choose: Callable[[bool], None]
    numbers: tuple[Number, ...]
    reset: Offer


LENGTHS = (5, 10, 20, 50, 0)  # 0 is endless
_TICK_WIDTH = 140  # at least
_FIELD, _NOTE_TEXT = Measure(64, 62, 76), Measure(12, 12, 14)


class HouseRulesSheet(Sheet[HouseRulesScreen]):
    heading = N_("House rules")

    def footer(self) -> list[Button]:
        return [offered(self.screen.reset), Button("close", _("Done"), self.close, "primary")]

    def body(self, flow: Flow) -> None:
        screen, (rules, choices, deals) = self.screen, self.screen.house
        if deals is not None:
            lengths = [(length, str(length) if length else _("Endless")) for length in LENGTHS]
            flow.choice("deals", _("Number of deals"), lengths, deals, self._set_length)
        ways = [(False, _("The same one")), (True, _("Dealer’s choice"))]
        flow.choice(
            "dealers-choice", _("Each deal’s variation"), ways, bool(choices), screen.let_dealer_choose
        )
        if choices:
            self._ticks(flow, choices)
        else:
            draw_variation(flow, rules, self._set_rules)
        for number in screen.numbers:
            self._number(flow, number)
        rule = partial(draw_rule, flow, rules, self._set_rules)
        rule("sideshow", _("Sideshow"), _("Allowed"), _("Off"))
        draw_a23(flow, rules, self._set_rules)
        rule(
            "show_blind",
            _("A seen seat asks a blind one for a show"),
            _("Not allowed"),
            _("For 4× the stake"),
        )
        rule("show_tie", _("A tied show"), _("The asker loses"), _("The pot is split"))

    def _ticks(self, flow: Flow, choices: tuple[Variation, ...]) -> None:
        house, ticks = self.screen.house, []
        for variation in VARIATIONS.values():
            ticked = variation in choices
            after = tuple(one for one in VARIATIONS.values() if (one in choices) != (one is variation))
            tick = Button(
                f"choice={variation}",
                variation_name(variation),
                partial(self.screen.change, house._replace(choices=after)),
                reason="" if after else _("The dealer needs something to choose."),
                icon="check" if ticked else "",
                selected=ticked,
            )
            ticks.append(tick)
        flow.paragraph(_("The dealer chooses among those ticked"), theme.MUTED, keep_with_next=True)
        for sketch, box, tick in flow.grid(ticks, TARGET, int(flow.width // _TICK_WIDTH)):
            sketch.button(box, tick, flow.size - 1)
        if any(variation.chooses for variation in choices):
            draw_wild_ranks(flow, house.rules, self._set_rules)

    def _number(self, flow: Flow, number: Number) -> None:
        (sketch, box), id = (
            flow.block(TARGET, keep_with_next=number is not self.screen.numbers[-1]),
            number.key,
        )
        words, less, field, more = box.columns(
            (1, Fixed(TARGET), Fixed(sketch[_FIELD]), Fixed(TARGET)), SMALL_GAP
        )
        title, note = words.rows(2)
        colour, role = (theme.ROSE, Role.ALERT) if number.refused else (theme.MUTED, Role.TEXT)
        sketch.text(f"{id}.title", title, number.title, flow.size, bold=True, align=0)
        sketch.button(less, offered(number.less)._replace(icon="less", caption="", repeats=True))
        sketch.field(field, Field(f"{id}.field", number.title, number.typed, number.edit))
        sketch.button(more, offered(number.more)._replace(icon="more", caption="", repeats=True))
        sketch.text(f"{id}.note", note, number.note, _NOTE_TEXT, colour, align=0, role=role)

    def _set_rules(self, rules: Rules) -> None:
        self.screen.change(self.screen.house._replace(rules=rules))

    def _set_length(self, deals: int) -> None:
        self.screen.change(self.screen.house._replace(deals=deals))
