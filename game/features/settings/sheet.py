"""The settings."""

from game.features.settings.scenes import SettingsScreen, SettingsSheet
from game.play.preferences import CHOICES
from game.play.stack import Overlay


class SettingsOverlay(Overlay):
    scene = SettingsSheet

    def screen(self) -> SettingsScreen:
        return SettingsScreen(self.game.settings.in_force._asdict(), CHOICES, self.game.prefer)
