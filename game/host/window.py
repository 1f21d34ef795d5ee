"""The desktop window and its loop, which sleeps whenever nothing moves."""

import gc
import os
import sys
from pathlib import Path
from time import perf_counter
from typing import TYPE_CHECKING

import pygame

from game.app import App
from game.host.desktop import CALL, Desktop, called
from game.play.host import Launch
from game.records.files import cause
from game.records.plain import InputError
from game.render.icon import draw_icon

if TYPE_CHECKING:
    from game.host.reader import Reader

USUAL_SIZE = (1280, 720)
_FRAME = 1 / 60
_DOZE, _DOZE_AFTER = 3 * _FRAME, 2  # seconds between looks for input, once none has come for this long
_SDL_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_WINDOWS_DPI_SCALING": "1",  # sizes in logical pixels, as on other systems
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    "SDL_IME_SHOW_UI": "1",  # or Windows hides the candidates of an input method
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
}


def fitted(size: tuple[int, int], screen: tuple[int, int]) -> tuple[int, int]:
    """The size, shrunk to fit the screen with room for a title bar and a task bar."""
    shrink = min(1, screen[0] * 0.94 / size[0], screen[1] * 0.86 / size[1])
    return round(size[0] * shrink), round(size[1] * shrink)


def screen_size() -> tuple[int, int]:
    """The screen's size in logical pixels, as a window's size is. On Windows alone, SDL gives the screen's in real ones."""
    width, height = pygame.display.get_desktop_sizes()[0]
    if sys.platform == "win32":
        import ctypes

        scale = ctypes.windll.user32.GetDpiForSystem() / 96
        return round(width / scale), round(height / scale)
    return width, height


def run(
    launch: Launch,
    size: tuple[int, int] | None,
    fullscreen: bool,
    record: Path | None,
    screenshot: Path | None,
) -> None:
    _open_display(needs_screen=screenshot is None)
    host = Desktop(record)
    try:
        asking = host.ask_about_motion()
        window = Window(App(host, launch), size, fullscreen, hidden=screenshot is not None)
        asking.join(1)  # or the first deal would fly before the answer came
        if screenshot:
            window.screenshot(screenshot)
        else:
            while window.step():
                if window.regained_focus:
                    host.ask_about_motion()
    finally:
        pygame.quit()


def _open_display(needs_screen: bool) -> None:
    for name, value in _SDL_HINTS.items():
        os.environ.setdefault(name, value)
    chosen = bool(os.environ.get("SDL_VIDEODRIVER"))
    none = InputError("there is no display to open a window on; replay --json, odds and simulate need none")
    if sys.platform == "linux" and not (
        chosen or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    ):
        if needs_screen:
            raise none
        os.environ["SDL_VIDEODRIVER"] = "dummy"
    elif sys.platform == "linux" and not chosen:
        # SDL would otherwise go on to drivers that show nothing, or that complain on standard error.
        drivers = (("x11", "DISPLAY"), ("wayland", "WAYLAND_DISPLAY"))
        os.environ["SDL_VIDEODRIVER"] = ",".join(driver for driver, name in drivers if os.environ.get(name))
    try:
        pygame.display.init()
    except pygame.error:
        raise none from None


class Window:
    def __init__(
        self, app: App, size: tuple[int, int] | None, fullscreen: bool = False, hidden: bool = False
    ) -> None:
        self.app = app
        self.regained_focus = False
        real = pygame.display.get_driver() not in ("dummy", "offscreen")
        size = size or (fitted(USUAL_SIZE, screen_size()) if real else USUAL_SIZE)
        if pygame.display.get_driver() == "x11":
            # X shows a surface directly. For OpenGL, SDL would close the window and open it again.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        hooked = real and not hidden and sys.platform in ("win32", "darwin")  # by AccessKit, before it shows
        self.window = pygame.Window(
            "Teen Patti",
            size,
            resizable=True,
            allow_high_dpi=True,
            fullscreen_desktop=fullscreen,
            hidden=hidden or hooked,
        )
        self._reader: Reader | None = None
        self._reader_due = real and not hidden
        if hooked:
            self._open_reader()
            self.window.show()
        self._fullscreen = fullscreen
        pygame.key.set_repeat(400, 60)
        self._fit()
        self._then: float | None = None
        gc.freeze()  # what start-up made lives for ever, so no frame should pay to search it
        gc.enable()

    def _open_reader(self) -> None:
        self._reader_due = False
        try:
            from game.host.reader import Reader

            self._reader = Reader(self.window, self.app.stage)
        except (ImportError, AttributeError, OSError) as error:
            print(f"teen-patti: screen readers cannot read this window: {error}", file=sys.stderr)

    def screenshot(self, path: Path) -> None:
        self.app.settle()
        self.app.draw()
        try:
            with path.open("wb") as file:
                pygame.image.save(self.window.get_surface(), file, path.suffix.lower())
        except (pygame.error, OSError) as error:
            raise InputError(f"--screenshot: {path}: {cause(error)}") from None

    def step(self) -> bool:
        """One frame, then a sleep until the next is due or input comes. False once the window is closed."""
        if self.app.draw():
            self.window.flip()
        if self._then is None:  # only now, so that the first frame does not wait for them
            self.window.set_icon(draw_icon(64))
        if self._reader_due:
            self._open_reader()
        reader = self._reader
        rest, began = self.app.rest(), self._then or perf_counter()
        pygame.time.wait(max(0, round(1000 * (began + _FRAME - perf_counter()))))
        # pygame.event.wait polls every millisecond; once a frame is as quick to the eye, and far cheaper.
        while not (events := pygame.event.get()) and (rest is None or perf_counter() < began + rest):
            if reader and reader.asked:
                break
            dozing = rest is None and perf_counter() > began + _DOZE_AFTER
            called.wait(_DOZE if dozing else _FRAME)
            called.clear()
        self._then = perf_counter()
        self.app.advance(self._then - began)
        if reader and (events or reader.asked or not self.app.bot_moved):
            reader.tell()  # a move that fell due is announced before the player's own
            reader.answer()
        return self.handle(events)

    def handle(self, events: list[pygame.event.Event]) -> bool:
        kinds = {event.type for event in events}
        self.regained_focus = pygame.WINDOWFOCUSGAINED in kinds
        # SDL frees the window's surface at each resize, so the old one must not be drawn on again.
        if kinds & {pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED}:
            self._fit()
        for event in events:
            if event.type == CALL:
                event.call()
            elif event.type == pygame.KEYUP and event.key == pygame.K_F11:
                self._toggle_fullscreen()
            else:
                self.app.handle(event)
        if self._reader and not self.app.bot_moved:
            self._reader.tell()
        if closing := kinds & {pygame.QUIT, pygame.WINDOWCLOSE}:
            self.app.game.storage.retry()
        return not closing

    def _toggle_fullscreen(self) -> None:
        self._fullscreen = not self._fullscreen
        if self._fullscreen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
        self._fit()

    def _fit(self) -> None:
        surface = self.window.get_surface()
        self.app.resize(surface, surface.get_width() / max(1, self.window.size[0]))
