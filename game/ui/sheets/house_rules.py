"""The house rules, for a match or for an evening of real cards, on three pages."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.rules import CLASSIC, Rules
from game.engine.variations import Variation
from game.text.hands import variation_name
from game.text.language import N_, _
from game.text.rulebook import chaal_climb
from game.ui import theme
from game.ui.art import Art, ButtonFace, CardBack, Chip, Medal, Panel, Portrait
from game.ui.box import Box, Fixed
from game.ui.flow import Flow
from game.ui.measures import BUTTON_TEXT, GAP, SMALL_GAP, TARGET, TINY_GAP, WIDE_GAP, Measure
from game.ui.nodes import Node, Role
from game.ui.screen import Offer
from game.ui.sheet import Sheet
from game.ui.sheets.own_games import OwnGames, OwnGamesList
from game.ui.sheets.rule_choices import (
    NOTE_TEXT,
    TITLE_TEXT,
    Choice,
    a23_choice,
    draw_choices,
    draw_options,
    faces,
    rule_choice,
)
from game.ui.sheets.variations import WIDE_FROM, draw_tiles, draw_variation, draw_wild_ranks, keep_still
from game.ui.sketch import Button, Field, Sketch, offered


class House(NamedTuple):
    rules: Rules
    choices: tuple[Variation, ...]  # what the dealer chooses among, if anything
    deals: int | None = None  # 0 is endless; an evening has no length to choose
    own: OwnGames | None = None  # only with real cards, where a person can name the winner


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
    listed: tuple[Variation, ...]  # all that can be ticked for the dealer
    join: Offer  # adds to those
    numbers: tuple[Number, ...]
    reset: Offer


LENGTHS = (5, 10, 20, 50, 0)  # 0 is endless
# Each page's title, and the rules on it that its tab counts when they are not as usual.
PAGES = {
    "game": (N_("The game"), ()),
    "betting": (N_("Stakes"), ("boot", "chaal_limit", "pot_limit", "blind_limit", "stack")),
    "table": (
        N_("At the table"),
        ("sideshow", "sideshow_refusals", "show_blind", "show_tie", "a23", "winner_deals"),
    ),
}
_NUMBER_PICTURES: dict[str, list[Art]] = {
    "boot": [Chip(1)],
    "chaal_limit": [Chip(25)],
    "pot_limit": [Chip(5), Chip(25), Chip(100)],
    "blind_limit": [CardBack()] * 3,
    "stack": [Chip(100), Chip(500)],
}
_NUMBER_HEIGHT, _NUMBER_PICTURE = Measure(72, 72, 146), Measure(34, 0, 72)
_FIELD, _COUNT, _UNDERLINE = Measure(58, 58, 76), 18, 3


class HouseRulesSheet(Sheet[HouseRulesScreen]):
    heading = N_("House rules")
    columns = 1
    _page = "game"

    def __init__(self) -> None:
        super().__init__()
        self._own_games = OwnGamesList()
        self._naming = False  # Our own game has been pressed, though none may be chosen yet

    def footer(self) -> list[Button]:
        return [offered(self.screen.reset), Button("close", _("Done"), self._done, "primary")]

    def _done(self) -> None:
        _rules, choices, _deals, own = self.screen.house
        if own and (choices or own.chosen or self._naming):
            named = self._own_games.with_typed(own, ticks=bool(choices))
            if named != own:
                self._set_own(named)
        self.close()

    def body(self, flow: Flow) -> None:
        self._tabs(flow)
        {"game": self._game, "betting": self._betting, "table": self._table}[self._page](flow)
        keep_still(flow)

    def _tabs(self, flow: Flow) -> None:
        rules = self.screen.house.rules
        for sketch, box, (page, (title, keys)) in flow.grid(list(PAGES.items()), TARGET, len(PAGES)):
            id, open_ = f"page={page}", page == self._page
            changed = sum(getattr(rules, key) != getattr(CLASSIC, key) for key in keys)
            label = _("{page}: {count} changed", page=_(title), count=changed) if changed else _(title)
            face, turn = ButtonFace("plain" if open_ else "tool"), partial(setattr, self, "_page", page)
            sketch.nodes.append(Node(id, Role.BUTTON, box, label, face, intent=turn, selected=open_))
            ink = theme.GOLD if open_ else theme.CREAM
            words = box.inset(SMALL_GAP).cut_right(_COUNT - SMALL_GAP if changed else 0)[1]
            sketch.text(f"{id}.caption", words, _(title), BUTTON_TEXT, ink, bold=True)
            if open_:
                line = box.inset(WIDE_GAP, SMALL_GAP).cut_bottom(_UNDERLINE)[0]
                sketch.decor(f"{id}.line", line, Panel(theme.GOLD, None, _UNDERLINE / 2))
            if changed:
                badge = Box(box.right - _COUNT, box.y, _COUNT, _COUNT)
                sketch.decor(f"{id}.badge", badge, Panel(theme.CRIMSON, theme.BRASS, _COUNT / 2))
                sketch.text(f"{id}.count", badge, str(changed), 12, theme.WHITE, bold=True)

    def _game(self, flow: Flow) -> None:
        rules, choices, deals, own = self.screen.house
        ways: list[tuple[object, str]] = [(False, _("One variation")), (True, _("Dealer’s choice"))]
        ways += [("own", _("Our own game"))] if own else []
        plays_own = own and not choices and (own.chosen or self._naming)
        way = Choice(
            "dealers-choice",
            _("Each deal’s variation"),
            "",
            (),
            ways,
            "own" if plays_own else bool(choices),
            self._set_way,
        )
        sketch, row = flow.block(TARGET)
        beside = deals is not None and flow.width >= WIDE_FROM
        if beside:
            row, length = row.columns((1, 1.5), 2 * WIDE_GAP)
        draw_options(sketch, row, way, flow.size - 1)
        if beside:
            self._length(sketch, length, flow.size)
        if choices:
            self._ticks(flow, choices)
        elif not plays_own:
            draw_variation(flow, rules, self._set_rules, self.around.four_colour)
        if own and (choices or plays_own):
            self._own_games.draw(flow, own, self._set_own, ticks=bool(choices))
        if deals is not None and not beside:
            self._length(*flow.block(TARGET), flow.size)

    def _set_way(self, way: object) -> None:
        house, self._naming = self.screen.house, way == "own"
        if house.own:
            latest = house.own.chosen or "".join(house.own.names[-1:])
            self._set_own(house.own._replace(chosen=latest if self._naming else ""))
        self.screen.let_dealer_choose(way is True)

    def _set_own(self, own: OwnGames) -> None:
        self.screen.change(self.screen.house._replace(own=own))

    def _length(self, sketch: Sketch, box: Box, size: int) -> None:
        house = self.screen.house
        lengths = [(length, str(length) if length else _("Endless")) for length in LENGTHS]
        words, row = box.cut_left(min(box.w - 5 * 56, 100), SMALL_GAP)
        sketch.text(
            "deals.title", words.inset(GAP, 0), _("Deals"), size, theme.MUTED, align=1, role=Role.TEXT
        )
        choice = Choice("deals", _("Number of deals"), "", (), lengths, house.deals, self._set_length)
        draw_options(sketch, row, choice, size - 1)

    def _ticks(self, flow: Flow, choices: tuple[Variation, ...]) -> None:
        house, listed = self.screen.house, self.screen.listed

        def tick(variation: Variation) -> Button:
            after = tuple(one for one in listed if (one in choices) != (one is variation))
            return Button(
                f"choice={variation}",
                variation_name(variation),
                partial(self.screen.change, house._replace(choices=after)),
                reason="" if after else _("The dealer needs something to choose."),
                selected=variation in choices,
            )

        flow.paragraph(_("The dealer picks from those ticked"), theme.MUTED)
        draw_tiles(
            flow, [(one, tick(one)) for one in listed], house.rules, self.around.four_colour, ticks=True
        )
        flow.button(offered(self.screen.join)._replace(icon="more"))
        if any(variation.chooses for variation in choices):
            draw_wild_ranks(flow, house.rules, self._set_rules)

    def _betting(self, flow: Flow) -> None:
        cells = (*self.screen.numbers, None)
        for sketch, box, number in flow.grid(cells, _NUMBER_HEIGHT, 2 if flow.width >= WIDE_FROM else 1):
            if number:
                _draw_number(sketch, box, number)
            else:
                climb = chaal_climb(self.screen.house.rules)
                sketch.text("climb", box.inset(WIDE_GAP, 0), climb, flow.size, theme.GOLD, role=Role.TEXT)

    def _table(self, flow: Flow) -> None:
        rules, four_colour = self.screen.house.rules, self.around.four_colour
        rule = partial(rule_choice, rules, self._set_rules)
        refusals = rule(
            "sideshow_refusals",
            _("Refusing a sideshow"),
            _("How often each player may say no"),
            [Portrait("gopal", mood="sly")],
            *(_("Freely"), _("Never"), _("Once a deal"), _("Twice a deal")),
        )
        always, never, once, twice = refusals.options
        refusals = refusals._replace(
            options=(always, twice, once, never), reason="" if rules.sideshow else _("Sideshows are off.")
        )
        choices = (
            rule(
                "sideshow",
                _("Sideshow"),
                _("Compare hands with your neighbour"),
                [Portrait("zoya", mood="pleased"), Portrait("dev", mood="surprised")],
                *(_("Allowed"), _("Off")),
            ),
            refusals,
            rule(
                "show_blind",
                _("Show against a blind player"),
                _("May a seen player ask for one?"),
                [*faces("Kh", four_colour), CardBack()],
                *(_("Not allowed"), _("For 4× the stake")),
            ),
            rule(
                "show_tie",
                _("A tied show"),
                _("When both hands are equal"),
                faces("Qs Qd", four_colour),
                *(_("The asker loses"), _("The pot is split")),
            ),
            a23_choice(rules, self._set_rules, four_colour),
            rule(
                "winner_deals",
                _("Who deals next"),
                _("The player after the dealer bets first"),
                [Medal("trophies")],
                *(_("Each in turn"), _("The winner")),
            ),
        )
        draw_choices(flow, choices)

    def _set_rules(self, rules: Rules) -> None:
        self.screen.change(self.screen.house._replace(rules=rules))

    def _set_length(self, deals: int) -> None:
        self.screen.change(self.screen.house._replace(deals=deals))


def _draw_number(sketch: Sketch, box: Box, number: Number) -> None:
    """In one line; or where the card is tall, with the buttons under the words."""
    id, stepper = number.key, 2 * (TARGET + SMALL_GAP) + sketch[_FIELD]
    sketch.decor(f"{id}.panel", box, Panel(theme.NIGHT))
    tall = box.h > 2 * TARGET
    inner = box.inset(2 * WIDE_GAP, WIDE_GAP) if tall else box.inset(GAP, TINY_GAP)
    if side := sketch[_NUMBER_PICTURE]:
        picture, inner = inner.cut_left(side, 2 * WIDE_GAP if tall else GAP)
        sketch.pictures(f"{id}.picture", picture.centred(side, max(side * 0.8, TARGET)), _NUMBER_PICTURES[id])
    buttons, words = inner.cut_bottom(TARGET + GAP, GAP) if tall else inner.cut_right(stepper, SMALL_GAP)
    row = buttons.cut_left(stepper)[0].centred(stepper, TARGET)
    less, field, more = row.columns((Fixed(TARGET), 1, Fixed(TARGET)), SMALL_GAP)
    title, note = words.rows(2)
    colour, role = (theme.ROSE, Role.ALERT) if number.refused else (theme.MUTED, Role.TEXT)
    sketch.text(f"{id}.title", title, number.title, TITLE_TEXT, bold=True, align=0)
    sketch.button(less, offered(number.less)._replace(icon="less", caption="", repeats=True))
    sketch.field(field, Field(f"{id}.field", number.title, number.typed, number.edit))
    sketch.button(more, offered(number.more)._replace(icon="more", caption="", repeats=True))
    sketch.text(f"{id}.note", note, number.note, NOTE_TEXT, colour, align=0, role=role)
