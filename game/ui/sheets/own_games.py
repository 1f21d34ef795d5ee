"""The family's own games, which the game knows only by name. The house rules offer them at real cards."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.text.language import _
from game.text.players import clean_name
from game.ui import theme
from game.ui.box import Fixed
from game.ui.flow import Flow
from game.ui.measures import GAP, SMALL_GAP, TARGET
from game.ui.sketch import Button, Field

MOST_OWN_GAMES = 12
_ADD_WIDTH, _TWO_FROM = 88, 560


class OwnGames(NamedTuple):
    names: tuple[str, ...] = ()  # all that are remembered
    chosen: str = ""  # the one that is played in every deal, unless the dealer chooses
    ticked: tuple[str, ...] = ()  # those among the dealer's choices

    def picked(self, name: str, ticks: bool) -> "OwnGames":
        """With that game remembered; and chosen, or with its tick turned."""
        names = tuple(dict.fromkeys((*self.names, name)))
        if not ticks:
            return self._replace(names=names, chosen=name)
        ticked = tuple(one for one in names if (one in self.ticked) != (one == name))
        return self._replace(names=names, ticked=ticked)

    def forgotten(self, name: str) -> "OwnGames":
        names, ticked = (tuple(one for one in some if one != name) for some in (self.names, self.ticked))
        return OwnGames(names, "" if self.chosen == name else self.chosen, ticked)


class OwnGamesList:
    """The remembered games, and a field for one more. It holds what is being typed."""

    def __init__(self) -> None:
        self.typed = ""
        self._meant = False  # it was typed, and not put there by Forget

    @property
    def _name(self) -> str:
        return self.typed.strip(" \u200c\u200d")

    def with_typed(self, own: OwnGames, ticks: bool) -> OwnGames:
        """With the game whose name was typed but never added, if there is room for it."""
        name = next((one for one in own.names if one.casefold() == self._name.casefold()), self._name)
        room = name in own.names or len(own.names) < MOST_OWN_GAMES
        wanted = self._meant and name and not (ticks and name in own.ticked)
        return own.picked(name, ticks) if wanted and room else own

    def draw(self, flow: Flow, own: OwnGames, change: Callable[[OwnGames], None], ticks: bool) -> None:
        """With `ticks` any number can be chosen, for the dealer."""
        flow.paragraph(
            _(
                "Type the name of a game that your family plays. Betting is as usual, and you name each winner."
            ),
            theme.MUTED,
        )
        self._adding(flow, own, change, ticks)
        for sketch, box, name in flow.grid(own.names, TARGET, 2 if flow.width >= _TWO_FROM else 1):
            id, on = f"own{own.names.index(name)}", name in own.ticked if ticks else name == own.chosen
            cross, box = box.cut_right(TARGET, SMALL_GAP)
            pick = partial(change, own.picked(name, ticks))
            sketch.button(box, Button(id, name, pick, icon="check" if on else "", selected=on))
            forget = partial(self._forget, own, change, name)
            label = _("Forget {name}", name=name)
            sketch.button(cross, Button(f"{id}.forget", label, forget, "tool", icon="close", caption=""))

    def _forget(self, own: OwnGames, change: Callable[[OwnGames], None], name: str) -> None:
        if not self.typed:
            self.typed, self._meant = name, False  # so that Add mends a slip
        change(own.forgotten(name))

    def _adding(self, flow: Flow, own: OwnGames, change: Callable[[OwnGames], None], ticks: bool) -> None:
        name, reason = self._name, ""
        if not name:
            reason = _("Type its name first.")
        elif name.casefold() in map(str.casefold, own.names):
            reason = _("That game is already listed.")
        elif len(own.names) == MOST_OWN_GAMES:
            reason = _("There is room for {count} games. Forget one first.", count=MOST_OWN_GAMES)

        def add() -> None:
            self.typed = ""
            change(own.picked(name, ticks))

        def edit(text: str) -> None:
            self.typed, self._meant = clean_name(text), True

        sketch, box = flow.block(TARGET)
        field, button = box.columns((1, Fixed(_ADD_WIDTH)), GAP)
        example = _("Such as Kiss-miss-bliss")
        sketch.field(field, Field("own.field", _("The name of your game"), self.typed, edit, example))
        sketch.button(button, Button("own.add", _("Add"), add, "bet", reason=reason))
