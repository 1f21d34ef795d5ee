"""The game on pygbag's stock page, without our page's services: SDL's own canvas and events."""

import asyncio
import platform
import time
from collections.abc import Callable
from typing import Any

import pygame

from game.app import App
from game.engine.record import Record
from game.engine.rules import Rules
from game.host.browser_address import read_address
from game.host.browser_store import BrowserStore
from game.text.language import _
from game.ui.poster import Poster

SIZE = (1280, 720)


class StockHost:
    installable = can_speak = False
    can_link = False
    serving = None
    keeps_files = True

    def __init__(self, window: Any) -> None:
        self._window = window
        self._motion = window.matchMedia("(prefers-reduced-motion: reduce)")

    @property
    def store(self) -> BrowserStore:
        return BrowserStore(self._window.localStorage)

    def prefers_reduced_motion(self) -> bool:
        return bool(self._motion.matches)

    def languages(self) -> list[str]:
        return [str(self._window.navigator.language)]

    def open_guide(self, rules: Rules, failed: Callable[[str], None]) -> None:
        failed(_("This page cannot do that."))

    def install(self, explain: Callable[[str], None]) -> None:
        explain(_("This page cannot do that."))

    def speak(self, sentences: dict[str, str]) -> bool:
        return False

    def keep_for_good(self, done: Callable[[bool], None]) -> None:
        done(True)  # this page has no export to offer

    def save_file(self, name: str, text: str) -> str:
        raise OSError(_("This page cannot do that."))

    def save_picture(self, name: str, poster: Poster) -> str:
        raise OSError(_("This page cannot do that."))

    def keep_awake(self, awake: bool) -> None:
        """This page leaves the screen alone."""

    def choose_file(self, done: Callable[[bytes], None]) -> bool:
        return False

    def copy_text(self, text: str, done: Callable[[bool], None]) -> None:
        done(False)

    def copy_link(self, fragment: str, done: Callable[[bool], None]) -> None:
        done(False)

    def load(self, part: str, done: Callable[[bool], None]) -> None:
        done(True)

    def fetch_strategy(
        self, done: Callable[[bytes | None], None], progress: Callable[[float], None] | None = None
    ) -> None:
        done(None)

    def round_changed(self, record: Record) -> None:
        """A page has no file to keep the round in."""


async def play(window: Any) -> None:
    pygame.display.init()
    launch, notices = read_address(str(window.location.search))
    app = App(StockHost(window), launch)
    for notice in notices:
        app.game.notices.add(_(notice))
    app.resize(pygame.display.set_mode(SIZE), 1)
    then = time.monotonic()
    while True:
        now = time.monotonic()
        app.advance(now - then)
        then = now
        for event in pygame.event.get():
            app.handle(event)
        if app.draw():
            pygame.display.flip()
        await asyncio.sleep(0)  # there, this waits for the next frame


def run() -> None:
    # pygbag puts the page in the standard `platform` module, and its `asyncio.run` returns at once.
    asyncio.run(play(vars(platform)["window"]))
