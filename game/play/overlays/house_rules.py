"""The house rules, for a match or for an evening of real cards. Each change holds at once."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from game.engine.rules import CLASSIC, RANGES, Rules
from game.engine.variations import STANDARD, VARIATIONS, WILD
from game.play.stack import Overlay, Stack, opener
from game.play.table_fields import DEALERS_CHOICES, MOST_JOINED_CHOICES
from game.records.plain import whole_number
from game.text.hands import variation_name, variation_reminder
from game.text.language import N_, _, ngettext
from game.ui.screen import Offer
from game.ui.sheets.house_rules import PAGES, House, HouseRulesScreen, HouseRulesSheet, Number
from game.ui.sheets.variations import JoinScreen, JoinSheet

# Each number's title, and the values that − and + step through.
_NUMBERS = {
    "boot": (N_("Boot"), (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)),
    "chaal_limit": (N_("Chaal limit, in boots"), (0, 2, 4, 8, 10, 16, 20, 32, 64, 128, 256, 512, 1024)),
    "pot_limit": (N_("Pot limit, in boots"), (16, 32, 64, 128, 256, 512, 1024)),
    "blind_limit": (N_("Blind limit"), tuple(range(11))),
    "stack": (N_("Chips, in boots"), (20, 50, 100, 200, 500, 1000)),
}
_LONGEST_NUMBER = 5
# The rules that the summary only counts.
_UNNAMED = [key for _title, keys in PAGES.values() for key in keys if key not in ("boot", "chaal_limit")]


def house_rules(stack: Stack, current: Callable[[], House], change: Callable[[House], None]) -> Offer:
    """Opens the sheet. Its short label sums the rules up."""
    rules, choices, deals, own = current()
    if choices:
        parts = [_("Dealer’s choice")]
    elif own and own.chosen:
        parts = [own.chosen]
    else:
        parts = [
            variation_reminder(rules, None) if rules.variation is WILD else variation_name(rules.variation)
        ]
    parts.append(_("Boot {boot}", boot=rules.boot))
    if rules.top_stake:
        parts.append(_("Chaal up to {top}", top=2 * rules.top_stake))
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
        self._listed = dict.fromkeys(VARIATIONS.values())  # a joined one stays, in case its tick slips off

    def screen(self) -> HouseRulesScreen:
        house = self._current()
        numbers = tuple(map(self._number, _NUMBERS))
        self._listed |= dict.fromkeys(house.choices)
        full = sum(len(choice.parts) > 1 for choice in house.choices) >= MOST_JOINED_CHOICES
        join = Offer(
            "join",
            _("Add variations played together"),
            opener(Joining, self.stack, house, self._add_choice),
            reason=_("There is room for {count} of those. Untick one first.", count=MOST_JOINED_CHOICES)
            if full
            else "",
        )
        choosing = (self._let_dealer_choose, tuple(self._listed), join)
        return HouseRulesScreen(house, self._change, *choosing, numbers, self._reset(house))

    def _add_choice(self, rules: Rules) -> None:
        house = self._current()
        self._listed = dict.fromkeys((*VARIATIONS.values(), *house.choices))
        self._change(
            house._replace(
                rules=house.rules._replace(wild=rules.wild), choices=(*house.choices, rules.variation)
            )
        )

    def _reset(self, house: House) -> Offer:
        """The offer of the usual rules. It can be taken back, since a slip would lose every rule at once."""
        usual = house._replace(rules=CLASSIC._replace(seats=house.rules.seats), choices=())
        usual = usual._replace(own=house.own and house.own._replace(chosen=""))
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
        if key == "chaal_limit" and refused:
            limits = _("Even numbers to {high} only. Still {value}.", high=high, value=value)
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
            "chaal_limit": _("No chaal above {chips}", chips=rules.chaal_limit * rules.boot)
            if rules.chaal_limit
            else _("No limit"),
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


class Joining(Overlay):
    """Makes one more of the dealer's choices, out of several variations."""

    scene = JoinSheet

    def __init__(self, stack: Stack, house: House, add: Callable[[Rules], None]) -> None:
        super().__init__(stack)
        self._rules, self._choices, self._add = house.rules._replace(variation=STANDARD), house.choices, add

    def screen(self) -> JoinScreen:
        variation, reason = self._rules.variation, ""
        if len(variation.parts) == 1:
            reason = _("Tick two or three first.")
        elif variation in self._choices:
            reason = _("The dealer can already choose that.")
        add = Offer("add-choice", _("Add"), self._finish, reason=reason)
        return JoinScreen(self._rules, partial(setattr, self, "_rules"), add)

    def _finish(self) -> None:
        self.close()
        self._add(self._rules)


def _allowed(key: str, typed: str) -> int | None:
    number = whole_number(typed)
    return number if number is not None and number in RANGES[key] else None
