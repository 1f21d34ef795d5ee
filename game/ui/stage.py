"""The stack of scenes, with focus. Every kind of input ends here, as a call that names a node."""

from typing import Any, NamedTuple

from game.session.screens import Session
from game.ui.box import Box
from game.ui.nodes import Node, Role
from game.ui.ruler import Ruler
from game.ui.scene import Scene, scene_for
from game.ui.sketch import Sketch

DOUBLE_PRESS = 24  # ticks within which a second press in the same place is taken for a slip


class _Press(NamedTuple):
    node: Node
    tick: int


def zoom_for(width: float, height: float) -> float:
    """Logical pixels to a layout unit: one on ordinary screens, more on large ones, less on tiny ones."""
    fits = max(min(width / 360, height / 640), min(width / 640, height / 360))
    grown = max(min(width / 1280, height / 720), min(width / 440, height / 860))
    return min(1, fits) * max(1, grown)


class Stage:
    def __init__(self, session: Session, ruler: Ruler) -> None:
        self._session, self.ruler = session, ruler
        self.scenes: list[Scene[Any]] = []
        self._owners: list[object] = []  # of the scenes' layers
        self.window, self.zoom = Box(0, 0, 1280, 720), 1.0
        self.now = 0  # in ticks
        self.hidden = False
        self.ring = False  # focus shows only while the keyboard is in use
        self.hovered: str | None = None
        self.pressed: Node | None = None
        self.used = False  # a control has been activated, so sound may start
        self.version = 0  # goes up at each build
        self._nodes: list[Node] = []
        self._controls: dict[str, Node] = {}
        self._built: object = None
        self._last: _Press | None = None
        self._resized = False

    # Scenes

    @property
    def visible(self) -> list[Scene[Any]]:
        self.refresh()
        return self._uncovered()

    @property
    def nodes(self) -> list[Node]:
        """The top scene's, with the status line whatever is open."""
        self.refresh()
        return self._nodes

    @property
    def title(self) -> str:
        self.refresh()
        return self.scenes[-1].title

    @property
    def focus(self) -> str | None:
        self.refresh()
        return self.scenes[-1].focus

    @property
    def look(self) -> object:
        """Equal from one frame to the next unless something other than motion has changed the picture."""
        focus = self.focus
        return self.version, self.ring and focus, self.hovered, self.pressed and self.pressed.id

    def node(self, id: str | None) -> Node | None:
        self.refresh()
        return self._controls.get(id or "")

    def node_at(self, x: float, y: float) -> str | None:
        """Takes logical pixels."""
        hits = (
            node.id
            for node in self.nodes
            if node.is_control and node.box.contains(x / self.zoom, y / self.zoom)
        )
        return next(hits, None)

    def resize(self, width: float, height: float, ruler: Ruler) -> None:
        self.zoom, self.ruler = zoom_for(width, height), ruler
        # A sliver of a window still gets a layout of sane proportions.
        self.window = Box(0, 0, min(width / self.zoom, 4000), min(height / self.zoom, 4000))
        self._resized, self._built = self.version > 0, None

    def refresh(self) -> None:
        """Build the scenes again, if anything that they read has changed."""
        still = self.hidden or self._session.reduced_motion
        if self.scenes and self._built == self._inputs(still):
            return
        self._follow_layers()
        top, uncovered = self.scenes[-1], self._uncovered()
        for scene in uncovered:
            self._build(scene)
            if scene.focus is not None or scene is not self.scenes[0]:
                was, scene.focus = scene.focus, scene.refocus(scene.focus)
                if scene.focus != was and self._shapes_nodes(scene.focus):
                    self._build(scene)
            scene.motion.follow(scene.nodes, self.now, still or self._resized)
        self._nodes = top.nodes
        if top is not uncovered[0]:
            self._nodes = top.nodes + [node for node in uncovered[0].nodes if node.role is Role.STATUS]
        self._built, self._resized = self._inputs(still), False
        self.version += 1

    def _follow_layers(self) -> None:
        """A scene for each layer. One that stays open keeps its scene, and so its focus."""
        layers, around = self._session.layers(), self._session.surroundings()
        kept = {(owner, type(scene)): scene for owner, scene in zip(self._owners, self.scenes, strict=True)}
        self._owners, self.scenes = [layer.owner for layer in layers], []
        for layer in layers:
            kind = scene_for(layer.screen)
            scene = kept.get((layer.owner, kind)) or kind()
            scene.screen, scene.close = layer.screen, layer.close
            scene.around = around if layer is layers[-1] else around._replace(notice="")
            self.scenes.append(scene)

    def _inputs(self, still: bool) -> object:
        attention, focus = self._attention, self.scenes[-1].focus
        watched = [id if self._shapes_nodes(id) else None for id in (attention, focus)]
        return self._session.version, still, focus is None, watched

    def _shapes_nodes(self, id: str | None) -> bool:
        """Being at a disabled control changes the note, and being at a field shows its caret."""
        node = self._controls.get(id or "")
        return node is not None and bool(node.reason or node.edit)

    @property
    def _attention(self) -> str | None:
        id = self.hovered or self.scenes[-1].focus
        return None if self._last and self._last.node.id == id else id  # it has just done its work

    def _build(self, scene: Scene[Any]) -> None:
        sketch = Sketch(self.window, self.ruler, self._attention if scene is self.scenes[-1] else None)
        scene.build(sketch)
        scene.nodes = sketch.nodes
        self._controls = {node.id: node for node in scene.nodes if node.intent or node.edit}

    def _uncovered(self) -> list[Scene[Any]]:
        """The full screen at the bottom of what shows, and the one overlay on top of it."""
        floor = next(scene for scene in reversed(self.scenes) if scene.covers)
        return [floor] if floor is self.scenes[-1] else [floor, self.scenes[-1]]

    # Input

    def focus_on(self, id: str | None, ring: bool = True) -> None:
        self.refresh()
        if id is None or self.node(id):
            if id != self.scenes[-1].focus and ring:
                self._last, self.hovered = None, None
            self.scenes[-1].focus, self.ring = id, ring

    def move_focus(self, step: int) -> None:
        controls = [node.id for node in self.nodes if node.is_control]
        at = controls.index(self.focus) + step if self.focus in controls else min(step, 0)
        self.focus_on(controls[at % len(controls)])

    def activate(self, id: str) -> None:
        """From the keyboard or a screen reader."""
        if node := self.node(id):
            self.focus_on(id)
            self._fire(node, again=self._last is not None)

    def hover(self, id: str | None) -> None:
        self.hovered = id

    def press(self, id: str | None) -> None:
        self.pressed = self.node(id)
        if self.pressed:
            self.focus_on(id, ring=False)

    def release(self, id: str | None) -> None:
        """Acts only if the control still says what it said when it was pressed."""
        pressed, node, self.pressed = self.pressed, self.node(id), None
        if (
            pressed
            and node
            and (pressed.id, pressed.label, pressed.reason) == (node.id, node.label, node.reason)
        ):
            self._fire(node, again=self._last is not None and self._last.node.box.overlaps(node.box))

    def escape(self) -> None:
        self._last = None
        self.refresh()
        self.scenes[-1].close()

    def turn_page(self, step: int) -> None:
        self.refresh()
        self.scenes[-1].turn_page(step)
        self._session.changed()

    def edit(self, id: str, text: str) -> None:
        if (node := self.node(id)) and node.edit:
            node.edit(text)
            self._session.changed()

    def _fire(self, node: Node, again: bool) -> None:
        last = self._last
        meant = node.repeats and last is not None and last.node.id == node.id
        if again and last and self.now - last.tick < DOUBLE_PRESS and not meant:
            return
        self._last, self.used = None if node.reason else _Press(node, self.now), True
        if node.intent and not node.reason:
            node.intent()
        self._session.changed()
