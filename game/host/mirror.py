"""Tells the page what has changed among the nodes that the canvas paints, so that the DOM says the same."""

import json
from collections.abc import Sequence

from game.text.language import language
from game.ui.nodes import Node, Role

Row = tuple[str, str, str, str, bool | None, str, tuple[int, ...]]


def _row(node: Node, zoom: float) -> Row:
    """In the order that `mirror.js` unpacks. A node's art, which may know hidden cards, is never sent."""
    box = tuple([round(length * zoom) for length in node.visible])
    return (node.id, node.role, node.label, node.reason, node.selected, node.value, box)


class Mirror:
    def __init__(self) -> None:
        self._nodes: Sequence[Node] | None = None
        self._zoom = 0.0
        self._scrolls = False
        self._rows: dict[str, Row] = {}
        self._whole: dict[str, str | None] = {}

    def changes(self, nodes: Sequence[Node], zoom: float, focus: str | None, title: str) -> str:
        """JSON that holds only what differs from the last call; empty when nothing does."""
        news: dict[str, object] = {}
        if nodes is not self._nodes or zoom != self._zoom:
            rows = {node.id: _row(node, zoom) for node in nodes if node.role is not Role.DECOR}
            if changed := [row for key, row in rows.items() if row != self._rows.get(key)]:
                news["rows"] = changed
            if (scrolls := any(node.clip for node in nodes)) != self._scrolls:
                news["scrolls"] = self._scrolls = scrolls
            if list(rows) != list(self._rows):
                news["order"] = list(rows)
            self._nodes, self._zoom, self._rows = nodes, zoom, rows
        whole = {"focus": focus, "title": title, "language": language()}
        if whole != self._whole:
            news.update(whole)
            self._whole = whole
        return json.dumps(news) if news else ""
