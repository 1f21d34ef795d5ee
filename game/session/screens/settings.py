"""The settings in force."""

from collections.abc import Callable
from typing import NamedTuple

from game.session.preferences import Preferences


class SettingsScreen(NamedTuple):
    chosen: Preferences
    choose: Callable[[str, int | str], None]  # a setting's name, and its value
