"""Offers the settings in force."""

from functools import partial

from game.features.settings import Needs
from game.features.settings.scenes import SettingsScreen, SettingsSheet
from game.play.settings import CHOICES
from game.play.stack import Overlay, PlainOverlay


def settings_sheet(needs: Needs) -> Overlay:
    transfer = partial(needs.features.open, "transfer") if needs.features.has("transfer") else None

    choices = {key: values for key, values in CHOICES.items() if key != "speak_turn" or needs.host.can_speak}

    def screen() -> SettingsScreen:
        return SettingsScreen(needs.settings.in_force._asdict(), choices, needs.settings.choose, transfer)

    return PlainOverlay(needs.stack, SettingsSheet, screen, pauses=False)
