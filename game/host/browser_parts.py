"""Adds a part that has arrived to the page's Python."""

import io
import sys
from pathlib import Path

APP = Path(__file__).parents[2]


def unpack(part: bytes) -> None:
    """app/ goes beside the game. lib/ joins the standard library's zip, where its packages look for modules."""
    from zipfile import ZipFile  # not at the top, where the first frame would wait for it

    library_file = next(entry for entry in sys.path if entry.endswith(".zip"))
    with ZipFile(io.BytesIO(part)) as archive:
        modules = [name for name in archive.namelist() if name.startswith("lib/")]
        for name in archive.namelist():
            if name.startswith("app/"):
                path = APP / name.removeprefix("app/")
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(archive.read(name))
        with ZipFile(library_file, "a") as library:
            for name in {name.removeprefix("lib/") for name in modules} - set(library.namelist()):
                library.writestr(name, archive.read(f"lib/{name}"))
    # Not importlib.invalidate_caches, which imports much that the page has no other use for.
    for finder in sys.path_importer_cache.values():
        if forget := getattr(finder, "invalidate_caches", None):
            forget()
