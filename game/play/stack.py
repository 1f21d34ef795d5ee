"""An overlay is something open over the table, a sheet or the review. It makes its screen on demand."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec

from game.ui.scene import Scene
from game.ui.screen import Intent

if TYPE_CHECKING:
    from game.shell.game import Game

P = ParamSpec("P")


class Overlay:
    scene: type[Scene[Any]]  # what draws its screen
    pauses = False  # the bots wait while it is open

    def __init__(self, game: "Game") -> None:
        self.game = game

    def screen(self) -> object:
        raise NotImplementedError

    def close(self) -> None:
        self.game.close(self)

    def closed(self) -> None:
        """However it was closed."""


def opener(
    kind: Callable[Concatenate["Game", P], Overlay], game: "Game", *args: P.args, **kwargs: P.kwargs
) -> Intent:
    """The intent to open a new overlay of this kind."""
    return lambda: game.open(kind(game, *args, **kwargs))
