"""The one match that is saved, and the set-up that was used last."""

from game.session import save
from game.session.setup import Setup
from game.session.stored import Storage, StoredFile


class SavedMatch:
    def __init__(self, storage: Storage) -> None:
        self.match = StoredFile(storage, save.MATCH_FILE, save.read_save, save.write_save)
        self._setup = StoredFile(storage, save.SETUP_FILE, save.read_setup, save.write_setup)

    @property
    def setup(self) -> Setup:
        saved = self.match.value
        return self._setup.value or (saved.match.setup if saved else Setup())

    def remember(self, setup: Setup) -> None:
        """If another game has changed the set-up meanwhile, that one is shown instead."""
        self._setup.swap(self._setup.value, setup)
