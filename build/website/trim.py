"""Modules that Pyodide and pygame import as they start and the page never uses, and what takes their place."""

from website.archive import Files

LIBRARY = {
    "asyncio/__init__.py": b"",  # the page and Python call each other, but neither awaits
    "pyodide/__init__.py": b"",  # it starts asyncio's loop
    "importlib/abc.py": b"class Loader: ...\nclass MetaPathFinder: ...",  # it brings tempfile and shutil
    "ipaddress.py": b"",  # urllib.parse checks hosts with it, and the game parses only a query
    "platform.py": b"",  # for pygame's greeting
    # Pyodide reads its own signatures and docstrings as it starts, with inspect, ast, dis and tokenize.
    "inspect.py": b"def iscoroutinefunction(function): return False",
    "_pyodide/docstring.py": b"def get_cmeth_docstring(function): return ''",
    "_pyodide/jsbind.py": b"""
from _pyodide_core import JsFuncSignature, js2py_default_call_result as result, py2js_default as usual
no_default = bind_class_sig = func_to_sig = get_attr_sig = object()
default_signature = JsFuncSignature(lambda *_, **__: None, False, 0, (), (), usual, (), (), (), usual, result)
""",
    "pyodide/code.py": b"from _pyodide._base import eval_code",
    "_pyodide/_base.py": b"""
from _ast import Expr, Expression, PyCF_ONLY_AST
def eval_code(source, globals=None, locals=None, filename="<exec>"):
    tree, globals = compile(source, filename, "exec", PyCF_ONLY_AST), {} if globals is None else globals
    last = tree.body.pop().value if isinstance(tree.body[-1], Expr) else None
    exec(compile(tree, filename, "exec"), globals)
    return last and eval(compile(Expression(last), filename, "eval"), globals)
""",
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
