"""Makes a font of one weight from a variable font, since pygame can open only a variable font's thinnest."""

import io
import logging
import os
from hashlib import sha256
from pathlib import Path


def with_weight(variable: Path, weight: int) -> Path:
    """Making one takes about a second, so it is kept in the user's cache. Where it cannot be, the thin one must do."""
    try:
        cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "teen-patti/fonts"
        made = cache / f"{sha256(variable.read_bytes()).hexdigest()[:16]}-{weight}.ttf"
        if not made.exists():
            cache.mkdir(parents=True, exist_ok=True)
            draft = made.with_suffix(f".{os.getpid()}.tmp")
            with draft.open("wb") as file:
                file.write(_instance(variable, weight))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(made)
    except (OSError, RuntimeError):  # the second is for a user with no home
        return variable
    return made


def _instance(variable: Path, weight: int) -> bytes:
    from fontTools.ttLib import TTFont  # slow to import, and seldom needed
    from fontTools.varLib.instancer import instantiateVariableFont

    logging.getLogger("fontTools").setLevel(logging.ERROR)
    font, buffer = TTFont(variable, recalcTimestamp=False), io.BytesIO()
    instantiateVariableFont(font, {"wght": weight}, inplace=True, optimize=False).save(buffer)
    return buffer.getvalue()
