"""Firefox and WebKit, which Playwright drives only in builds of its own, by the few WebDriver commands needed."""

import json
import shutil
import socket
import subprocess
from contextlib import contextmanager, suppress
from http.client import HTTPConnection

from tests.tools import PATIENCE, need, own_group, until, xvfb

FIREFOX_PREFERENCES = {
    "marionette.port": 0,  # any free one, which it writes in the profile
    "network.dns.disabled": True,  # it is to reach nothing but the test's own host
    "network.proxy.type": 0,
    "ui.prefersReducedMotion": 1,
}
PATHS = {
    "Navigate": "url",
    "Refresh": "refresh",
    "ExecuteScript": "execute/sync",
    "PerformActions": "actions",
}
QUIET = {"stdout": subprocess.DEVNULL}  # what a browser complains of shows if its test fails


@contextmanager
def firefox(folder, env):
    """By Marionette, Firefox's own form of WebDriver: each message is its length, a colon, and JSON."""
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    need(program, "firefox-esr")
    lines = (f'user_pref("{name}", {json.dumps(value)});' for name, value in FIREFOX_PREFERENCES.items())
    (folder / "user.js").write_text("\n".join(lines))
    port = folder / "MarionetteActivePort"
    with own_group([program, "--marionette", "--no-remote", "--profile", folder], env=env, **QUIET):
        address = ("127.0.0.1", int(until(lambda: port.exists() and port.read_text())))
        with socket.create_connection(address, PATIENCE) as link, link.makefile("rb") as replies:

            def receive():
                length = b"".join(iter(lambda: replies.read(1) or b":", b":"))
                return json.loads(replies.read(int(length)))

            def send(command, **fields):
                message = json.dumps([0, 1, f"WebDriver:{command}", fields]).encode()
                link.sendall(b"%d:%s" % (len(message), message))
                _kind, _number, error, result = receive()
                assert not error, error
                return result.get("value")

            receive()
            send("NewSession")
            yield send


@contextmanager
def webkit(folder, env):
    need(shutil.which("WebKitWebDriver"), "webkit2gtk-driver")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]

    def post(path, fields):
        link = HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
        link.request("POST", f"/session{path}", json.dumps(fields))
        with link.getresponse() as reply:
            value = json.load(reply)["value"]
        link.close()
        assert reply.status == 200, value
        return value

    def start():
        with suppress(ConnectionRefusedError):
            return post("", {"capabilities": {}})["sessionId"]

    env = env | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1", "no_proxy": "127.0.0.1"}
    with own_group(["WebKitWebDriver", f"--port={port}"], env=env, cwd=folder, **QUIET):
        session = until(start)
        yield lambda command, **fields: post(f"/{session}/{PATHS[command]}", fields)


@contextmanager
def browser(kind, folder):
    """Yields a function that sends a command. The browser has a display and a home of its own."""
    with xvfb() as env:
        env = {name: value for name, value in env.items() if not name.startswith(("XDG_", "WAYLAND_"))}
        with kind(folder, env | {"HOME": str(folder)}) as send:
            yield send
