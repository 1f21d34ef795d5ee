"""The settings in force: what the player stored, under what the launch and the system ask for."""

from typing import Any

from game.play import preferences
from game.play.host import Host, Launch
from game.play.preferences import Preferences
from game.storage.files import Storage, StoredFile
from game.text.language import _, best_language, language, languages, set_language


class Settings:
    def __init__(self, host: Host, launch: Launch, storage: Storage) -> None:
        self._host, self._launch = host, launch
        self.stored = Preferences()
        self._apply_language()  # for any notice about the stored ones
        self._file = StoredFile(storage, preferences.FILE, preferences.read_fields, preferences.write_fields)
        self.take_up()
        if bad := ", ".join(preferences.bad_keys(self._file.value or {})):
            storage.notify(
                _(
                    "{name} has a bad value for: {keys}. The other settings are kept.",
                    name=preferences.FILE,
                    keys=bad,
                )
            )

    def take_up(self) -> None:
        """What the file holds, which another game may have changed."""
        self.stored = preferences.preferences_in(self._file.value or {})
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
        self._file.change(lambda fields: (fields or {}) | {key: value})
        # A choice made in the game outranks the flag or address that opened it.
        if key == "motion":
            self._launch = self._launch._replace(reduced_motion=False)
        elif key == "language":
            self._launch = self._launch._replace(language=None)
        self.take_up()

    def _apply_language(self) -> None:
        wanted = [self._launch.language or "", self.stored.language, *self._host.languages()]
        set_language(best_language(wanted))
