"""The settings overlay."""

from functools import partial

from game.session.preferences import CHOICES
from game.session.screens.settings import SettingsScreen
from game.text.language import _, languages, own_name
from game.ui.flow import Flow
from game.ui.sheet import Sheet


class SettingsSheet(Sheet[SettingsScreen]):
    @property
    def title(self) -> str:
        return _("Settings")

    def body(self, flow: Flow) -> None:
        chosen, choose = self.screen.chosen._asdict(), self.screen.choose

        def setting(key: str, title: str, *names: str) -> None:
            values = CHOICES.get(key) or ("system", *languages())
            flow.choice(key, title, list(zip(values, names, strict=True)), chosen[key], partial(choose, key))

        setting("motion", _("Motion"), _("Follow system"), _("Reduced"), _("Full"))
        setting("bot_speed", _("Bot speed"), _("Slow"), _("Normal"), _("Fast"))
        setting("four_colour", _("Deck"), _("Two colours"), _("Four colours"))
        setting("opponents", _("Practice opponents"), _("Basic"), _("Sharp"), _("Expert"))
        setting("reactions", _("Rivals’ faces and remarks"), _("On"), _("Off"))
        setting("language", _("Language"), _("Follow system"), *map(own_name, languages()))
        setting(
            "volume", _("Sound"), *(f"{volume}%" if volume else _("Muted") for volume in CHOICES["volume"])
        )
