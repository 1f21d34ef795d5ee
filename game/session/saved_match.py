"""The one match that is saved, and the set-up that was used last."""

from game.session import save
from game.session.save import Save
from game.session.setup import Setup
from game.session.stored import Storage


class SavedMatch:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.match = storage.load(save.FILE, save.read_save)
        self.setup = self.match.match.setup if self.match else Setup()

    def keep(self, match: Save | None) -> None:
        self.match = match
        self._storage.save(save.FILE, match and save.write_save(match))
