"""Reading and writing files so that nothing is left half done."""

import os
import re
from contextlib import suppress
from functools import cache
from pathlib import Path

from game.records.decode import LARGEST_FILE
from game.records.plain import InputError
from game.text.language import _


def read_file(path: str, largest: int = LARGEST_FILE) -> bytes:
    """Reads just enough to tell a file that is too large."""
    try:
        with Path(path).open("rb") as file:
            return file.read(largest + 1)
    except (OSError, ValueError) as error:
        raise InputError(_("the file cannot be read: {why}", why=cause(error))) from None


def cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def write_atomically(path: Path, content: str | bytes) -> None:
    data = content.encode() if isinstance(content, str) else content
    if path.is_symlink():
        path = path.resolve()  # through the link, not over it
    if not path.is_file() and path.exists() and not path.is_dir():
        path.write_bytes(data)  # a device or a pipe must not be replaced
        return
    _clear_drafts(path)
    try:
        _replace(path, data)
    except FileNotFoundError:
        _replace(path, data)  # a game that has just started may have cleared this draft too


def _replace(path: Path, data: bytes) -> None:
    draft = path.parent / f".{path.name}.{os.getpid()}.tmp"
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        draft.unlink(missing_ok=True)
        raise


@cache
def _clear_drafts(path: Path) -> None:
    """Once a run: a game that was killed as it wrote has left its draft behind."""
    with suppress(OSError):
        for other in path.parent.iterdir():
            if re.fullmatch(rf"\.{re.escape(path.name)}\.\d+\.tmp", other.name):
                other.unlink(missing_ok=True)
