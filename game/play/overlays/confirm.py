"""Asks before something is destroyed."""

from game.play.stack import Overlay, Stack
from game.ui.screen import Offer
from game.ui.sheets.confirm import ConfirmScreen, ConfirmSheet


class Confirm(Overlay):
    scene = ConfirmSheet

    def __init__(self, stack: Stack, title: str, words: str, destroy: Offer, keep: str) -> None:
        super().__init__(stack)
        self._destroy = destroy.intent
        self._screen = ConfirmScreen(title, words, destroy._replace(intent=self._agree), keep)

    def screen(self) -> ConfirmScreen:
        return self._screen

    def _agree(self) -> None:
        self.close()
        self._destroy()
