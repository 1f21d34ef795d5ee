"""A web server for this machine alone."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from website.tools import BuildError


class Handler(SimpleHTTPRequestHandler):
    # Windows may have other ideas in its registry, and a browser refuses a script of the wrong type.
    extensions_map = {".js": "text/javascript", ".wasm": "application/wasm"}  # noqa: RUF012

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Keep the address in view."""


def listen(site: Path, port: int) -> ThreadingHTTPServer:
    try:
        return ThreadingHTTPServer(("127.0.0.1", port), partial(Handler, directory=str(site)))
    except (OSError, OverflowError) as error:
        raise BuildError(f"cannot serve on port {port} ({error}). Choose another with --port.") from None
