"""What is known of one bot."""

from typing import TYPE_CHECKING

from game.play.stack import Overlay
from game.text.language import N_, _
from game.text.players import CHARACTERS, Player, names_of
from game.ui.sheets.rival import RivalScreen, RivalSheet

if TYPE_CHECKING:
    from game.shell.game import Game

_PRACTICE_STYLES = {
    "mira": N_("Looks early, and plays her hand with care"),
    "arun": N_("Stays blind for longer, and likes to raise"),
    "sharp": N_("Weighs the odds, and sometimes bluffs"),
    "expert": N_("Plays as the Expert does, bluffs and all"),
}


class Rival(Overlay):
    scene = RivalSheet

    def __init__(self, game: "Game", bot: str) -> None:
        super().__init__(game)
        self._bot = bot

    def screen(self) -> RivalScreen:
        bot, rivals = self._bot, self.game.rivals
        level = self.game.activity.round.level
        style = (
            CHARACTERS[bot][1] if bot in CHARACTERS else _PRACTICE_STYLES[bot if level == "basic" else level]
        )
        name = names_of((Player(bot),)).seats[0]
        return RivalScreen(bot, name, _(style), rivals.habits[bot].copy(), rivals.last_shown.get(bot))
