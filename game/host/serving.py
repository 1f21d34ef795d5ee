"""What a desktop does for a table that phones join."""

import io
from collections.abc import Callable, Sequence
from contextlib import suppress
from math import ceil

import pygame

from game.engine.job import Job
from game.render.sprites import Sprites
from game.ui import theme
from game.ui.art import Art, CardBack, CardFace

_SCALE = 3  # a phone's real pixels to a logical one


class DesktopServing:
    def __init__(self, call_soon: Callable[[Callable[[], None]], None]) -> None:
        self.call_soon = call_soon
        self.announced = False

    def announce(self, address: str) -> None:
        self.announced = True
        with suppress(OSError):  # the window shows it too
            print(address, flush=True)

    def draw_sheet(self, pictures: Sequence[Art], size: tuple[int, int], across: int) -> Job[bytes]:
        (w, h), sprites = size, Sprites(_SCALE, budget=0)
        sheet = pygame.Surface((w * across, h * ceil(len(pictures) / across)), depth=24)
        for at, picture in enumerate(pictures):
            cell = sheet.subsurface(at % across * w, at // across * h, w, h)
            cell.fill(theme.CREAM if isinstance(picture, CardFace | CardBack) else theme.BRASS)
            sprite = sprites.get(picture, w, h)
            cell.blit(sprite.surface, (sprite.dx, sprite.dy))
            yield
        file = io.BytesIO()
        pygame.image.save(sheet, file, "jpg")
        return file.getvalue()
