"""Serves the page, and carries texts to and from each phone. It has a thread of its own, and knows nothing of the game."""

import asyncio
import logging
import socket
from collections import defaultdict
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Thread
from urllib.parse import unquote, urlsplit
from zlib import crc32

from aiohttp import WSCloseCode, WSMsgType, web

from game.features.phones import limits
from game.features.phones.address import is_own_origin
from game.features.phones.limits import Allowance

PAGE = Path(__file__).with_name("page")
DISPLACED = 4000  # closes a page that has made room for a newer one, so that it does not push back in
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".jpg": "image/jpeg"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; connect-src 'self' ws: wss:; img-src 'self' data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}
_MOST_ADDRESSES = 1000  # whose requests are counted
_GOODBYE = 1  # seconds that a closing page may take

_log = logging.Logger(__name__)  # a stranger's malformed request is no news for the host's terminal
_log.addHandler(logging.NullHandler())


class Link:
    """One open page. The game's thread may call `send` and `displace`."""

    def __init__(self, socket: web.WebSocketResponse) -> None:
        self._socket, self._loop = socket, asyncio.get_running_loop()
        self._due, self._text, self._farewell = asyncio.Event(), "", 0

    def send(self, text: str) -> None:
        """Each text replaces any that is still unsent, so a phone that reads slowly holds up nothing."""
        self._text = text
        self._wake()

    def displace(self) -> None:
        self._farewell = DISPLACED
        self._wake()

    def _wake(self) -> None:
        with suppress(RuntimeError):  # the server has stopped
            self._loop.call_soon_threadsafe(self._due.set)

    async def write(self) -> int:
        """Sends until the page is displaced. Returns the code to close with."""
        while await self._due.wait() and not self._farewell:
            self._due.clear()
            await self._socket.send_str(self._text)
        return self._farewell

    async def read(self, heard: Callable[[str], None]) -> int:
        """Listens until the page closes or passes a limit. Returns the code to close with."""
        allowance = Allowance(limits.MESSAGES)
        async for message in self._socket:
            if not allowance.spend():
                return WSCloseCode.POLICY_VIOLATION
            if message.type is WSMsgType.PING:
                await self._socket.pong(message.data)
            elif message.type is WSMsgType.TEXT and message.data:
                heard(message.data)
            elif message.type is WSMsgType.TEXT:  # a page cannot ping, so this is how it asks if we are here
                await self._socket.send_str("")
            elif message.type is not WSMsgType.PONG:
                return WSCloseCode.UNSUPPORTED_DATA
        return WSCloseCode.OK


class _Crowd(web.Server):
    """When it is full, the oldest connection that is only fetching files makes room for the newest."""

    def __init__(self, server: "Server") -> None:
        super().__init__(server.answer, handler_cancellation=True, access_log=None, logger=_log)
        self.fetching: dict[web.RequestHandler, asyncio.Transport] = {}

    def connection_made(self, handler: web.RequestHandler, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        self.fetching[handler] = transport
        if len(self.fetching) > limits.MOST_CONNECTIONS:
            self.fetching.pop(next(iter(self.fetching))).abort()

    def connection_lost(self, handler: web.RequestHandler, exc: BaseException | None = None) -> None:
        super().connection_lost(handler, exc)
        self.fetching.pop(handler, None)


class Server:
    def __init__(
        self,
        listener: socket.socket,
        public_url: str | None,
        pictures: Mapping[str, Future[bytes]],
        tell: Callable[[Link, str | None], None],
    ) -> None:
        """`tell` is called on the server's thread: with "" as a page opens, each text from it, and None as it closes."""
        self._public_url, self._pictures, self._tell = public_url, pictures, tell
        self._prefix = unquote(urlsplit(public_url or "").path).rstrip("/") + "/"
        self._files = {path.name: path.read_bytes() for path in PAGE.iterdir() if path.suffix in _TYPES}
        self._allowances: dict[str | None, Allowance] = defaultdict(partial(Allowance, limits.REQUESTS))
        self._stop: Future[None] = Future()
        self._thread = Thread(target=asyncio.run, args=(self._serve(listener),), daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """Returns once nothing listens."""
        self._stop.set_result(None)
        self._thread.join()

    async def _serve(self, listener: socket.socket) -> None:
        self._crowd = _Crowd(self)
        listening = await asyncio.get_running_loop().create_server(self._crowd, sock=listener)
        await asyncio.wrap_future(self._stop)
        await asyncio.sleep(0.02)  # for the last pages to go out
        listening.close()
        for connection in self._crowd.connections:
            if connection.transport:
                connection.transport.abort()
        await asyncio.sleep(0)

    async def answer(self, request: web.BaseRequest) -> web.StreamResponse:
        if len(self._allowances) > _MOST_ADDRESSES:
            self._allowances.clear()
        if not self._allowances[request.remote].spend():
            return _refusal(429)
        if request.method not in ("GET", "HEAD") or request.body_exists:
            return _refusal(405)
        # A proxy may have taken the public address's path off, or left it on.
        name = request.path.removeprefix(self._prefix).removeprefix("/") or "index.html"
        if name == "table":
            return await self._talk(request)
        if name in self._pictures:
            body = await asyncio.shield(asyncio.wrap_future(self._pictures[name]))
        elif name in self._files:
            body = self._files[name]
        else:
            return _refusal(404)
        tag = f'"{crc32(body):x}"'  # so that a phone which reloads need not fetch the cards again
        if request.headers.get("If-None-Match") == tag:
            return web.Response(status=304)
        return web.Response(
            body=body, content_type=_TYPES[Path(name).suffix], headers=_HEADERS | {"ETag": tag}
        )

    async def _talk(self, request: web.BaseRequest) -> web.StreamResponse:
        if not is_own_origin(request.headers.get("Origin", ""), request.host, self._public_url):
            return _refusal(403)
        socket = web.WebSocketResponse(
            autoping=False, heartbeat=limits.HEARTBEAT, compress=False, max_msg_size=limits.LARGEST_MESSAGE
        )
        transport = request.transport
        await socket.prepare(request)
        self._crowd.fetching.pop(request.protocol, None)
        link = Link(socket)
        self._tell(link, "")
        tasks = asyncio.create_task(link.read(partial(self._tell, link))), asyncio.create_task(link.write())
        try:
            with suppress(ConnectionError, TimeoutError):
                code = await next(asyncio.as_completed(tasks))
                await asyncio.wait_for(socket.close(code=code), _GOODBYE)
        finally:
            self._tell(link, None)
            for task in tasks:
                if not task.cancel() and not task.cancelled():
                    task.exception()  # a lost connection is no news
            if transport:
                transport.abort()  # or what a phone never reads would be kept for ever
        return socket


def _refusal(status: int) -> web.Response:
    response = web.Response(status=status)
    response.force_close()
    return response
