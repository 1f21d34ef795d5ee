"""What every scene has in common: it draws one kind of screen, and sends that screen's intents."""

from collections.abc import Iterator
from itertools import count
from typing import Generic, TypeVar

from game.text.language import _
from game.ui.motion import Motion
from game.ui.nodes import CONTROLS, Node
from game.ui.screen import Intent, Surroundings
from game.ui.scroll import Scroll
from game.ui.sketch import Sketch
from game.ui.slips import MOMENT

S = TypeVar("S")
_SERIALS = count(1)


class Scene(Generic[S]):
    """A `Scene[SomeScreen]` draws that kind of screen. An activity or an overlay names it as its `scene`."""

    heading = ""  # its title in English, unless its screen has one
    covers = False  # nothing below it shows

    # The stage sets these before each build.
    screen: S
    around: Surroundings
    close: Intent

    def __init__(self) -> None:
        self.serial = next(_SERIALS)
        self.nodes: list[Node] = []
        self.motion = Motion()
        self.scroll = Scroll()
        self.focus: str | None = None
        self.setting: object = None  # what the pictures of `likely_screens` depend on

    @property
    def title(self) -> str:
        return _(self.heading) or str(getattr(self.screen, "title", ""))

    @property
    def any_press(self) -> str | None:
        """A control that every key, and a press anywhere, stands for."""
        return None

    @property
    def slip_ticks(self) -> int:
        """How soon after a press another in the same place is a slip."""
        return MOMENT

    @property
    def key(self) -> str:
        """The screen's own, if it has one. Under a new key the status is spoken, even in the same words."""
        return str(getattr(self.screen, "key", ""))

    def likely_screens(self) -> Iterator[S]:
        """Screens like those that will follow, whose pictures are worth drawing ahead. Asked at each new `setting`."""
        return iter(())

    def build(self, sketch: Sketch) -> None:
        raise NotImplementedError

    def refocus(self, focus: str | None) -> str | None:
        """After a build: where focus belongs, given where it was."""
        controls = [node.id for node in self.nodes if node.role in CONTROLS]
        if focus in controls:
            return focus
        return next((id for id in (*self.default_focus(), *controls) if id in controls), None)

    def default_focus(self) -> tuple[str, ...]:
        """Where focus goes when its control has gone, best first."""
        return ()

    def turn_page(self, step: int) -> None:
        """Page Up, Page Down or the wheel, where nothing scrolls."""
