"""The stack of scenes, with focus. Every kind of input ends here, as a call that names a node."""

from collections.abc import Iterator
from typing import Any, NamedTuple, Protocol

from game.ui.box import Box
from game.ui.nodes import Node, Role
from game.ui.notice import draw_confirmation, draw_ignored, draw_warning
from game.ui.ruler import Ruler
from game.ui.scene import Scene
from game.ui.screen import Intent, Surroundings
from game.ui.scroll import Drag
from game.ui.sketch import Sketch
from game.ui.slips import Slips

_WHEEL_PAUSE = 20  # ticks between pages, since a touchpad sends a stream of events for one flick
_PHONE = (360, 640)  # the smallest window that is laid out at full size, either way up
_USUAL_WIDE, _USUAL_TALL = (1280, 720), (440, 860)  # beyond these the layout grows
_LONGEST_SIDE = 4000
_LARGE = 1.25
_GUESSING = Ruler(lambda text, size, _bold: len(text) * size / 2)


class Showing(NamedTuple):
    """One screen of the stack, and the kind of scene that draws it."""

    owner: object  # the same for as long as it is open
    scene: type[Scene[Any]]
    screen: object
    close: Intent


class Session(Protocol):
    """The game, as the stage sees it."""

    @property
    def version(self) -> int:
        """Goes up whenever a screen may have changed."""

    @property
    def reduced_motion(self) -> bool: ...

    def layers(self) -> list[Showing]:
        """The table first, then whatever is open over it."""

    def surroundings(self) -> Surroundings: ...

    def changed(self) -> None: ...

    def leave(self) -> None:
        """Goes one step back from what fills the table."""

    def pressed(self) -> None:
        """Called just before a control or Escape does its work."""


def zoom_for(width: float, height: float, large: bool = False) -> float:
    """Logical pixels to a layout unit: one on ordinary screens, more on large ones, less on tiny ones.

    With `large` text everything grows, as far as the window has room to spare.
    """

    def fit(*sizes: tuple[int, int]) -> float:
        return max(min(width / w, height / h) for w, h in sizes)

    return min(fit(_PHONE, _PHONE[::-1]), max(1, fit(_USUAL_WIDE, _USUAL_TALL)) * (_LARGE if large else 1))


class Stage:
    def __init__(self, session: Session, ruler: Ruler) -> None:
        self._session, self.ruler = session, ruler
        self.scenes: list[Scene[Any]] = []
        self._owners: list[object] = []  # of the scenes' layers
        self.window, self.zoom = Box(0, 0, *_USUAL_WIDE), 1.0
        self.now = 0  # in ticks
        self.hidden = False
        self.ring = False  # focus shows only while the keyboard is in use
        self.composing = ""  # what an input method has yet to confirm, in the field that has the focus
        self.hovered: str | None = None
        self.pressed: Node | None = None
        self.used = False  # a control has been activated, so sound may start
        self.version = 0  # goes up at each build
        self._nodes: list[Node] = []
        self._controls: dict[str, Node] = {}
        self._built: object = None
        self._slips = Slips()
        self._warning_at: Box | None = None
        self._confirmation_at: Box | None = None
        self._top: Scene[Any] | None = None  # at the last build
        self._resized = False
        self._scrolled = 0.0  # the top scene's offset when it was built
        self._drag: Drag | None = None
        self._too_early: Node | None = None  # the pointer is down on it, but was aimed at something else
        self._wheeled = -_WHEEL_PAUSE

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
    def picture_key(self) -> object:
        """Equal from one frame to the next unless something other than motion has changed the picture."""
        focus = self.focus
        return self.version, self.ring and focus, self.hovered, self.pressed and self.pressed.id

    def rehearsal(self) -> Iterator[Node]:
        """The nodes of the table's likely screens, built one screen at a time by a stand-in for its scene."""
        table = self.scenes[0]
        for screen in table.likely_screens():
            # Measuring would open several fonts at once. After a guess, they open a node at a time.
            for ruler in (_GUESSING, self.ruler):
                stand_in, sketch = type(table)(), Sketch(self.window, ruler)
                stand_in.screen, stand_in.around = screen, table.around
                stand_in.build(sketch)
                yield from sketch.nodes

    def node(self, id: str | None) -> Node | None:
        self.refresh()
        return self._controls.get(id or "")

    def node_at(self, x: float, y: float) -> str | None:
        """Takes logical pixels."""
        hits = (
            node.id
            for node in self.nodes
            if node.is_control and node.visible.contains(x / self.zoom, y / self.zoom)
        )
        return next(hits, self.scenes[-1].any_press)

    def resize(self, width: float, height: float, ruler: Ruler, zoom: float) -> None:
        self.zoom, self.ruler = zoom, ruler
        # A sliver of a window still gets a layout of sane proportions.
        self.window = Box(0, 0, min(width / self.zoom, _LONGEST_SIDE), min(height / self.zoom, _LONGEST_SIDE))
        self._resized, self._built = self.version > 0, None

    @property
    def ticks_left(self) -> int | None:
        """Until the picture changes by itself: the mark of an ignored press goes."""
        return self._slips.ticks_left(self.now)

    @property
    def gliding(self) -> bool:
        return self.scenes[-1].scroll.glide is not None

    @property
    def _still(self) -> bool:
        return self.hidden or self._session.reduced_motion

    def refresh(self) -> None:
        """Build the scenes again, if anything that they read has changed."""
        still = self._still
        if not self.scenes or self._built != self._inputs(still):
            self._follow_layers()
            for scene in self._uncovered():
                self._renew(scene, still or self._resized)
            self._publish()
        top = self.scenes[-1]
        top.scroll.advance(self.now)
        if top.scroll.offset != self._scrolled:
            self._renew(top, still)
            self._publish()

    def _renew(self, scene: Scene[Any], still: bool) -> None:
        """Builds it, and settles its focus."""
        self._build(scene)
        if scene.focus is not None or scene is not self.scenes[0]:
            was, offset = scene.focus, scene.scroll.offset
            scene.focus = scene.refocus(was)
            if scene.focus != was and scene is self.scenes[-1] and self._top:
                self._slips.game_moved_focus(self.now)
            if self.ring and (scene.focus != was or self._resized):
                self._reveal_focus(scene)
            if scene.scroll.offset != offset or (scene.focus != was and self._changes_drawing(scene.focus)):
                self._build(scene)
        scene.motion.follow(scene.nodes, self.now, still)

    def _publish(self) -> None:
        top, floor = self.scenes[-1], self._uncovered()[0]
        under = [] if top is floor else [node for node in floor.nodes if node.role is Role.STATUS]
        self._nodes = [
            node._replace(value=floor.key) if node.role is Role.STATUS else node for node in top.nodes + under
        ]
        if self._top and top is not self._top:
            self._slips.game_moved_focus(self.now)
        now = None if self._resized or not self._top else self.now
        self._slips.follow(top.nodes, top.scroll.offset, top is not self._top, now)
        self._top = top
        self._built, self._resized, self._scrolled = self._inputs(self._still), False, top.scroll.offset
        self.version += 1

    def _follow_layers(self) -> None:
        """A scene for each layer. One that stays open keeps its scene, and so its focus."""
        layers, around = self._session.layers(), self._session.surroundings()
        kept = {(owner, type(scene)): scene for owner, scene in zip(self._owners, self.scenes, strict=True)}
        table_focus, had_sheet = self.scenes[0].focus if self.scenes else None, len(self.scenes) > 1
        self._owners, self.scenes = [layer.owner for layer in layers], []
        for layer in layers:
            scene = kept.get((layer.owner, layer.scene)) or layer.scene()
            scene.screen, scene.close = layer.screen, layer.close
            scene.around = around if layer is layers[-1] else around._replace(notice="")
            self.scenes.append(scene)
        # Another kind of table has come, or a sheet that the game began with has gone.
        needs_focus = (table_focus and not self.scenes[0].nodes) or (had_sheet and len(layers) == 1)
        if needs_focus and self.scenes[0].focus is None:
            self.scenes[0].focus = ""  # it will take its default

    def _inputs(self, still: bool) -> object:
        attention, focus = self._attention, self.scenes[-1].focus
        watched = [id if self._changes_drawing(id) else None for id in (attention, focus)]
        return self._session.version, still, focus is None, watched, self._slips.ignored(self.now)

    def _changes_drawing(self, id: str | None) -> bool:
        """Whether being at this control changes the picture: a disabled one shows its reason, and a field its caret."""
        node = self._controls.get(id or "")
        return node is not None and bool(node.reason or node.edit)

    @property
    def _attention(self) -> str | None:
        id = self.hovered or self.scenes[-1].focus
        last = self._slips.last
        return None if last and last.id == id else id  # it has just done its work

    def _build(self, scene: Scene[Any]) -> None:
        attention, focus = (self._attention, scene.focus) if scene is self.scenes[-1] else (None, None)
        sketch = Sketch(self.window, self.ruler, attention, focus)
        sketch.composing = self.composing
        scene.build(sketch)
        if scene.around.warning and scene is self.scenes[-1]:
            self._warning_at = draw_warning(sketch, scene.around.warning, self._warning_at)
        if scene is self.scenes[-1]:
            self._confirmation_at = draw_confirmation(sketch, scene.around, self._confirmation_at)
            draw_ignored(sketch, self._slips.ignored(self.now))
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
            if id != self.scenes[-1].focus:
                self._slips.player_moved_on()
                self.hovered = None
            self.scenes[-1].focus, self.ring = id, ring
            self._reveal_focus(self.scenes[-1])

    def hide_ring(self) -> None:
        """The focus has left the game, which keeps its place."""
        self.ring = False

    def _reveal_focus(self, scene: Scene[Any]) -> None:
        node = self._controls.get(scene.focus or "")
        if node and node.clip:
            scene.scroll.reveal(node.box)

    def move_focus(self, step: int) -> None:
        controls = [node.id for node in self.nodes if node.is_control]
        at = controls.index(self.focus) + step if self.focus in controls else min(step, 0)
        self.focus_on(controls[at % len(controls)])

    def activate(self, id: str) -> None:
        """Presses a control from the keyboard or a screen reader."""
        if node := self.node(id):
            self.focus_on(id)
            if self._slips.by_key(node, self.now):
                self._slips.ignore(node, self.now)
            else:
                self._fire(node)

    def hover(self, id: str | None) -> None:
        self.hovered = id

    def press(self, id: str | None, x: float, y: float) -> None:
        """The pointer goes down, on a control or on none. Takes logical pixels, as `drag` and `wheel` do."""
        self.pressed = self.node(id)
        scroll, x, y = self.scenes[-1].scroll, x / self.zoom, y / self.zoom
        self._drag = Drag(scroll, x, y, self.now) if scroll.limit and scroll.view.contains(x, y) else None
        self._too_early = (
            self.pressed if self.pressed and self._slips.is_new(self.pressed, self.now) else None
        )
        if (self._drag and self._drag.began) or self._too_early:
            self.pressed = None
        if self.pressed:
            self.scenes[-1].focus, self.ring = id, False

    def drag(self, y: float) -> None:
        """Scrolls with the pointer. A press that becomes a drag presses nothing."""
        if self._drag:
            self._drag.move(y / self.zoom, self.now)
            if self._drag.began:
                self.pressed = self.hovered = self._too_early = None

    def release(self, id: str | None) -> None:
        """Acts only if the control still says what it said when it was pressed."""
        if self._drag and not self._still:
            self._drag.let_go(self.now)
        self._drag = None
        pressed, node, self.pressed = self.pressed, self.node(id), None
        aimed, self._too_early = pressed or self._too_early, None
        if not (node and aimed and aimed.id == node.id):
            return
        same = pressed and (pressed.label, pressed.reason) == (node.label, node.reason)
        if same and not self._slips.by_pointer(node, self.now):
            self._fire(node)
        else:
            self._slips.ignore(node, self.now)

    def escape(self) -> None:
        self.refresh()
        self._session.pressed()
        self.scenes[-1].close()
        self.refresh()
        self._slips.player_moved_on()

    def back(self) -> None:
        """Closes the sheet that is open; or else leaves the activity."""
        self.refresh()
        if self.scenes[1:]:
            self.escape()
        else:
            self._session.pressed()
            self._session.leave()

    def turn_page(self, step: int) -> None:
        self.refresh()
        top = self.scenes[-1]
        if top.scroll.limit:
            top.scroll.move_by(step * round(top.scroll.page))
        else:
            top.turn_page(step)
            self._session.changed()

    def wheel(self, distance: float) -> None:
        self.refresh()
        if self.scenes[-1].scroll.limit:
            self.scenes[-1].scroll.move_by(distance / self.zoom)
            self.hovered = None
        elif self.now - self._wheeled >= _WHEEL_PAUSE:
            self._wheeled = self.now
            self.turn_page(1 if distance > 0 else -1)

    def edit(self, id: str, text: str) -> None:
        if (node := self.node(id)) and node.edit:
            node.edit(text)
            self._session.changed()

    def compose(self, text: str) -> None:
        self.composing = text if (node := self.node(self.focus)) and node.edit else ""
        self._session.changed()

    def _fire(self, node: Node) -> None:
        self._slips.pressed(node, self.now + self.scenes[-1].slip_ticks)
        self.used = True
        self._session.pressed()
        if node.intent and not node.reason:
            node.intent()
        self._session.changed()
