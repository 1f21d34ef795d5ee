"""The game's `Host` in a web page. `page` is the object that `assets_src/web/page/services.js` makes."""

import io
import json
import sys
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from game.engine.record import Record
from game.engine.rules import Rules
from game.host.browser_store import BrowserStore
from game.render import scripts
from game.text.language import _, language
from game.ui.poster import Poster


class _Asker(NamedTuple):
    done: Callable[[Any], None]
    progress: Callable[[float], None] | None


class BrowserHost:
    """What takes time is asked with a ticket, which the page later hands to `answer`."""

    can_link = True
    serving = None

    def __init__(self, page: Any) -> None:
        self._page = page
        self._tickets = count()
        self._waiting: dict[int, _Asker] = {}
        self._loaded: set[str] = set()
        self._loading: dict[str, list[Callable[[bool], None]]] = {}
        self.store = BrowserStore(page.storage)
        self.keeps_files: bool = page.keepsFiles
        self.can_speak: bool = page.canSpeak
        self.installable = False
        self._reduced_motion = False
        self.refresh()
        scripts.fetch_with(self._fetch_font)

    def refresh(self) -> None:
        """The page calls this when either changes, so asking never has to leave Python."""
        self.installable = self._page.installable()
        self._reduced_motion = self._page.reducedMotion()

    def answer(self, ticket: int, value: Any = None, finished: bool = True) -> None:
        """Passes on the page's answer to a ticket. Until it is finished, the value is the share that is done."""
        if finished:
            self._waiting.pop(ticket).done(value)
        elif progress := self._waiting[ticket].progress:
            progress(value)

    def _ticket(self, done: Callable[[Any], None], progress: Callable[[float], None] | None = None) -> int:
        ticket = next(self._tickets)
        self._waiting[ticket] = _Asker(done, progress)
        return ticket

    def prefers_reduced_motion(self) -> bool:
        return self._reduced_motion

    def languages(self) -> list[str]:
        return list(self._page.languages())

    def open_guide(self, rules: Rules, failed: Callable[[str], None]) -> None:
        from game.text.guide import guide_fragment

        if not self._page.openTab(f"guide-{language()}.html{guide_fragment(rules)}"):
            failed(_("The browser blocked the guide’s tab. Allow pop-ups for this page, then try again."))

    def install(self, explain: Callable[[str], None]) -> None:
        def finish(outcome: str) -> None:
            if outcome == "no-prompt":
                explain(_("To install the game, choose Install or Add to Home Screen in the browser’s menu."))
            elif outcome == "no-host":
                explain(
                    _(
                        "To install the game, open it as a page of its own. Then choose Install or "
                        "Add to Home Screen in the browser’s menu."
                    )
                )

        self._page.install(self._ticket(finish))

    def speak(self, sentences: dict[str, str]) -> bool:
        return bool(self._page.speak(json.dumps(sentences)))

    def keep_for_good(self, done: Callable[[bool], None]) -> None:
        self._page.persist(self._ticket(done))

    def save_file(self, name: str, text: str) -> str:
        self._page.download(name, text)
        return name

    def save_picture(self, name: str, poster: Poster) -> str:
        from game.render.poster import png_of

        self._page.download(name, png_of(poster), "image/png")
        return name

    def keep_awake(self, awake: bool) -> None:
        self._page.keepAwake(awake)

    def choose_file(self, done: Callable[[bytes], None]) -> bool:
        self._page.chooseFile(self._ticket(lambda data: None if data is None else done(data.to_bytes())))
        return True

    def copy_link(self, fragment: str, done: Callable[[bool], None]) -> None:
        self.copy_text(f"{self._page.address}#{fragment}", done)

    def copy_text(self, text: str, done: Callable[[bool], None]) -> None:
        self._page.copyText(text, self._ticket(done))

    def load(self, part: str, done: Callable[[bool], None]) -> None:
        def arrived(data: bytes | None) -> None:
            if data is not None:
                unpack(data)
                self._loaded.add(part)
            for waiting in self._loading.pop(part):
                waiting(data is not None)

        if part in self._loaded:
            done(True)
        elif part in self._loading:
            self._loading[part].append(done)
        else:
            self._loading[part] = [done]
            self._fetch(part, arrived)

    def fetch_strategy(
        self, done: Callable[[bytes | None], None], progress: Callable[[float], None] | None = None
    ) -> None:
        self._fetch("expert", done, progress)

    def _fetch_font(self, part: str) -> None:
        if part not in self._loading:
            self.load(part, lambda loaded: self._page.redraw() if loaded else None)

    def _fetch(
        self, name: str, done: Callable[[bytes | None], None], progress: Callable[[float], None] | None = None
    ) -> None:
        ticket = self._ticket(lambda data: done(None if data is None else data.to_bytes()), progress)
        self._page.fetchLate(name, ticket)

    def round_changed(self, record: Record) -> None:
        """A page has no file to keep the round in."""


APP = Path(__file__).parents[2]


def unpack(part: bytes) -> None:
    """app/ goes beside the game. lib/ joins the standard library's zip, where its packages look for modules."""
    from zipfile import ZipFile  # not at the top, where the first frame would wait for it

    library_file = next(entry for entry in sys.path if entry.endswith(".zip"))
    with ZipFile(io.BytesIO(part)) as archive:
        modules = [name for name in archive.namelist() if name.startswith("lib/")]
        for name in archive.namelist():
            if name.startswith("app/"):
                path = APP / name.removeprefix("app/")
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(archive.read(name))
        with ZipFile(library_file, "a") as library:
            for name in {name.removeprefix("lib/") for name in modules} - set(library.namelist()):
                library.writestr(name, archive.read(f"lib/{name}"))
    # Not importlib.invalidate_caches, which imports much that the page has no other use for.
    for finder in sys.path_importer_cache.values():
        if forget := getattr(finder, "invalidate_caches", None):
            forget()
