"""Motion is found by comparing one build's nodes with the last. It can be dropped at any moment."""

from typing import NamedTuple

from game.ui.art import Art, CardBack, CardFace, Meter, Text
from game.ui.box import Box
from game.ui.nodes import Node

# Lengths in ticks, sixty to the second.
FLIGHT = 20
FADE = 12
FLIP = 16
COUNT = 20


class Pose(NamedTuple):
    art: Art
    box: Box
    opacity: float = 1
    width: float = 1  # a flipping card's share of its full width
    zoom: float = 1  # a gliding picture's share of its full size


class Tween(NamedTuple):
    node: Node
    begins: int
    length: int
    before: Art | None = None  # what it changes from; None for an entrance
    left: Box | None = None  # where it glides from

    def pose(self, now: int) -> Pose | None:
        node, before, art = self.node, self.before, self.node.art
        done = max(0, now - self.begins) / self.length
        eased = 1 - (1 - done) ** 3
        if art is None:
            return None
        if left := self.left:
            box = node.box.moved((left.cx - node.box.cx) * (1 - eased), (left.cy - node.box.cy) * (1 - eased))
            if isinstance(before, CardBack):
                return Pose(before if done < 0.5 else art, box, 1, abs(1 - 2 * done))
            return Pose(art, box, zoom=1 + (left.h / box.h - 1) * (1 - eased) if _is_card(art) else 1)
        if isinstance(before, Meter) and isinstance(art, Meter):
            return Pose(
                art._replace(share=round(before.share + (art.share - before.share) * eased, 2)), node.box
            )
        if isinstance(before, Text) and isinstance(art, Text):
            low, high = before.number or 0, art.number or 0
            return Pose(art._replace(lines=(str(round(low + (high - low) * eased)),)), node.box)
        if now < self.begins or node.entrance is None:
            return None
        origin, _delay, arc, fleeting = node.entrance
        if origin is None:
            return Pose(art, node.box, eased) if eased else None
        dx, dy = (origin.cx - node.box.cx) * (1 - eased), (origin.cy - node.box.cy) * (1 - eased)
        box = node.box.moved(dx, dy - arc * 4 * eased * (1 - eased))
        return Pose(art, box, min(1, 3 * (1 - done)) if fleeting else 1)


class Motion:
    def __init__(self) -> None:
        self.tweens: dict[str, Tween] = {}
        self._known: dict[str, Node] = {}

    def follow(self, nodes: list[Node], now: int, still: bool) -> None:
        """Take in a new build. With `still`, everything is simply where it belongs."""
        running, self.tweens = self.tweens, {}
        for node in () if still else nodes:
            old = self._known.get(node.id)
            if old is node and not running:
                continue
            if old is None:
                if entrance := node.entrance:
                    self.tweens[node.id] = Tween(
                        node, now + entrance.delay, FLIGHT if entrance.origin else FADE
                    )
            elif isinstance(old.art, CardBack) and isinstance(node.art, CardFace):
                self.tweens[node.id] = Tween(node, now + node.flips_after, FLIP, old.art, old.box)
            elif node.glides and old.box != node.box:
                self.tweens[node.id] = Tween(node, now, FLIGHT, left=old.box)
            elif old.art == node.art:
                if node.id in running:
                    self.tweens[node.id] = running[node.id]._replace(node=node)
            elif _counts(old.art) and _counts(node.art):
                self.tweens[node.id] = Tween(node, now, COUNT, old.art)
        self._known = {node.id: node for node in nodes}

    def expire(self, now: int) -> None:
        if self.tweens:
            self.tweens = {
                id: tween for id, tween in self.tweens.items() if now < tween.begins + tween.length
            }

    def pose(self, node: Node, now: int) -> Pose | None:
        if tween := self.tweens.get(node.id):
            return tween.pose(now)
        if node.art is None or (node.entrance and node.entrance.fleeting):
            return None
        return Pose(node.art, node.box)


def _is_card(art: Art) -> bool:
    return isinstance(art, CardBack | CardFace)


def _counts(art: Art | None) -> bool:
    return isinstance(art, Meter) or (isinstance(art, Text) and art.number is not None)
