"""The settings overlay."""

from functools import partial

from game.session.preferences import CHOICES
from game.text.language import _, language, languages, own_name
from game.ui.flow import Flow
from game.ui.sheet import Sheet


class SettingsSheet(Sheet):
    @property
    def title(self) -> str:
        return _("Settings")

    def body(self, flow: Flow) -> None:
        game = self.game
        # Show what is in force, even where a flag or the address set it.
        chosen = game.preferences._asdict()
        if game.launch.reduced_motion:
            chosen["motion"] = "reduced"
        if game.launch.language or chosen["language"] not in ("system", *languages()):
            chosen["language"] = language()

        def setting(key: str, title: str, *names: str) -> None:
            values = CHOICES.get(key) or ("system", *languages())
            flow.choice(
                key, title, list(zip(values, names, strict=True)), chosen[key], partial(game.prefer, key)
            )

        setting("motion", _("Motion"), _("Follow system"), _("Reduced"), _("Full"))
        setting("bot_speed", _("Bot speed"), _("Slow"), _("Normal"), _("Fast"))
        setting("four_colour", _("Deck"), _("Two colours"), _("Four colours"))
        setting("opponents", _("Practice opponents"), _("Basic"), _("Sharp"), _("Expert"))
        setting("language", _("Language"), _("Follow system"), *map(own_name, languages()))
        setting(
            "volume", _("Sound"), *(f"{volume}%" if volume else _("Muted") for volume in CHOICES["volume"])
        )
