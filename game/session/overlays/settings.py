"""The settings."""

from game.session.overlays import Overlay
from game.session.screens.settings import SettingsScreen


class SettingsOverlay(Overlay):
    def screen(self) -> SettingsScreen:
        return SettingsScreen(self.game.settings.in_force, self.game.prefer)
