"""The game in a web page. The page owns time, focus and input, and calls the `Driver` with them."""

import time
from typing import Any

import pygame

from game.app import App
from game.host.browser_address import read_address
from game.host.browser_host import BrowserHost
from game.host.mirror import Mirror
from game.text.language import _
from game.ui.keys import press_key
from game.ui.screen import Offer

# Blue, green, red in memory, like every sprite, so that blits take SDL's fast paths. `screen.js` reorders it.
MASKS = (0xFF0000, 0xFF00, 0xFF, 0)


def start() -> None:
    try:
        import teen_patti_page as page
    except ImportError:
        from game.host.browser_stock import run

        run()
    else:
        page.attach(Driver(page))


class Driver:
    def __init__(self, page: Any) -> None:
        self._page = page
        self._host = BrowserHost(page)
        launch, notices = read_address(page.query)
        self._app = App(self._host, launch)
        for notice in notices:
            self._app.game.notices.add(_(notice))
        self._mirror = Mirror()
        self._surface: pygame.Surface | None = None
        self._then = time.monotonic()
        self._sounding: bool | None = None

    def resize(self, width: int, height: int, ratio: float) -> int:
        """Returns where the new picture lies in WebAssembly's memory."""
        self._surface = pygame.Surface((width, height), 0, 32, MASKS)
        self._app.resize(self._surface, ratio)
        return self._surface._pixels_address

    def frame(self) -> float | None:
        """Returns how many seconds the page may rest; None for as long as no input comes."""
        self._app.advance(self._elapsed())
        if not self._app.hidden:
            for rect in self._app.draw():
                self._page.present(*rect)
        if not self._app.bot_moved:
            self._reflect()
        return self._app.rest()

    def act(self, action: str, *values: Any) -> bool:
        """Pass on one input, such as ("activate", "fold"), and bring the DOM up to date at once.

        False for a key that is left to the browser.
        """
        self._app.pass_time(self._elapsed())
        self._reflect()  # a move that fell due is announced before this input's own
        app, taken = self._app, True
        match action, values:
            case "hide", (hidden,):
                app.hidden = hidden
                if hidden and app.game.storage.failing:  # a page that is closing is hidden first
                    app.game.refresh()
            case "key", (key, *_rest):
                # Tab must be able to leave the table for the rest of the browser. It stays inside a sheet.
                leaves = key == "Tab" and not app.game.stack.overlays
                taken = not leaves and press_key(app.stage, *values)
            case "refresh", ():
                self._host.refresh()
                app.game.refresh()
            case "answer", _values:
                self._host.answer(*values)
            case "outdated", (ticket,):
                self._offer_reload(ticket)
            case "open_file", (data,):
                app.game.opener.open_file(data.to_bytes())
            case "open_link", (fragment,):
                taken = app.game.opener.open_link(fragment)
            case _:
                getattr(app.stage, action)(*values)
        app.game.voice.follow()  # now, because Safari starts to speak only in answer to a press
        self._reflect()
        return taken

    def _offer_reload(self, ticket: int) -> None:
        """A download has failed because the site now holds a newer build. Whoever asked for it would blame the connection."""
        notices = self._app.game.notices
        with notices.unsaid():
            self._host.answer(ticket)
        words = _("The game has been updated. Reload it to go on.")
        if not self._host.keeps_files:
            words = _("The game has been updated. Reload it to go on; it will start afresh.")
        notices.add(words, offer=Offer("reload", _("Reload"), lambda: self._page.reload()))

    def sounding(self) -> bool | None:
        """Whether a sound is playing. None until the mixer is open."""
        return pygame.mixer.get_busy() if pygame.mixer.get_init() else None

    def _elapsed(self) -> float:
        then, self._then = self._then, time.monotonic()
        return self._then - then

    def _reflect(self) -> None:
        stage = self._app.stage
        nodes, scenes = stage.nodes, [scene.serial for scene in stage.scenes]
        if changes := self._mirror.changes(
            nodes, stage.zoom, stage.focus, stage.title, scenes, self._app.game.stack.can_go_back
        ):
            self._page.reflect(changes)
        if (sounding := self.sounding()) != self._sounding:
            self._sounding = sounding
            self._page.sound(sounding)
