"""The settings overlay."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from game import __version__
from game.text.language import N_, _, languages, own_name
from game.ui import theme
from game.ui.flow import Flow
from game.ui.screen import Intent
from game.ui.sheet import Sheet
from game.ui.sketch import Button


class SettingsScreen(NamedTuple):
    chosen: Mapping[str, object]
    choices: Mapping[str, tuple[int | str, ...]]  # each setting's values
    choose: Callable[[str, int | str], None]  # a setting's name, and its value
    transfer: Intent | None


class SettingsSheet(Sheet[SettingsScreen]):
    heading = N_("Settings")

    def body(self, flow: Flow) -> None:
        chosen, choices, choose, transfer = self.screen

        def setting(key: str, title: str, *names: str) -> None:
            values = choices.get(key) or ("system", *languages())
            flow.choice(key, title, list(zip(values, names, strict=True)), chosen[key], partial(choose, key))

        setting("large_text", _("Text size"), _("Normal"), _("Large"))
        setting("motion", _("Motion"), _("Follow system"), _("Reduced"), _("Full"))
        setting("bot_speed", _("Bot speed"), _("Slow"), _("Normal"), _("Fast"))
        setting("four_colour", _("Deck"), _("Two colours"), _("Four colours"))
        setting("opponents", _("Practice opponents"), _("Basic"), _("Sharp"), _("Expert"), _("Master"))
        setting("reactions", _("Rivals’ faces and remarks"), _("On"), _("Off"))
        setting("language", _("Language"), _("Follow system"), *map(own_name, languages()))
        setting(
            "volume", _("Sound"), *(f"{volume}%" if volume else _("Muted") for volume in choices["volume"])
        )
        if "speak_turn" in choices:
            setting("speak_turn", _("Say whose turn it is aloud"), _("Off"), _("On"))
        if transfer:
            flow.button(Button("transfer", _("Export or import"), transfer, icon="install"))

        flow.paragraph(_("Teen Patti") + " " + __version__, theme.MUTED)
