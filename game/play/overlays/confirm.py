"""Asks before something is destroyed."""

from typing import TYPE_CHECKING

from game.play.stack import Overlay
from game.ui.screen import Offer
from game.ui.sheets.confirm import ConfirmScreen, ConfirmSheet

if TYPE_CHECKING:
    from game.shell.game import Game


class Confirm(Overlay):
    scene = ConfirmSheet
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
