"""Setting up a Classic match, or taking up the saved one."""

from functools import partial
from typing import Any

from game.engine.rules import SETTINGS
from game.engine.variations import (
    STANDARD,
    VARIATIONS,
)
from game.session.players import CHARACTERS, Player, clean_name, face_of, names_of
from game.session.screens.setup import ResumeScreen, SetupScreen
from game.session.setup import DEALERS_CHOICES, LENGTHS, Setup
from game.text.hands import variation_name, variation_rule
from game.text.language import _
from game.ui import theme
from game.ui.art import Portrait
from game.ui.box import Box
from game.ui.flow import Flow
from game.ui.measures import (
    TARGET,
)
from game.ui.sheet import Sheet
from game.ui.sketch import Button, Field, Sketch

_DEALERS_CHOICE = "dealers-choice"


class ResumeSheet(Sheet[ResumeScreen]):
    wide = False

    @property
    def title(self) -> str:
        return _("Resume your match?")

    def body(self, flow: Flow) -> None:
        flow.paragraph(self.screen.words)
        flow.paragraph(_("It stays saved until you start another."), theme.MUTED)

    def footer(self) -> list[Button]:
        resume = Button("resume", _("Resume match"), self.screen.resume, "primary")
        return [Button("close", _("Not now"), self.screen.decline), resume]


class SetupSheet(Sheet[SetupScreen]):
    @property
    def title(self) -> str:
        return _("Classic table")

    @property
    def setup(self) -> Setup:
        return self.screen.setup

    def footer(self) -> list[Button]:
        close, start = (
            Button("close", _("Close"), self.close),
            Button("start", _("Start match"), self.screen.start),
        )
        if resume := self.screen.resume:
            return [close, start, Button("resume", _("Resume match"), resume, "primary")]
        return [close, start._replace(kind="primary")]

    def body(self, flow: Flow) -> None:
        setup = self.setup

        def house_rule(key: str, title: str, *names: str) -> None:
            options = list(zip(SETTINGS[key], names or map(str, SETTINGS[key]), strict=True))
            flow.choice(key, title, options, getattr(setup.rules, key), partial(self._set_rule, key))

        for caution in self.screen.cautions:
            flow.paragraph(caution, theme.MARIGOLD)
        house_rule("seats", _("Seats"))
        for seat in range(setup.rules.seats):
            self._seat(flow, seat)
        lengths = [(deals, _("{deals} deals", deals=deals) if deals else _("Endless")) for deals in LENGTHS]
        flow.choice("deals", _("Length"), lengths, setup.deals, self._set_length)
        variations: list[tuple[str, str]] = [
            (variation.name, variation_name(variation)) for variation in VARIATIONS.values()
        ]
        variations.append((_DEALERS_CHOICE, _("Dealer’s choice")))
        chosen = _DEALERS_CHOICE if setup.dealers_choice else setup.rules.variation.name
        rule = (
            _("Each dealer picks the variation.")
            if setup.dealers_choice
            else variation_rule(setup.rules.variation)
        )
        flow.choice("variation", _("Variation"), variations, chosen, self._set_variation, rule)
        house_rule("boot", _("Boot"))
        house_rule("pot_limit", _("Pot limit, in boots"))
        house_rule("blind_limit", _("Blind limit"), _("None"), _("4 blind bets"))
        house_rule("sideshow", _("Sideshow"), _("Allowed"), _("Off"))
        house_rule("a23", _("The run A-2-3"), _("Below A-K-Q"), _("Highest"))

    def _seat(self, flow: Flow, seat: int) -> None:
        players, id = self.setup.players, f"player{seat}"
        player, name = players[seat], names_of(players).seats[seat]
        sketch, box = flow.block(TARGET)
        portrait, box = box.cut_left(box.h, 6)
        switch, box = box.cut_right(78, 4)
        sketch.decor(f"{id}.face", portrait, Portrait(face_of(players, seat)))
        if player.bot:
            style = _(CHARACTERS[player.bot][1])
            label = _("{name}, seat {seat}: {style}. Change bot", name=name, seat=seat + 1, style=style)
            sketch.button(
                box,
                Button(f"{id}.bot", label, partial(self._next_bot, seat), "tool", caption="", repeats=True),
            )
            above, below = box.inset(8, 4).rows(2)
            sketch.text(f"{id}.name", above, name, 15, bold=True, align=0)
            sketch.text(f"{id}.style", below, style, 13, theme.MUTED, align=0)
        else:
            self._name_field(sketch, box, seat, name)
        kind = _("Bot") if player.bot else _("Person")
        label = _("{kind} in seat {seat}. Switch between person and bot", kind=kind, seat=seat + 1)
        full = not player.bot and not self.setup.spare_bots
        reason = _("There are five bots, so one of six seats is a person’s.") if full else ""
        sketch.button(
            switch, Button(f"{id}.kind", label, partial(self._switch, seat), caption=kind, reason=reason), 14
        )

    def _name_field(self, sketch: Sketch, box: Box, seat: int, fallback: str) -> None:
        label, typed = _("Name in seat {seat}", seat=seat + 1), self.setup.players[seat].name
        placeholder = _("{name} (type a name)", name=fallback)
        sketch.field(
            box, Field(f"player{seat}.field", label, typed, partial(self._rename, seat), placeholder)
        )

    def _rename(self, seat: int, typed: str) -> None:
        self.screen.change(self.setup.with_player(seat, Player(None, clean_name(typed))))

    def _switch(self, seat: int) -> None:
        bot = None if self.setup.players[seat].bot else self.setup.spare_bots[0]
        self.screen.change(self.setup.with_player(seat, Player(bot)))

    def _next_bot(self, seat: int) -> None:
        self.screen.change(self.setup.with_next_bot(seat))

    def _set_rule(self, key: str, value: Any) -> None:
        self.screen.change(self.setup.with_rule(key, value))

    def _set_length(self, deals: int) -> None:
        self.screen.change(self.setup._replace(deals=deals))

    def _set_variation(self, name: str) -> None:
        setup = self.setup._replace(choices=DEALERS_CHOICES if name == _DEALERS_CHOICE else ())
        self.screen.change(setup.with_rule("variation", VARIATIONS.get(name, STANDARD)))
