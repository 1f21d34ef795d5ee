"""The exported file: JSON that holds each stored file by name.

Each is compressed, which also checks it, and keeps an unfinished deal's cards from a glance at the file.
"""

import json
import zlib
from base64 import b64decode, b64encode
from datetime import date
from typing import NamedTuple

from game.features.progress.model import FILE as PROGRESS_FILE
from game.storage.checks import LARGEST_FILE, read_json, read_versioned, require

VERSION = 1
_MARK = "teen-patti-export"
_MOST_FILES = 32


class NotAnExportError(ValueError):
    """It is sound JSON, but something else: one of the game's own stored files, perhaps."""


class Export(NamedTuple):
    texts: dict[str, str]  # by the stored file's name
    day: date | None = None


def write_export(texts: dict[str, str], day: date) -> str:
    packed = {name: b64encode(zlib.compress(text.encode())).decode() for name, text in texts.items()}
    return json.dumps({_MARK: day.isoformat(), "version": VERSION, "files": packed}, indent=1) + "\n"


def read_export(data: bytes) -> Export:
    """Also reads progress that was exported alone. Raises ValueError, or its NewerError or NotAnExportError."""
    text = data.decode(json.detect_encoding(data))
    fields = read_json(text)
    if "lessons" in fields:
        return Export({PROGRESS_FILE: text})
    if _MARK not in fields:
        raise NotAnExportError
    files, day = read_versioned(text, VERSION).get("files"), fields[_MARK]
    if not (isinstance(files, dict) and isinstance(day, str) and len(files) <= _MOST_FILES):
        raise ValueError("not as this game writes it")
    return Export({name: _unpacked(packed) for name, packed in files.items()}, date.fromisoformat(day))


def _unpacked(packed: str) -> str:
    require(isinstance(packed, str))
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(b64decode(packed), LARGEST_FILE)
    except zlib.error as error:
        raise ValueError(error) from None
    require(unpacker.eof)
    return data.decode()
