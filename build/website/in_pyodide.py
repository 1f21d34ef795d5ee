"""Runs inside Pyodide. Finds every module that the game in /app can import, and compiles each into /out."""

import ast
import codecs
import marshal
import sys
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER, cache_from_source, resolve_name
from pathlib import Path

APP, OUT = Path("/app"), Path("/out")
LIBRARY = zipfile.ZipFile(next(entry for entry in sys.path if entry.endswith(".zip")))
# Imported from C, where no reading of source can see it.
UNSEEN = ("_strptime", "_pylong", "encodings.ascii", "encodings.latin_1", "encodings.unicode_escape")
# The library's functions import these only for self-tests, command lines and other systems.
NEVER = {"argparse", "ctypes", "doctest", "getopt", "plistlib", "statistics", "unittest"}
UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)  # PEP 552: no timestamp, and the source is not read


def imports(tree: ast.AST, package: str) -> Iterator[tuple[str, list[str]]]:
    """Each import statement, wherever it stands: the module, and the names taken from it."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((alias.name, []) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield module, [alias.name for alias in node.names]


def loaded(folder: str) -> dict[str, str]:
    """The modules imported so far from Python files in `folder`: each one's path there, and its package."""
    found = {}
    for module in list(sys.modules.values()):
        spec = getattr(module, "__spec__", None)
        if spec and spec.origin and spec.origin.startswith(folder) and spec.origin.endswith(".py"):
            found[spec.origin.removeprefix(folder + "/")] = spec.parent
    return found


def import_whole_game() -> set[str]:
    """Follows imports inside functions too, so late features find their modules. Returns those named."""
    import_module("game.host.browser")
    named: set[str] = set()
    read: set[str] = set()
    while unread := {path for path in loaded(str(APP)) if path.startswith("game/")} - read:
        read |= unread
        for path in sorted(unread):
            tree = ast.parse((APP / path).read_bytes())
            for module, names in imports(tree, ".".join(path.split("/")[:-1])):
                if module != "teen_patti_page":  # the page provides it
                    __import__(module, fromlist=names)
                    named.add(module.partition(".")[0])
            for node in ast.walk(tree):  # "utf-8-sig" and its like each import a codec
                if isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value.isascii():
                    with suppress(LookupError, ValueError):
                        codecs.lookup(node.value)
    return named


def import_late_library(packages: set[str]) -> None:
    """What these import inside their own functions, as `re` does `warnings`."""
    for path, package in sorted(loaded(str(LIBRARY.filename)).items()):
        if Path(path).parts[0].removesuffix(".py") in packages:
            for module, names in imports(ast.parse(LIBRARY.read(path)), package):
                if module.partition(".")[0] not in NEVER:
                    with suppress(ImportError):  # much of it is for other systems
                        __import__(module, fromlist=names)
    for module in UNSEEN:
        import_module(module)


def write_bytecode(source: bytes, name: str, target: Path, optimize: int) -> None:
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code))


def main() -> None:
    sys.path.insert(0, str(APP))
    import_late_library(import_whole_game() | {"traceback"})  # for the error page
    for path in sorted(loaded(str(LIBRARY.filename))):
        keeps_docstrings = "pyodide" in path  # it reads them as it starts
        write_bytecode(LIBRARY.read(path), path, OUT / "stdlib" / f"{path}c", 0 if keeps_docstrings else 2)
    for path in sorted(loaded(str(APP))):
        # The game's bytecode goes in __pycache__, beside its source. pygame's stands in for its source.
        target, optimize = (f"{path}c", 2) if path.startswith("pygame/") else (cache_from_source(path), 0)
        write_bytecode((APP / path).read_bytes(), str(APP / path), OUT / "app" / target, optimize)


if __name__ == "__main__":
    main()
