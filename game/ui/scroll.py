"""The part of a scene that scrolls: how far it has gone, and the bar that shows it."""

from typing import NamedTuple

from game.ui import theme
from game.ui.art import Panel
from game.ui.box import Box
from game.ui.measures import TARGET
from game.ui.nodes import Node
from game.ui.sketch import Sketch

LINE = 48  # what an arrow key or a notch of the wheel moves
_BLEED = 3  # the view reaches this far past its contents, for the focus ring
_CONTEXT = 32  # shown beyond a control that is brought into view, such as its title
_BAR_WIDTH = 5
_GLIDE_TICKS = 36


class _Glide(NamedTuple):
    start: float
    distance: float
    begins: int


class Scroll:
    def __init__(self) -> None:
        self.offset = 0.0
        self.limit = 0.0  # the largest offset; nothing while the contents fit
        self.view = self.bar = Box(0, 0, 0, 0)
        self.glide: _Glide | None = None

    @property
    def page(self) -> float:
        """A screenful, less a line to keep the reader's place."""
        return max(LINE, self.view.h - LINE)

    def draw(self, sketch: Sketch, box: Box, nodes: list[Node], height: float, margin: float) -> None:
        """Shows in the box nodes that were drawn from the origin down to `height`. The bar is in the margin."""
        self.limit = max(0, round(height - box.h, 2))
        self.offset = min(self.offset, self.limit)
        self.view = box.inset(-margin, -_BLEED)
        self.bar = Box(box.right, box.y, margin, box.h)
        clip = self.view if self.limit else None
        sketch.nodes += [node.moved(box.x, box.y - self.offset)._replace(clip=clip) for node in nodes]
        if self.limit:
            self._draw_bar(sketch)

    def _draw_bar(self, sketch: Sketch) -> None:
        track, edges = self.bar.narrowed(_BAR_WIDTH), self.view.inset(1, 0)
        thumb = track._replace(y=track.y + self.offset / self.bar_ratio, h=self._thumb_height)
        sketch.decor("scroll.track", track, Panel(theme.RAISED, None, _BAR_WIDTH / 2))
        sketch.decor("scroll.thumb", thumb, Panel(theme.BRASS, None, _BAR_WIDTH / 2))
        if self.offset > 0:
            sketch.decor("scroll.above", edges.cut_top(1)[0], Panel(theme.LINE, None, 0))
        if self.offset < self.limit:
            sketch.decor("scroll.below", edges.cut_bottom(1)[0], Panel(theme.LINE, None, 0))

    @property
    def _thumb_height(self) -> float:
        return max(min(TARGET, self.bar.h / 2), self.bar.h * self.bar.h / (self.bar.h + self.limit))

    @property
    def bar_ratio(self) -> float:
        """How far the contents move for each unit that the bar's thumb does."""
        return self.limit / (self.bar.h - self._thumb_height)

    def move_to(self, offset: float) -> None:
        self.offset, self.glide = min(max(0, offset), self.limit), None

    def move_by(self, distance: float) -> None:
        self.move_to(self.offset + distance)

    def reveal(self, box: Box) -> None:
        """Moves as little as it can to show the box."""
        context = min(_CONTEXT, max(0, (self.view.h - box.h) / 2))
        above, below = box.y - context - self.view.y, box.bottom + context - self.view.bottom
        self.move_by(round(min(above, max(0, below))))

    def fling(self, speed: float, now: int) -> None:
        """Glides on from a drag that ended at this speed, in units a tick."""
        self.glide = _Glide(self.offset, speed * _GLIDE_TICKS / 3, now)

    def advance(self, now: int) -> None:
        if glide := self.glide:
            done = min(1, (now - glide.begins) / _GLIDE_TICKS)
            wanted = glide.start + round(glide.distance * (1 - (1 - done) ** 3))
            self.move_to(wanted)
            if done < 1 and self.offset == wanted:
                self.glide = glide


class Drag:
    """A finger or the mouse, held down on something that scrolls."""

    _SLACK = 8  # a press may wander this far and still be a press
    _RECENT_TICKS = 6  # the speed at the end is taken over these

    def __init__(self, scroll: Scroll, x: float, y: float, now: int) -> None:
        self._scroll, self._from, self._offset = scroll, y, scroll.offset
        self._on_bar = scroll.bar.contains(x, y)
        self._trail = [(now, scroll.offset)]
        self.began = scroll.glide is not None  # a touch that stops a glide is no press
        scroll.move_by(0)

    def move(self, y: float, now: int) -> None:
        self.began = self.began or abs(y - self._from) > self._SLACK
        if self.began:
            ratio = self._scroll.bar_ratio if self._on_bar and self._scroll.limit else -1
            self._scroll.move_to(self._offset + round((y - self._from) * ratio))
            self._trail = [*self._recent(now), (now, self._scroll.offset)]

    def let_go(self, now: int) -> None:
        recent = self._recent(now)
        if recent and recent[0][0] < now and self.began and not self._on_bar:
            then, offset = recent[0]
            self._scroll.fling((self._scroll.offset - offset) / (now - then), now)

    def _recent(self, now: int) -> list[tuple[int, float]]:
        return [(tick, offset) for tick, offset in self._trail if now - tick <= self._RECENT_TICKS]
