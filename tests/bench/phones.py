"""A table with ten phones, each a bare WebSocket client on this computer. Rows are as in `desktop.py`."""

import json
import random
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import quantiles

from game.features.match.model import Setup
from game.features.match.save import write_setup
from game.features.phones.server import PAGE
from tests.bench.desktop import SUBJECTS, cpu_seconds, quiet
from tests.features.phones.hosting import LOOPBACK, hosted
from tests.features.phones.wire import Phone, fetch, seat_phones
from tests.tools import own_group, xvfb

PHONES, PRESSES = 10, 500
_PAGE_CHECKS_EVERY = 15  # seconds, as in page/link.js


def _milliseconds(phones, next_press):
    """The 99th percentile, from a press until the last phone has its update. Most land while the table is moving."""
    chance, times = random.Random(1), []
    while len(times) < PRESSES:
        time.sleep(chance.uniform(0.1, 0.4))
        for phone in phones:
            phone.catch_up()
        if press := next_press():
            began = time.perf_counter()
            press()
            for phone in phones:
                phone.read()
            times.append(1000 * (time.perf_counter() - began))
    return quantiles(times, n=100)[98]


def _next_move(phones):
    """None while the cards are being turned up."""
    moves = ((phone, id) for phone in phones for id in ("bet", "look", "next") if id in phone.can)
    return next(
        (partial(phone.press, id) for phone, id in moves if phone.page["yours"] or id == "next"), None
    )


def _waiting_share(process, phones=()):
    time.sleep(5)
    before = cpu_seconds(process)
    for _twice in range(2):
        time.sleep(_PAGE_CHECKS_EVERY)
        for phone in phones:
            phone.catch_up()
    return 100 * (cpu_seconds(process) - before) / (2 * _PAGE_CHECKS_EVERY)


def measure():
    game = (*SUBJECTS, "command")
    with xvfb() as display, tempfile.TemporaryDirectory() as home:
        env = quiet(display, home)
        with own_group(game, env=env) as process:
            alone = _waiting_share(process)
        Path(home, "setup.json").write_text(write_setup(Setup(deals=0)))
        with hosted(*LOOPBACK, program=game, env=env) as (link, process):
            first = sum(
                len(fetch(link, name)) for name in ("faces.jpg", *(path.name for path in PAGE.iterdir()))
            )
            fetch(link, "cards.jpg")
            phones = seat_phones(link, PHONES)
            screen = json.dumps(phones[0].page, separators=(",", ":"))
            yield "A phone's download before its first screen", (first + len(screen)) / 1000, 200, "KB", 1
            yield (
                "CPU of a waiting table with ten phones, against none",
                _waiting_share(process, phones),
                alone,
                "% of a core",
                2,
            )
            ours = _milliseconds(phones, lambda: _next_move(phones))
    with own_group([sys.executable, "-m", __name__, screen], stdout=subprocess.PIPE, text=True) as process:
        link = process.stdout.readline().strip()
        phones = [Phone(link) for _ in range(PHONES)]
        bare = _milliseconds(phones, lambda: lambda: phones[0].send(press=""))
    yield (
        f"Press to ten phones' update, 99th percentile, against an echo's {bare:.1f} ms plus 50",
        ours,
        bare + 50,
        "ms",
        1,
    )


def _echo(screen):
    """Answers any text by sending every phone a screen."""
    import socket

    from aiohttp import web

    async def talk(request):
        pages.append(page := web.WebSocketResponse(compress=False))
        await page.prepare(request)
        async for message in page:
            for one in [page] if not message.data else [one for one in pages if one.prepared]:
                await one.send_str(message.data and screen)

    pages, app, listener = [], web.Application(), socket.create_server(("127.0.0.1", 0))
    app.router.add_get("/table", talk)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
    web.run_app(app, sock=listener, print=None)


if __name__ == "__main__":
    _echo(sys.argv[1])
