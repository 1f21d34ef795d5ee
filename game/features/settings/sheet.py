"""Offers the settings in force."""

from game.features.settings import Needs
from game.features.settings.scenes import SettingsScreen, SettingsSheet
from game.play.settings import CHOICES
from game.play.stack import Overlay, PlainOverlay


def settings_sheet(needs: Needs) -> Overlay:
    def screen() -> SettingsScreen:
        return SettingsScreen(needs.settings.in_force._asdict(), CHOICES, needs.settings.choose)

    return PlainOverlay(needs.stack, SettingsSheet, screen, pauses=False)
