"""What lessons, the drill and puzzles share: they lie over whatever is being played, and can always be left."""

from typing import TYPE_CHECKING

from game.play.table import Activity
from game.text.language import _
from game.ui.screen import Intent, Offer

if TYPE_CHECKING:
    from game.shell.game import Game


class Learning(Activity):
    def __init__(self, game: "Game", back: Intent | None = None) -> None:
        """`back` reopens the part of Learn that it was started from."""
        super().__init__(game)
        self.back = back

    def begin(self) -> None:
        game = self.game
        game.activities[:] = [activity for activity in game.activities if not isinstance(activity, Learning)]
        game.push(self)

    def leave(self) -> None:
        self.game.pop()
        if self.back:
            from game.features.learn.home import Learn

            self.game.open(Learn(self.game))
            self.back()

    def first_tool(self) -> Offer:
        return Offer("leave", _("Leave"), self.leave)

    def tools(self) -> tuple[Offer, ...]:
        return tuple(tool for tool in super().tools() if tool.id != "coach")
