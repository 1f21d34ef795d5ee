"""Paints the stage, repainting only the rectangles that changed."""

from collections.abc import Iterator
from math import inf
from operator import attrgetter
from time import perf_counter
from typing import Any, NamedTuple

import pygame

from game.engine.job import Job
from game.render.shapes import QUICK_BLEND
from game.render.sprites import Sprites
from game.render.widgets import posed
from game.ui import theme
from game.ui.art import (
    Backdrop,
    ButtonFace,
    CardBack,
    CardFace,
    Diya,
    FocusRing,
    Glow,
    Pile,
    Portrait,
    Rays,
    Text,
)
from game.ui.box import Box
from game.ui.motion import Pose
from game.ui.nodes import Node
from game.ui.scene import Scene
from game.ui.stage import Stage

_NOWHERE = pygame.Rect(0, 0, 0, 0)
_RECT_COST = 10_000  # what one more rectangle costs to paint, in pixels
# What drawing each costs the first time, roughly; and how much of that a frame in motion may do.
_WORK = {Text: 1, Glow: 3, Pile: 3, CardBack: 3, CardFace: 3, Diya: 5, Portrait: 5, Rays: 5}
_WORK_A_FRAME = 4
_DRAWING_SECONDS = (
    0.008  # of any frame, for new pictures. On a slow device the rest follow in the next frames
)
Key = tuple[int, str]  # a scene's depth, and a node's id


class _Placed(NamedTuple):
    pose: Pose | None
    surface: pygame.Surface | None
    rect: pygame.Rect
    clip: Box | None = None
    resting: Node | None = None  # the node, if this is how it looks with no motion


_ABSENT = _Placed(None, None, _NOWHERE)


class Painter:
    def __init__(self, surface: pygame.Surface, scale: float) -> None:
        """`scale` is real pixels to a layout unit."""
        self.surface, self._scale = surface, scale
        w, h = surface.get_size()
        self._sprites = Sprites(scale, max(3_000_000, 5 * w * h))
        self._painted_key: object = None
        self._keys: list[Key] = []  # these three lists run together, in painting order
        self._placed: list[_Placed] = []
        self._rects: list[pygame.Rect] = []
        self._moving: list[tuple[int, Scene[Any], Node]] = []
        self._dirty = [surface.get_rect()]
        self._spare_work = 0.0
        self._setting: object = None
        self._rehearsal: Iterator[Node] | None = None
        self._backdrop: tuple[Backdrop, Job[None]] | None = None  # the one that is being drawn
        self._whole = True  # nothing may wait in the next picture
        self._until = inf  # when this frame stops drawing new pictures

    def needs_painting(self, stage: Stage) -> bool:
        return bool(self._moving or self._dirty) or self._painted_key != stage.picture_key or stage.gliding

    def invalidate(self) -> None:
        self._dirty = [self.surface.get_rect()]

    def hurry(self) -> None:
        """Has the next picture painted whole, however long it takes."""
        self._whole = True

    @property
    def can_warm_up(self) -> bool:
        return self._sprites.can_warm_up or self._rehearsal is not None

    def warm_up(self) -> None:
        """Draw one picture ahead of need."""
        if self._sprites.can_warm_up:
            self._sprites.warm_up()
        elif not (node := next(self._rehearsal or iter(()), None)):
            self._rehearsal = None
        elif node.art:
            self._sprites.get(node.art, *self._size(node.box))

    def paint(self, stage: Stage) -> list[pygame.Rect]:
        scenes = stage.visible
        self._until = inf if self._whole else perf_counter() + _DRAWING_SECONDS
        for scene in scenes:
            scene.motion.expire(stage.now)
        if self._painted_key != stage.picture_key:
            # A changed scene is enough for one frame.
            self._painted_key, self._spare_work = stage.picture_key, inf if self._whole else 0
            self._rebuild(stage, scenes)
            if self._setting != stage.scenes[0].setting:
                self._setting, self._rehearsal = stage.scenes[0].setting, stage.rehearsal()
        else:
            moving, self._moving, self._spare_work = self._moving, [], inf if self._whole else _WORK_A_FRAME
            for at, scene, node in moving:
                self._placed[at] = self._renew(at, scene, node, self._placed[at], stage.now)
                self._rects[at] = self._placed[at].rect
        dirty, self._dirty, self._whole = _merged(self._dirty, self.surface.get_rect()), [], False
        for area in dirty:
            self._repaint(area)
        return dirty

    def _rebuild(self, stage: Stage, scenes: list[Scene[Any]]) -> None:
        old = dict(zip(self._keys, self._placed, strict=True))
        self._keys, self._placed, self._moving = [], [], []
        for depth, scene in enumerate(scenes):
            nodes = sorted(
                [node for node in scene.nodes if node.art is not None and node.visible.h],
                key=attrgetter("layer"),
            )
            for node in _with_hover_and_focus(stage, nodes) if scene is scenes[-1] else nodes:
                key = (depth, node.id)
                placed = old.pop(key, _ABSENT)
                if not _looks_alike(node, placed.resting) or node.id in scene.motion.tweens:
                    placed = self._renew(len(self._placed), scene, node, placed, stage.now)
                self._keys.append(key)
                self._placed.append(placed)
        self._rects = [placed.rect for placed in self._placed]
        self._dirty += [placed.rect for placed in old.values()]

    def _renew(self, at: int, scene: Scene[Any], node: Node, before: _Placed, now: int) -> _Placed:
        pose, tweens = scene.motion.pose(node, now), scene.motion.tweens
        if isinstance(node.art, Backdrop):
            waits = bool(before.surface) and not self._whole and self._still_drawing(node.art, node.box)
        elif pose and not before.pose and perf_counter() > self._until:
            waits = not self._sprites.has(pose.art, *self._size(pose.box))
        else:
            waits = bool(tweens) and pose != before.pose and self._must_wait(pose, before.pose)
        moves = waits or node.id in tweens
        if moves:
            self._moving.append((at, scene, node))
        pose, surface, rect, clip, _resting = before if waits else self._place(pose, node.clip, before)
        return _Placed(pose, surface, rect, clip, None if moves else node)

    def _still_drawing(self, backdrop: Backdrop, box: Box) -> bool:
        """Draws a little more of a new backdrop. The old one shows for the few frames that it takes."""
        size = self._size(box)
        if self._sprites.has(backdrop, *size):
            return False
        if not self._backdrop or self._backdrop[0] != backdrop:
            self._backdrop = backdrop, self._sprites.prepare(backdrop, *size)
        for _slice in self._backdrop[1]:
            if not self._spare_work or perf_counter() > self._until:
                return True
        self._backdrop = None
        return True

    def _must_wait(self, pose: Pose | None, before: Pose | None) -> bool:
        """Whether a new picture waits, since only a few are drawn a frame. A card's face never lingers in another's place."""
        if not pose or type(pose.art) not in _WORK or self._sprites.has(pose.art, *self._size(pose.box)):
            return False
        if not before and isinstance(pose.art, Text) and pose.opacity == 1:
            return False  # a sheet opens with its words
        if before and isinstance(before.art, CardFace) and getattr(pose.art, "card", None) != before.art.card:
            return False
        waits = self._spare_work <= 0
        self._spare_work -= _WORK[type(pose.art)]
        return waits

    def _size(self, box: Box) -> tuple[int, int]:
        return max(1, round(box.w * self._scale)), max(1, round(box.h * self._scale))

    def _place(self, pose: Pose | None, clip: Box | None, before: _Placed) -> _Placed:
        if pose == before.pose and clip == before.clip:
            return before
        placed = _ABSENT
        if pose:
            scale, (x, y, _w, _h) = self._scale, pose.box
            sprite = self._sprites.get(pose.art, *self._size(pose.box))
            if pose.opacity < 1 or pose.width < 1 or pose.zoom != 1:
                sprite = posed(sprite, pose.opacity, pose.width, pose.zoom)
            surface: pygame.Surface | None = sprite.surface
            rect = sprite.surface.get_rect(x=round(x * scale) + sprite.dx, y=round(y * scale) + sprite.dy)
            if clip:
                whole, rect = rect, rect.clip([round(length * scale) for length in clip])
                surface = sprite.surface.subsurface(rect.move(-whole.x, -whole.y)) if rect else None
            placed = _Placed(pose, surface, rect, clip)
        self._dirty += (before.rect, placed.rect)
        return placed

    def _repaint(self, area: pygame.Rect) -> None:
        self.surface.set_clip(area)
        if not self._rects[0].contains(area):
            self.surface.fill(theme.NIGHT)
        touched = (self._placed[at] for at in area.collidelistall(self._rects))
        self.surface.fblits(
            [(placed.surface, placed.rect) for placed in touched if placed.surface], QUICK_BLEND
        )
        self.surface.set_clip(None)


def _looks_alike(node: Node, other: Node | None) -> bool:
    return node is other or (
        other is not None
        and (node.box, node.clip, node.entrance, node.art)
        == (other.box, other.clip, other.entrance, other.art)
    )


def _with_hover_and_focus(stage: Stage, nodes: list[Node]) -> list[Node]:
    """The pointer's mark on a button, and the focus ring over everything."""
    states = {stage.hovered: "hover", stage.pressed and stage.pressed.id: "pressed"}
    marked = [
        node._replace(art=ButtonFace(node.art.kind, states[node.id]))
        if node.id in states and isinstance(node.art, ButtonFace)
        else node
        for node in nodes
    ]
    focused = stage.node(stage.focus) if stage.ring else None
    return (
        [*marked, focused._replace(id="focus-ring", art=FocusRing())]
        if focused and focused.visible.h
        else marked
    )


def _merged(rects: list[pygame.Rect], bounds: pygame.Rect) -> list[pygame.Rect]:
    """Joins the rectangles to repaint. Two become one where that costs no more than painting both."""
    merged: list[pygame.Rect] = []
    for rect in rects:
        if area := rect.clip(bounds):
            for at in reversed(area.collidelistall(merged)):
                other = merged[at]
                both = area.union(other)
                if both.w * both.h <= area.w * area.h + other.w * other.h + _RECT_COST:
                    area = both
                    del merged[at]
            merged.append(area)
    return merged
