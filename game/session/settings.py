"""The settings in force: what the player stored, under what the launch and the system ask for."""

from typing import Any

from game.session import preferences
from game.session.host import Host, Launch
from game.session.preferences import Preferences
from game.session.stored import Storage
from game.text.language import best_language, language, languages, set_language


class Settings:
    def __init__(self, host: Host, launch: Launch, storage: Storage) -> None:
        self._host, self._launch, self._storage = host, launch, storage
        self.stored = Preferences()
        self._apply_language()  # for any notice about the stored ones
        self.stored = storage.load(preferences.FILE, preferences.read_preferences) or self.stored
        self._apply_language()

    @property
    def in_force(self) -> Preferences:
        """As stored, but for what a flag or the address has set."""
        chosen = self.stored
        if self._launch.reduced_motion:
            chosen = chosen._replace(motion="reduced")
        if self._launch.language or chosen.language not in ("system", *languages()):
            chosen = chosen._replace(language=language())
        return chosen

    @property
    def reduced_motion(self) -> bool:
        motion = self.stored.motion
        asked = self._launch.reduced_motion or motion == "reduced"
        return asked or (motion == "system" and self._host.prefers_reduced_motion())

    def choose(self, key: str, value: Any) -> None:
        self.stored = self.stored._replace(**{key: value})
        # A choice made in the game outranks the flag or address that opened it.
        if key == "motion":
            self._launch = self._launch._replace(reduced_motion=False)
        elif key == "language":
            self._launch = self._launch._replace(language=None)
            self._apply_language()
        self._storage.save(preferences.FILE, preferences.write_preferences(self.stored))

    def _apply_language(self) -> None:
        wanted = [self._launch.language or "", self.stored.language, *self._host.languages()]
        set_language(best_language(wanted))
