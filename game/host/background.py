"""Work that must not hold up a frame on the desktop."""

import sys
from collections.abc import Callable
from contextlib import suppress
from queue import Queue
from threading import Thread

import pygame

CALL = pygame.event.custom_type()  # carries a function from another thread to the loop's

Work = Callable[[], Callable[[], None] | None]  # whatever it returns is then called by the loop


def _do(work: Work) -> None:
    if then := work():
        with suppress(pygame.error):  # the window may have closed meanwhile
            pygame.event.post(pygame.event.Event(CALL, call=then))


def in_background(work: Work) -> Thread:
    thread = Thread(target=_do, args=(work,), daemon=True)
    thread.start()
    return thread


class Scribe:
    """Does each piece of work in the order given, on a thread that starts with the first."""

    def __init__(self) -> None:
        self._queue: Queue[Work] = Queue()
        self._thread: Thread | None = None

    def add(self, work: Work) -> None:
        self._queue.put(work)
        self._thread = self._thread or in_background(self._serve)

    def finish(self) -> None:
        self._queue.join()

    def _serve(self) -> None:
        while True:
            try:
                _do(self._queue.get())
            except Exception:  # or nothing more would be saved, and `finish` would wait for ever
                sys.excepthook(*sys.exc_info())
            finally:
                self._queue.task_done()
