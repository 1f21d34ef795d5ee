"""What lessons, the drill and puzzles share: they lie over whatever is being played, and can always be left."""

from game.features.learn import Needs
from game.play.table import TableActivity
from game.text.language import _
from game.ui.screen import Intent, Offer


class Learning(TableActivity):
    def __init__(self, needs: Needs, back: Intent | None = None) -> None:
        """`back` reopens the part of Learn that it was started from."""
        super().__init__(needs.table)
        self.needs, self.back = needs, back

    def begin(self) -> None:
        self.needs.stack.push(self, replacing=Learning)

    def leave(self) -> None:
        self.needs.stack.pop()
        if self.back:
            self.needs.features.open("learn")
            self.back()

    def first_tool(self) -> Offer:
        return Offer("leave", _("Leave"), self.leave)

    def tools(self) -> tuple[Offer, ...]:
        return tuple(tool for tool in super().tools() if tool.id != "coach")
