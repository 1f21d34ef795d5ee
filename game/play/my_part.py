"""Hands each round to My mistakes once the player's part in it is over, if they have turned that on."""

from typing import TYPE_CHECKING

from game.engine.state import Verb
from game.play.round import Round
from game.play.runner import Listener

if TYPE_CHECKING:
    from game.shell.game import Game


class MistakeWatch(Listener):
    def __init__(self, game: "Game") -> None:
        self._game = game

    def moved(self, round: Round) -> None:
        if len(round.people) == 1 and _just_finished(round) and self._game.progress.value.keep_mistakes:
            from game.features.progress.mistakes import review_and_keep

            review_and_keep(self._game, round)


def _just_finished(round: Round) -> bool:
    """A player who has folded need not wait for the end, so the fold is the moment."""
    table, seat, move = round.table, round.people[0], round.table.moves[-1]
    left = move.action == (seat, Verb.FOLD, None) or move.loser == seat
    return left or (table.outcome is not None and seat in table.active)
