"""The built site, and a loopback host for it that can misbehave. The benchmark uses these too."""

import gzip
import mimetypes
import re
import subprocess
import sys
import tempfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from filelock import FileLock

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "build"))

from website import tools  # noqa: E402
from website.archive import read_folder  # noqa: E402

# A page script that keeps hold of the interpreter, for services that are quicker to ask than to reach.
KEEP_PYTHON = """{
  let load;
  Object.defineProperty(window, "loadPyodide", {
    configurable: true,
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


def build_into(out):
    """A build of the checkout as it is now. Of several processes that ask, the first makes it."""
    try:
        tools.require_build_tools()
    except tools.BuildError as error:
        raise Unavailable(str(error)) from None
    with FileLock(out.with_suffix(".lock")):
        if not (out / "site/worker.js").exists():
            done = run_build("--wheel", cached_wheel(), "--out", out)
            assert done.returncode == 0, done.stderr
    return out


def site_files():
    with tempfile.TemporaryDirectory() as scratch:
        return read_folder(build_into(Path(scratch, "built")) / "site")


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

    def respond(self, name):
        """The status, headers and body."""
        name += "index.html" if name[-1:] in ("", "/") else ""
        if name not in self.files:
            return 404, {}, b""
        kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
        return 200, {"Content-Type": kind, "Cache-Control": "no-store"}, self.files[name]

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):  # a page may close mid-download
            super().handle_error(request, client_address)

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Itch(Host):
    """itch.io declares whatever looks like gzip to be encoded, and adds a script to the page."""

    FOLDER = "/html/1234567/"

    def respond(self, name):
        status, headers, data = super().respond(name)
        if data.startswith(b"\x1f\x8b"):
            headers["Content-Encoding"] = "gzip"
        return status, headers, data + b"<script>/* itch.io's own */</script>" * (name == "index.html")


class GitHubPages(Host):
    """Jekyll leaves out names that start with a dot or an underscore. Text is compressed, and all is cached."""

    FOLDER = "/teen-patti/"

    def respond(self, name):
        status, headers, data = super().respond("?" if re.search(r"(^|/)[._]", name) else name)
        if name.endswith((".js", ".html", ".wasm")):
            headers["Content-Encoding"], data = "gzip", gzip.compress(data, 1)
        return status, headers | {"Cache-Control": "max-age=600"}, data


class Firebase(Host):
    """The free plan refuses programs. With `cleanUrls`, a page's address is redirected to lose its ending."""

    FOLDER = "/"

    def __init__(self, files):
        assert not [name for name in files if name.endswith((".apk", ".bat", ".dll", ".exe", ".ipa"))]
        super().__init__(files)

    def respond(self, name):
        if name.endswith(".html"):
            return 301, {"Location": "/" + name.removesuffix(".html").removesuffix("index")}, b""
        status, headers, data = super().respond(f"{name}.html" if f"{name}.html" in self.files else name)
        return status, headers | {"Cache-Control": "max-age=3600"}, data


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host = self.server
        if host.down:
            return
        name = self.path.partition("?")[0].removeprefix(host.FOLDER)
        host.asked.append(name or "index.html")
        status, headers, data = host.respond(name)
        self.send_response(status)
        for header in {**headers, "Content-Length": len(data)}.items():
            self.send_header(*header)
        self.end_headers()
        half = len(data) // 2
        self.wfile.write(data[:half])
        if not (host.cut and host.cut in name) or (host.resume and host.resume.wait(120)):
            self.wfile.write(data[half:])

    def log_message(self, *_):
        pass
