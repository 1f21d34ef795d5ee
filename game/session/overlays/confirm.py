"""Asks before something is destroyed."""

from typing import TYPE_CHECKING

from game.session.overlays import Overlay
from game.session.screens import Offer
from game.session.screens.confirm import ConfirmScreen

if TYPE_CHECKING:
    from game.session.game import Game


class Confirm(Overlay):
    pauses = True

    def __init__(self, game: "Game", title: str, words: str, destroy: Offer, keep: str) -> None:
        super().__init__(game)
        self._destroy = destroy.intent
        self._screen = ConfirmScreen(title, words, destroy._replace(intent=self._agree), keep)

    def screen(self) -> ConfirmScreen:
        return self._screen

    def _agree(self) -> None:
        self.close()
        self._destroy()
