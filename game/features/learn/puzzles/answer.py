"""A puzzle's two sheets: the betting that led to it, and its answer, in the coach's own words and figures."""

from typing import TYPE_CHECKING

from game.coach.verdicts import Decision, Grade
from game.engine.state import Action
from game.features.learn.puzzles.model import hand_of
from game.features.learn.puzzles.words import move_name
from game.features.learn.scenes.answer import (
    AnswerScreen,
    AnswerSheet,
    BettingScreen,
    BettingSheet,
    Gain,
    Value,
)
from game.play.round import Round
from game.play.stack import Overlay
from game.text.players import Players, names_of
from game.text.reasons import advised_move, close_words, reason_words
from game.ui.screen import Offer

if TYPE_CHECKING:
    from game.shell.game import Game


class Betting(Overlay):
    scene = BettingSheet

    def __init__(self, game: "Game", round: Round) -> None:
        super().__init__(game)
        self._round = round

    def screen(self) -> BettingScreen:
        return BettingScreen(self._round.view, self._round.players)


class Answer(Overlay):
    scene = AnswerSheet
    pauses = True

    def __init__(
        self, game: "Game", players: Players, decision: Decision, gain: Gain, offers: tuple[Offer, ...]
    ) -> None:
        super().__init__(game)
        self._players, self._decision, self._gain, self._offers = players, decision, gain, offers

    def screen(self) -> AnswerScreen:
        judgement, chosen = self._decision.judgement, self._decision.action
        best = Action(chosen.seat, judgement.best or chosen.verb)
        actions = dict.fromkeys((best, *(Action(chosen.seat, verb) for verb in judgement.values), chosen))
        values = (
            Value(
                move_name(judgement.view, action),
                judgement.value_of(action),
                action == best,
                action == chosen,
            )
            for action in sorted(actions, key=judgement.value_of, reverse=True)
        )
        return AnswerScreen(
            hand_of(judgement.view),
            self._decision.grade is not Grade.MISTAKE,
            advised_move(judgement),
            f"{reason_words(judgement, names_of(self._players))} {close_words(judgement)}".strip(),
            tuple(values),
            self._gain,
            self._offers,
        )
