"""Tells the page what has changed among the nodes that the canvas paints, so that the DOM says the same."""

import json
from collections.abc import Sequence

from game.text.language import language
from game.ui.nodes import Node, Role

Row = tuple[str, str, str, str, bool | None, str, tuple[int, ...]]


class Mirror:
    def __init__(self) -> None:
        self._nodes: Sequence[Node] | None = None
        self._zoom = 0.0
        self._scrolls = False
        self._rows: dict[str, Row] = {}
        self._scene: object = None
        self._heard: set[tuple[str, str, str]] = set()  # alerts that have outlived the scene that spoke them
        self._whole: dict[str, object] = {}

    def changes(
        self,
        nodes: Sequence[Node],
        zoom: float,
        focus: str | None,
        title: str,
        scenes: Sequence[int] = (),
        back: bool = False,
    ) -> str:
        """JSON that holds only what differs from the last call; empty when nothing does.

        `scenes` has the serial of each that is open, from the table up. `back` is whether Back has a step to take in the game.
        """
        news: dict[str, object] = {}
        if (scene := (*scenes[-1:], title)) != self._scene:
            self._scene, self._heard, self._nodes, self._rows = scene, _alerts(self._nodes or ()), None, {}
            news["scene"] = {"title": title, "overlay": scenes[1] if scenes[1:] else 0}
        if nodes is not self._nodes or zoom != self._zoom:
            self._heard &= _alerts(nodes)
            rows = {node.id: self._row(node, zoom) for node in nodes if node.role is not Role.DECOR}
            if changed := [row for key, row in rows.items() if row != self._rows.get(key)]:
                news["rows"] = changed
            if list(rows) != list(self._rows):
                news["order"] = list(rows)
            self._nodes, self._zoom, self._rows = nodes, zoom, rows
            self._scrolls = any(node.clip for node in nodes)
        whole: dict[str, object] = {
            "focus": focus,
            "language": language(),
            "scrolls": self._scrolls,
            "back": back,
        }
        if whole != self._whole:
            news.update(whole)
            self._whole = whole
        return json.dumps(news) if news else ""

    def _row(self, node: Node, zoom: float) -> Row:
        """A node's fields, in the order that `mirror.js` unpacks. A node's art, which may know hidden cards, is never sent."""
        box = tuple([round(length * zoom) for length in node.visible])
        role = Role.TEXT if (node.id, node.label, node.value) in self._heard else node.role
        return (node.id, role, node.label, node.reason, node.selected, node.value, box)


def _alerts(nodes: Sequence[Node]) -> set[tuple[str, str, str]]:
    return {(node.id, node.label, node.value) for node in nodes if node.role is Role.ALERT}
