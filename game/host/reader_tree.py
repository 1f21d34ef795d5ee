"""The stage's nodes as AccessKit's tree. It says what the page's mirror says."""

from typing import Any

import accesskit

from game.text.language import language
from game.ui.nodes import Node, Role
from game.ui.stage import Stage

_WINDOW = 0
_ROLES = {
    Role.BUTTON: accesskit.Role.BUTTON,
    Role.FIELD: accesskit.Role.TEXT_INPUT,
    Role.HEADING: accesskit.Role.HEADING,
    Role.TEXT: accesskit.Role.LABEL,
    Role.STATUS: accesskit.Role.STATUS,
    Role.ALERT: accesskit.Role.ALERT,
}
_LIVE = {Role.STATUS: accesskit.Live.POLITE, Role.ALERT: accesskit.Live.ASSERTIVE}


def _number(*key: object) -> int:
    """AccessKit knows a node by a number, and takes one with a new number for a new node."""
    return hash(key) % 2**63 + 1


class Tree:
    def __init__(self, stage: Stage, title: str) -> None:
        self._stage, self._title = stage, title
        self.controls: dict[int, str] = {}  # the id of each number that can be pressed or focused

    def update(self, scale: float) -> Any:
        """The whole tree; AccessKit works out what has changed. `scale` is real pixels to a layout unit."""
        stage, update = self._stage, accesskit.TreeUpdate(_WINDOW)
        nodes, serial = stage.nodes, stage.scenes[-1].serial
        window, scene = accesskit.Node(accesskit.Role.WINDOW), None
        window.set_label(self._title)
        window.set_language(language())
        if stage.scenes[1:]:  # a screen reader names a dialog as the focus enters it
            scene = accesskit.Node(accesskit.Role.DIALOG)
            scene.set_label(stage.title)
            scene.set_modal()
            window.push_child(_number(serial))
        self.controls = {}
        for node in nodes:
            if node.role is Role.DECOR or not (node.label or node.is_control):
                continue
            # What is spoken outlives its scene, so that it is spoken once, and again on each new occasion.
            live = node.role in _LIVE
            number, told = _number(node.id, node.value if live else serial), _describe(node, scale)
            (window if live or scene is None else scene).push_child(number)
            if node.is_control:
                self.controls[number] = node.id
                update.focus = number if node.id == stage.focus else update.focus
            if node.role is Role.FIELD:
                update.nodes.append(_typed(told, number, node.value))
            update.nodes.append((number, told))
        if scene is not None:
            update.nodes.append((_number(serial), scene))
        update.nodes.append((_WINDOW, window))
        update.tree = accesskit.Tree(_WINDOW)
        return update


def _describe(node: Node, scale: float) -> Any:
    told, box = accesskit.Node(_ROLES[node.role]), node.visible
    told.set_author_id(node.id)
    told.set_bounds(accesskit.Rect(*(scale * edge for edge in (box.x, box.y, box.right, box.bottom))))
    (told.set_value if node.role is Role.TEXT else told.set_label)(node.label)
    if node.role in _LIVE:
        told.set_value(node.label)  # macOS announces a live node's value; the others, its label
        told.set_live(_LIVE[node.role])
    if node.is_control:
        told.add_action(accesskit.Action.FOCUS)
        told.add_action(accesskit.Action.CLICK if node.role is Role.BUTTON else accesskit.Action.SET_VALUE)
    if node.reason:
        told.set_disabled()
        if node.reason not in node.label:
            told.set_description(node.reason)
    if node.role is Role.BUTTON and node.selected is not None:
        told.set_toggled(accesskit.Toggled.TRUE if node.selected else accesskit.Toggled.FALSE)
    return told


def _typed(field: Any, number: int, text: str) -> tuple[int, Any]:
    """A field's text is a child of it. The caret is always at the end."""
    run, run_number = accesskit.Node(accesskit.Role.TEXT_RUN), _number(number)
    run.set_value(text)
    run.set_character_lengths([len(character.encode()) for character in text])
    field.push_child(run_number)
    field.set_value(text)
    end = accesskit.TextPosition(run_number, len(text))
    field.set_text_selection(accesskit.TextSelection(end, end))
    return run_number, run
