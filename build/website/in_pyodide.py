"""Runs inside Pyodide. Compiles each part's modules, and all that they can import, from /app into /out."""

import ast
import codecs
import json
import marshal
import re
import sys
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from importlib import import_module
from importlib.util import MAGIC_NUMBER, resolve_name
from pathlib import Path

APP, OUT = Path("/app"), Path("/out")
LIBRARY = zipfile.ZipFile(next(entry for entry in sys.path if entry.endswith(".zip")))
# Imported from C, where no reading of source can see it.
UNSEEN = ("_strptime", "_pylong", "encodings.ascii", "encodings.latin_1", "encodings.unicode_escape")
# The library's functions import these only for self-tests, command lines and other systems.
NEVER = {"_pydatetime", "argparse", "ctypes", "doctest", "getopt", "logging", "statistics", "unittest"}
UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)  # PEP 552: no timestamp, and the source is not read


def imports(tree: ast.AST, package: str) -> Iterator[tuple[str, list[str]]]:
    """Each import statement, wherever it stands: the module, and the names taken from it."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((alias.name, []) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield module, [alias.name for alias in node.names]


@cache
def game_imports(path: str) -> list[tuple[str, list[str]]]:
    """Kept, as every part asks about the first download's files again, and parsing here is slow."""
    return list(imports(ast.parse((APP / path).read_bytes()), ".".join(path.split("/")[:-1])))


@cache
def library_imports(path: str, package: str) -> list[tuple[str, list[str]]]:
    return list(imports(ast.parse(LIBRARY.read(path)), package))


def loaded(folder: str) -> dict[str, str]:
    """The modules imported so far from Python files in `folder`: each one's path there, and its package."""
    found = {}
    for module in list(sys.modules.values()):
        spec = getattr(module, "__spec__", None)
        if spec and spec.origin and spec.origin.startswith(folder) and spec.origin.endswith(".py"):
            found[spec.origin.removeprefix(folder + "/")] = spec.parent
    return found


def modules(paths: Iterable[str]) -> list[str]:
    sources = (path.removesuffix(".py") for path in paths if path.endswith(".py") and path != "main.py")
    return [source.removesuffix("/__init__").replace("/", ".") for source in sources]


def follow_imports(elsewhere: set[str]) -> set[str]:
    """The game's, inside functions too, but for modules that are `elsewhere`. Returns the packages named."""
    named: set[str] = set()
    read: set[str] = set()
    while unread := {path for path in loaded(str(APP)) if path.startswith("game/")} - read:
        read |= unread
        for path in sorted(unread):
            for module, names in game_imports(path):
                if module not in elsewhere:
                    __import__(
                        module, fromlist=[name for name in names if f"{module}.{name}" not in elsewhere]
                    )
                    named.add(module.partition(".")[0])
            for word in re.findall(r"""["']([\w-]+)["']""", (APP / path).read_text("utf-8"), re.ASCII):
                with suppress(LookupError):  # "utf-8-sig" and its like each import a codec
                    codecs.lookup(word)
    return named


def import_late_library(packages: set[str]) -> None:
    """What these import inside their own functions, as `re` does `warnings`."""
    for path, package in sorted(loaded(str(LIBRARY.filename)).items()):
        if Path(path).parts[0].removesuffix(".py") in packages:
            for module, names in library_imports(path, package):
                if module.partition(".")[0] not in NEVER:
                    with suppress(ImportError):  # much of it is for other systems
                        __import__(module, fromlist=names)
    for module in UNSEEN:
        import_module(module)


def write_bytecode(source: bytes, name: str, target: Path) -> None:
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code))


def compile_part(folder: Path, paths: list[str], elsewhere: set[str], shipped: set[str]) -> set[str]:
    """Returns the paths of all that is now imported."""
    for path in paths:
        for module in modules([path]):
            # Some of the library is for other systems.
            with suppress(*([] if (APP / path).exists() else [ImportError])):
                import_module(module)
    import_late_library(follow_imports(elsewhere) | {"traceback"})  # for the error page
    library, app = loaded(str(LIBRARY.filename)).keys(), loaded(str(APP)).keys()
    for path in sorted(library - shipped):
        write_bytecode(LIBRARY.read(path), path, folder / "lib" / f"{path}c")
    for path in sorted(app - shipped):
        write_bytecode((APP / path).read_bytes(), path, folder / "app" / f"{path}c")
    return library | app


def main() -> None:
    sys.path.insert(0, str(APP))
    parts = json.loads((OUT / "parts.json").read_bytes())
    first = [*parts.pop(""), "game/host/browser.py"]
    late = {
        "teen_patti_page",
        "game.host.browser_stock",
        *modules(path for paths in parts.values() for path in paths),
    }
    shipped = compile_part(OUT / "part-", first, late, set())
    at_first = set(sys.modules)
    for name, paths in parts.items():
        compile_part(OUT / f"part-{name}", paths, late - set(modules(paths)), shipped)
        for module in set(sys.modules) - at_first:  # so that no part counts on another
            del sys.modules[module]


if __name__ == "__main__":
    main()
