"""Each picture is drawn once for each size, and kept while there is room."""

from collections.abc import Callable
from typing import Any

from game.engine.cards import DECK
from game.engine.job import Job
from game.render import backdrop, backs, cards, chips, festival, figures, icon, lettering, prizes, widgets
from game.render.shapes import Sprite
from game.ui import art

_ARTISTS: dict[type, Callable[[Any, int, int, float], Sprite]] = {
    art.Backdrop: backdrop.draw_backdrop,
    art.Swatch: backdrop.draw_swatch,
    art.Scrim: widgets.draw_scrim,
    art.Panel: widgets.draw_panel,
    art.Glow: widgets.draw_glow,
    art.CoachMark: widgets.draw_coach_mark,
    art.FocusRing: widgets.draw_focus_ring,
    art.ButtonFace: widgets.draw_button,
    art.Meter: widgets.draw_meter,
    art.Chart: widgets.draw_chart,
    art.QrCode: widgets.draw_qr_code,
    art.Text: lettering.draw_text,
    art.Icon: icon.draw_control_icon,
    art.CardBack: backs.draw_back,
    art.CardFace: cards.draw_face,
    art.Portrait: figures.draw_portrait,
    art.Chip: chips.draw_chip,
    art.Pile: chips.draw_pile,
    art.Diya: festival.draw_diya,
    art.Petal: festival.draw_petal,
    art.Spark: festival.draw_spark,
    art.Rays: festival.draw_rays,
    art.Plinth: prizes.draw_plinth,
    art.Medal: prizes.draw_medal,
}
_OVERHEAD = 300  # what a sprite costs beyond its own pixels, in pixels


class Sprites:
    def __init__(self, scale: float, budget: int) -> None:
        """`budget` is in pixels."""
        self._scale, self._spare = scale, budget
        self._kept: dict[object, Sprite] = {}  # least recently used first
        self._anticipated: set[object] = set()
        self._likely: list[tuple[art.Art, int, int]] = []

    @property
    def can_warm_up(self) -> bool:
        return bool(self._likely)

    def warm_up(self) -> None:
        """Draw one picture ahead of need and throw it away: its parts stay cached, so a flip will not stutter."""
        picture, w, h = self._likely.pop()
        _ARTISTS[type(picture)](picture, w, h, self._scale)

    def _anticipate(self, picture: art.Art, w: int, h: int) -> None:
        if (
            isinstance(picture, art.CardBack | art.Pile)
            and (kind := (type(picture), w, h)) not in self._anticipated
        ):
            self._anticipated.add(kind)
            jumbo = w < art.JUMBO_BELOW * self._scale
            likely: list[art.Art] = [art.CardFace(card, jumbo=jumbo) for card in DECK]
            if isinstance(picture, art.Pile):
                likely = [art.Pile(((value, 2),)) for value in art.DENOMINATIONS]
            self._likely += [(other, w, h) for other in likely]

    def has(self, picture: art.Art, w: int, h: int) -> bool:
        return (picture, w, h) in self._kept

    def get(self, picture: art.Art, w: int, h: int) -> Sprite:
        key = (picture, w, h)
        sprite = self._kept.pop(key, None)
        if sprite is None:
            sprite = _ARTISTS[type(picture)](picture, w, h, self._scale)
            self._anticipate(picture, w, h)
            self._make_room(sprite)
        self._kept[key] = sprite
        return sprite

    def prepare(self, picture: art.Backdrop, w: int, h: int) -> Job[None]:
        """Draws a backdrop a slice at a time, so that `get` will have it."""
        sprite = yield from backdrop.backdrop_in_slices(picture, w, h, self._scale)
        if not self.has(picture, w, h):
            self._make_room(sprite)
            self._kept[picture, w, h] = sprite

    def _make_room(self, sprite: Sprite) -> None:
        self._spare -= _cost(sprite)
        while self._spare < 0 and self._kept:
            self._spare += _cost(self._kept.pop(next(iter(self._kept))))


def _cost(sprite: Sprite) -> int:
    w, h = sprite.surface.get_abs_parent().get_size()
    return w * h + _OVERHEAD
