"""What every screen has in common."""

from typing import TYPE_CHECKING

from game.ui.motion import Motion
from game.ui.nodes import Node
from game.ui.sketch import Sketch

if TYPE_CHECKING:
    from game.ui.stage import Stage


class Scene:
    covers = False  # nothing below it shows
    pauses = False  # the bots wait while it is open

    def __init__(self, stage: "Stage") -> None:
        self.stage, self.game = stage, stage.game
        self.nodes: list[Node] = []
        self.motion = Motion()
        self.focus: str | None = None

    @property
    def title(self) -> str:
        return ""

    def before_build(self) -> None:
        """The bottom scene's chance to open another that the game has asked for."""

    def build(self, sketch: Sketch) -> None:
        raise NotImplementedError

    def refocus(self, focus: str | None) -> str | None:
        """After a build: where focus belongs, given where it was."""
        controls = [node.id for node in self.nodes if node.is_control]
        return next((id for id in (focus, *self.homes(), *controls) if id in controls), None)

    def homes(self) -> tuple[str, ...]:
        """Where focus goes when its control has gone, best first."""
        return ()

    def turn_page(self, step: int) -> None:
        pass

    def close(self) -> None:
        self.stage.remove(self)
