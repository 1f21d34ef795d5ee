"""Paints a poster as a PNG file, with the same artists as the window."""

import io
from functools import partial
from operator import attrgetter

import pygame

from game.render.lettering import width_of
from game.render.shapes import QUICK_BLEND
from game.render.sprites import Sprites
from game.ui import theme
from game.ui.box import Box
from game.ui.poster import Poster
from game.ui.ruler import Ruler
from game.ui.sketch import Sketch

_SCALE, _LONGEST_SIDE = 2.5, 4000  # chat apps shrink anything longer


def png_of(poster: Poster) -> bytes:
    scale = min(_SCALE, _LONGEST_SIDE / max(poster.width, poster.height))
    sketch = Sketch(Box(0, 0, poster.width, poster.height), Ruler(partial(width_of, scale)))
    poster.draw(sketch)
    surface = pygame.Surface((round(poster.width * scale), round(poster.height * scale)), 0, 32)
    surface.fill(theme.NIGHT)
    sprites = Sprites(scale, surface.width * surface.height)
    for node in sorted(sketch.nodes, key=attrgetter("layer")):
        if node.art:
            x, y, w, h = (round(length * scale) for length in node.box)
            sprite = sprites.get(node.art, max(1, w), max(1, h))
            surface.fblits([(sprite.surface, (x + sprite.dx, y + sprite.dy))], QUICK_BLEND)
    file = io.BytesIO()
    pygame.image.save(surface, file, "png")
    return file.getvalue()
