"""What the game asks of a desktop: files, the system's browser, the clipboard."""

import os
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Thread

import pygame

from game.engine.record import Record
from game.engine.rules import Rules
from game.host.folder import FolderStore, unused
from game.host.serving import DesktopServing
from game.host.system_motion import system_reduces_motion
from game.records.files import cause, write_atomically
from game.render.lettering import font_file
from game.render.scripts import script_font
from game.text.language import _, language
from game.ui.poster import Poster

CALL = pygame.event.custom_type()  # carries a function from another thread to the loop's

Work = Callable[[], Callable[[], None] | None]  # whatever it returns is then called by the loop


called = threading.Event()  # ends the loop's sleep


def call_soon(call: Callable[[], None]) -> None:
    with suppress(pygame.error):  # the window may have closed meanwhile
        pygame.event.post(pygame.event.Event(CALL, call=call))
    called.set()


def _do(work: Work) -> None:
    if then := work():
        call_soon(then)


def in_background(work: Work) -> Thread:
    thread = Thread(target=_do, args=(work,), daemon=True)
    thread.start()
    return thread


SNAPS = Path("/snap/bin")


def _home() -> Path | None:
    try:
        if chosen := os.environ.get("TEEN_PATTI_HOME"):
            Path(chosen).mkdir(parents=True, exist_ok=True)
            return Path(chosen)
        return Path(pygame.system.get_pref_path("", "teen-patti"))
    except (pygame.error, OSError):
        return None


def _downloads(otherwise: Path) -> Path:
    folder = Path("~/Downloads").expanduser()
    return folder if folder.is_dir() else otherwise


class Desktop:
    installable = can_speak = False

    def __init__(self, record: Path | None = None) -> None:
        home = _home()
        self.store = FolderStore(home)
        self.keeps_files = home is not None
        self.site = os.environ.get("TEEN_PATTI_SITE", "")
        self.can_link = bool(self.site)
        self.serving = DesktopServing(call_soon)
        self._record = record
        self._reduced_motion = False

    def ask_about_motion(self) -> threading.Thread:
        def ask() -> Callable[[], None]:
            self._reduced_motion = system_reduces_motion()
            return lambda: None  # wakes the loop

        return in_background(ask)

    def prefers_reduced_motion(self) -> bool:
        return self._reduced_motion

    def languages(self) -> list[str]:
        named = [os.environ.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
        if first := next(filter(None, named), ""):
            return first.split(":")
        return [locale["language"] for locale in pygame.system.get_pref_locales()]

    def open_guide(self, rules: Rules, failed: Callable[[str], None]) -> None:
        import webbrowser

        from game.text.guide import guide_page

        try:
            page = self._guide_file()
            write_atomically(
                page, guide_page(language(), rules, font_file().read_bytes(), script_font(language()))
            )
        except OSError as error:
            failed(_("The guide cannot be written: {why}", why=cause(error)))
            return

        def show() -> Callable[[], None] | None:
            with suppress(webbrowser.Error, OSError):
                if webbrowser.open(page.resolve().as_uri()):
                    return None
            return lambda: failed(_("No browser opened. The guide is at {path}", path=page))

        in_background(show)  # some browsers do not return until they are closed

    def _guide_file(self) -> Path:
        # Ubuntu's browsers are snaps, which can read neither a hidden folder, as ours is, nor the temporary one.
        if SNAPS.is_dir() and not os.environ.get("TEEN_PATTI_HOME"):
            return _downloads(Path.home()) / "teen-patti-guide.html"
        return self.store.path("guide.html")

    def install(self, explain: Callable[[str], None]) -> None:
        """Never offered here."""

    def speak(self, sentences: dict[str, str]) -> bool:
        return False

    def keep_for_good(self, done: Callable[[bool], None]) -> None:
        done(True)

    def save_file(self, name: str, text: str | bytes) -> str:
        path = unused(_downloads(Path.cwd()) / name)
        write_atomically(path, text)
        return str(path)

    def save_picture(self, name: str, poster: Poster) -> str:
        from game.render.poster import png_of

        return self.save_file(name, png_of(poster))

    def keep_awake(self, awake: bool) -> None:
        pygame.display.set_allow_screensaver(not awake)

    def choose_file(self, done: Callable[[bytes], None]) -> bool:
        return False

    def copy_link(self, fragment: str, done: Callable[[bool], None]) -> None:
        self.copy_text(f"{self.site}#{fragment}", done)

    def copy_text(self, text: str, done: Callable[[bool], None]) -> None:
        try:
            pygame.scrap.put_text(text)
        except pygame.error:
            done(False)
        else:
            done(True)

    def load(self, part: str, done: Callable[[bool], None]) -> None:
        done(True)

    def fetch_strategy(
        self, done: Callable[[bytes | None], None], progress: Callable[[float], None] | None = None
    ) -> None:
        from game.bots.expert import STRATEGY_FILE

        try:
            data = STRATEGY_FILE.read_bytes()
        except OSError:
            data = None
        done(data)

    def round_changed(self, record: Record) -> None:
        if self._record:
            from game.records.toml import write_record

            write_atomically(self._record, write_record(record))
