"""A round taken up again from the review. It counts for nothing, and leaves the round beneath it alone."""

from typing import TYPE_CHECKING

from game.session.activities import Activity
from game.session.round import Round
from game.session.screens import Offer
from game.text.language import _

if TYPE_CHECKING:
    from game.session.game import Game


class Exercise(Activity):
    def __init__(self, game: "Game", round: Round) -> None:
        super().__init__(game)
        self.round = round

    def begin(self) -> None:
        if isinstance(self.game.activity, Exercise):
            self.game.activities.pop()
        self.game.push(self)

    def occasion(self) -> str:
        return _("Exercise")

    def what_next(self) -> Offer:
        return Offer("deal-again", _("Leave exercise"), self.game.pop)

    def first_tool(self) -> Offer:
        return Offer("leave", _("Leave exercise"), self.game.pop, _("Leave"))
