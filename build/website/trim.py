"""Modules that Pyodide and pygame import as they start and the page never uses, and what takes their place."""

from website.archive import Files

LIBRARY = {
    "asyncio/__init__.py": b"",  # the page and Python call each other, but neither awaits
    "pyodide/__init__.py": b"",  # it starts asyncio's loop
    "importlib/abc.py": b"class Loader: ...\nclass MetaPathFinder: ...",  # it brings tempfile and shutil
    "ipaddress.py": b"",  # urllib.parse checks hosts with it, and the game parses only a query
    "platform.py": b"",  # for pygame's greeting
    # No package is ever installed.
    "pyodide/_package_loader.py": b"""
from pathlib import Path
SITE_PACKAGES = DSO_DIR = Path("/usr/lib")
def init_loaded_packages(): ...
""",
}
# Each keeps the names that pygame's own __init__.py takes from it.
PYGAME = {
    "pygame/_data_classes.py": b"class PowerState: ...",
    "pygame/_debug.py": b"print_debug_info = None",
    "pygame/cursors.py": b"Cursor = None",
    "pygame/pkgdata.py": b"",
    "pygame/sprite.py": b"",
    "pygame/sysfont.py": b"SysFont = get_fonts = match_font = None",
}


def trimmed_library(library: Files) -> Files:
    return {name: data for name, data in library.items() if not name.startswith("asyncio/")} | LIBRARY
