"""Which sounds follow a deal and a move. A round's end has its own, in `showdown.py`."""

from game.engine.state import Verb
from game.play.round import Round
from game.play.runner import Listener


class Sounds(Listener):
    def __init__(self) -> None:
        self.waiting: list[str] = []  # for the app to play

    def play(self, name: str) -> None:
        self.waiting.append(name)

    def arrived(self, round: Round) -> None:
        self.play("deal")

    def moved(self, round: Round) -> None:
        table = round.table
        if not table.moves:
            return
        move = table.moves[-1]
        self.play("chips" if move.paid else "flip")
        if round.wanted not in (None, move.action.seat) and move.action.verb is not Verb.LOOK:
            self.play("turn")
