"""The house rules, for a match or for an evening of real cards. Each change holds at once."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from game.engine.rules import CLASSIC, RANGES
from game.play.stack import Overlay, Stack, opener
from game.play.table_fields import DEALERS_CHOICES
from game.records.plain import whole_number
from game.text.hands import variation_name, variation_reminder
from game.text.language import N_, _, ngettext
from game.ui.screen import Offer
from game.ui.sheets.house_rules import House, HouseRulesScreen, HouseRulesSheet, Number

# Each number's title, and the values that − and + step through.
_NUMBERS = {
    "boot": (N_("Boot"), (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)),
    "stack": (N_("Chips, in boots"), (20, 50, 100, 200, 500, 1000)),
    "pot_limit": (N_("Pot limit, in boots"), (16, 32, 64, 128, 256, 512, 1024)),
    "blind_limit": (N_("Blind limit"), tuple(range(11))),
}
_LONGEST_NUMBER = 5
_UNNAMED = tuple(key for key in RANGES if key not in ("seats", "boot", "variation"))  # in the summary


def house_rules(stack: Stack, current: Callable[[], House], change: Callable[[House], None]) -> Offer:
    """Opens the sheet. Its short label sums the rules up."""
    rules, choices, deals = current()
    if choices:
        parts = [_("Dealer’s choice")]
    else:
        parts = [
            variation_reminder(rules, None) if rules.variation.chooses else variation_name(rules.variation)
        ]
    parts.append(_("Boot {boot}", boot=rules.boot))
    if deals is not None:
        parts.append(_("{deals} deals", deals=deals) if deals else _("Endless"))
    if others := sum(getattr(rules, key) != getattr(CLASSIC, key) for key in _UNNAMED):
        parts.append(ngettext("{count} more change", "{count} more changes", others))
    return Offer(
        "house-rules", _("House rules"), opener(HouseRules, stack, current, change), " · ".join(parts)
    )


class _Typing(NamedTuple):
    key: str
    text: str
    before: int  # a refused number puts this back, since its first digits may have been taken


class HouseRules(Overlay):
    scene = HouseRulesSheet

    def __init__(self, stack: Stack, current: Callable[[], House], change: Callable[[House], None]) -> None:
        super().__init__(stack)
        self._current, self._store = current, change
        self._typing: _Typing | None = None
        self._own: House | None = None  # as they were before a reset
        self._ticked = DEALERS_CHOICES  # for when dealer's choice is next turned on

    def screen(self) -> HouseRulesScreen:
        house = self._current()
        numbers = tuple(map(self._number, _NUMBERS))
        return HouseRulesScreen(house, self._change, self._let_dealer_choose, numbers, self._reset(house))

    def _reset(self, house: House) -> Offer:
        """The offer of the usual rules. It can be taken back, since a slip would lose every rule at once."""
        usual = house._replace(rules=CLASSIC._replace(seats=house.rules.seats), choices=())
        if house == usual and self._own:
            return Offer("reset", _("Undo"), partial(self._change, self._own))

        def reset() -> None:
            self._change(usual)
            self._own = house

        return Offer(
            "reset", _("Usual rules"), reset, reason=_("These are the usual rules.") if house == usual else ""
        )

    def _number(self, key: str) -> Number:
        title, steps = _(_NUMBERS[key][0]), _NUMBERS[key][1]
        value, (low, *_between, high) = getattr(self._current().rules, key), steps
        typed = self._typing.text if self._typing and self._typing.key == key else str(value)
        refused = _allowed(key, typed) is None
        limits = _("{low} to {high} only. Still {value}.", low=low, high=high, value=value)
        lower = max((step for step in steps if step < value), default=low)
        higher = min((step for step in steps if step > value), default=high)
        less, more = (
            Offer(id, label, partial(self._set, key, to), reason=limits if to == value else "")
            for id, label, to in (
                (f"{key}.less", _("Less: {rule}", rule=title), lower),
                (f"{key}.more", _("More: {rule}", rule=title), higher),
            )
        )
        note = limits if refused else self._meaning(key)
        return Number(key, title, typed, note, refused, partial(self._type, key), less, more)

    def _meaning(self, key: str) -> str:
        rules = self._current().rules
        blind = ngettext("Look after {count} blind bet", "Look after {count} blind bets", rules.blind_limit)
        return {
            "boot": _("Paid by all, each deal"),
            "stack": _("{chips} each to start", chips=rules.stack_chips),
            "pot_limit": _("All show at {chips} chips", chips=rules.cap),
            "blind_limit": blind if rules.blind_limit else _("No limit"),
        }[key]

    def _change(self, house: House) -> None:
        self._typing = self._own = None
        self._store(house)

    def _set(self, key: str, value: Any) -> None:
        house = self._current()
        self._change(house._replace(rules=house.rules._replace(**{key: value})))

    def _type(self, key: str, text: str) -> None:
        typing, text = self._typing, "".join(filter(str.isprintable, text))[:_LONGEST_NUMBER]
        before = typing.before if typing and typing.key == key else getattr(self._current().rules, key)
        number = _allowed(key, text)
        self._set(key, before if number is None else number)
        self._typing = _Typing(key, text, before)

    def _let_dealer_choose(self, choosing: bool) -> None:
        house = self._current()
        self._ticked = house.choices or self._ticked
        self._change(house._replace(choices=self._ticked if choosing else ()))


def _allowed(key: str, typed: str) -> int | None:
    number = whole_number(typed)
    return number if number is not None and number in RANGES[key] else None
