"""The built site, and a loopback host for it that can misbehave. The benchmark uses these too."""

import atexit
import mimetypes
import shutil
import subprocess
import sys
import tempfile
import threading
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "build"))

from website import tools  # noqa: E402
from website.archive import read_folder  # noqa: E402

# A page script that keeps hold of the interpreter, for services that are quicker to ask than to reach.
KEEP_PYTHON = """{
  let load;
  Object.defineProperty(window, "loadPyodide", {
    set: (real) => (load = real),
    get: () => async (options) => (window.python = await load(options)),
  });
}"""
FIND_HOST = """
import gc
from game.host.browser_host import BrowserHost
if "host" not in globals():
    gc.unfreeze()
    host = next(one for one in gc.get_objects() if type(one) is BrowserHost)
"""


def python(page, code):
    """Runs in the page, where `host` is the game's. Needs `KEEP_PYTHON`."""
    return page.evaluate("code => python.runPython(code)", FIND_HOST + code)


class Unavailable(Exception):
    """This machine lacks something that the browser tests need."""


def cached_wheel():
    wheels = sorted(tools.cache().glob("*/pygame_ce-*.whl"))
    if not wheels:
        raise Unavailable("no pygame-ce wheel for Pyodide is cached: run python build/browser.py once")
    return wheels[0]


def run_build(*arguments, root=ROOT, **options):
    command = [sys.executable, root / "build/browser.py", *arguments]
    return subprocess.run(command, capture_output=True, text=True, **options)


@cache
def built():
    """The output folder of a build of the checkout as it is now."""
    try:
        tools.require_build_tools()
    except tools.BuildError as error:
        raise Unavailable(str(error)) from None
    out = Path(tempfile.mkdtemp(prefix="teen-patti-site-"))
    atexit.register(shutil.rmtree, out)
    done = run_build("--wheel", cached_wheel(), "--out", out)
    assert done.returncode == 0, done.stderr
    return out


@cache
def site_files():
    return read_folder(built() / "site")


class Host(ThreadingHTTPServer):
    """Serves `files` under a sub-path, and forbids caching, so that only the service worker can keep them."""

    FOLDER = "/some/where/"

    def __init__(self, files):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files = dict(files)
        self.asked = []
        self.down = False
        self.cut = None  # a file whose name holds this stops halfway
        self.resume = None  # an Event: the cut file goes on when it is set
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + self.FOLDER
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):  # a page may close mid-download
            super().handle_error(request, client_address)

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host = self.server
        if host.down:
            return
        name = self.path.partition("?")[0].removeprefix(host.FOLDER)
        name += "index.html" if name[-1:] in ("", "/") else ""
        host.asked.append(name)
        if name not in host.files:
            self.send_error(404)
            return
        data = host.files[name]
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream")
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        half = len(data) // 2
        self.wfile.write(data[:half])
        if not (host.cut and host.cut in name) or (host.resume and host.resume.wait(120)):
            self.wfile.write(data[half:])

    def log_message(self, *_):
        pass
