"""The desktop window as a screen reader meets it: the stage's nodes, told through AccessKit."""

import sys
from collections import deque
from functools import partial
from typing import Any

import accesskit
import pygame

from game.host.reader_tree import Tree
from game.ui.stage import Stage


class Reader:
    """Does nothing until a screen reader asks for the window's contents."""

    def __init__(self, window: pygame.Window, stage: Stage) -> None:
        self._window, self._stage, self._tree = window, stage, Tree(stage, window.title)
        self._listening, self._told = False, None
        self._focused: bool | None = None
        # True as a screen reader comes, False as it goes, and its requests. AccessKit's thread adds them
        # while it holds a lock, so a handler written in Python could deadlock with the loop.
        self.asked: deque[Any] = deque()
        self._adapter = _adapter(window, self.asked)

    def answer(self) -> None:
        while self.asked:
            request = self.asked.popleft()
            if isinstance(request, bool):
                self._listening, self._told, self._focused = request, None, None
            elif id := self._tree.controls.get(request.target):
                self._do(request, id)
            self.tell()

    def _do(self, request: Any, id: str) -> None:
        if request.action == accesskit.Action.CLICK:
            self._stage.activate(id)
        elif request.action == accesskit.Action.FOCUS:
            self._stage.focus_on(id)
        elif request.action == accesskit.Action.SET_VALUE and request.data:
            self._stage.edit(id, str(request.data[1]))

    def tell(self) -> None:
        """Tells the screen reader whatever has changed since the last time."""
        if not self._listening:
            return
        window, stage, adapter = self._window, self._stage, self._adapter
        state: Any = (stage.focus, stage.version, window.position)
        if state != self._told:
            self._told = state
            ratio = window.get_surface().get_width() / max(1, window.size[0])
            update = self._tree.update(stage.zoom * ratio)
            if sys.platform not in ("win32", "darwin"):
                (x, y), (width, height) = window.position, window.size
                bounds = accesskit.Rect(x, y, x + width, y + height)
                adapter.set_root_window_bounds(bounds, bounds)
            _raise(adapter.update_if_active(lambda: update))
        if window.focused != self._focused:
            self._focused = window.focused
            if sys.platform == "darwin":
                _raise(adapter.update_view_focus_state(window.focused))
            elif sys.platform != "win32":  # where the adapter sees it for itself
                adapter.update_window_focus_state(window.focused)


def _adapter(window: pygame.Window, asked: deque[Any]) -> Any:
    comes = partial(asked.append, True)  # it gives no tree, so AccessKit waits for `tell`
    if sys.platform == "win32":
        return accesskit.windows.SubclassingAdapter(window.handle, comes, asked.append)
    if sys.platform == "darwin":
        accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
        return accesskit.macos.SubclassingAdapter.for_window(window.handle, comes, asked.append)
    return accesskit.unix.Adapter(comes, asked.append, partial(asked.append, False))


def _raise(events: Any) -> None:
    if events is not None:
        events.raise_events()
