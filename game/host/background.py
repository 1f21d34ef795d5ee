"""Work that must not hold up a frame on the desktop."""

from collections.abc import Callable
from contextlib import suppress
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
