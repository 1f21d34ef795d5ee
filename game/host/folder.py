"""The desktop's store: a folder of small files."""

from contextlib import AbstractContextManager
from itertools import count
from pathlib import Path

from game.records.files import write_atomically

_PATIENCE = 2  # seconds to wait for another window's write


def unused(path: Path) -> Path:
    """The path itself, or the first of name-2, name-3 and so on that is free."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return path if not path.exists() else next(other for other in numbered if not other.exists())


class FolderStore:
    def __init__(self, folder: Path | None) -> None:
        """`folder` is None where the system could not make one."""
        self._folder = folder
        self._lock: AbstractContextManager[object] | None = None

    def path(self, name: str) -> Path:
        if self._folder is None:
            raise OSError("no folder for preferences")
        return self._folder / name

    def read(self, name: str) -> str | None:
        try:
            return self.path(name).read_text("utf-8")
        except FileNotFoundError:
            return None

    def write(self, name: str, text: str) -> None:
        write_atomically(self.path(name), text)

    def remove(self, name: str) -> None:
        self.path(name).unlink(missing_ok=True)

    def lock(self) -> AbstractContextManager[object]:
        if self._lock is None:
            from filelock import FileLock  # slow to import, and many runs store nothing

            self._lock = FileLock(self.path(".lock"), timeout=_PATIENCE)
        return self._lock

    def set_aside(self, name: str) -> str:
        path = self.path(name)
        return path.rename(unused(path.with_stem(f"{path.stem}-set-aside"))).name
