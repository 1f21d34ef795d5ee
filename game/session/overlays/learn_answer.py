"""A puzzle's two sheets: the betting that led to it, and its answer, in the coach's own words and figures."""

from typing import TYPE_CHECKING

from game.coach.verdicts import Decision, Grade
from game.engine.state import Action
from game.learn.puzzles import hand_of
from game.learn.puzzles_words import move_name
from game.session.overlays import Overlay
from game.session.players import Players, names_of
from game.session.round import Round
from game.session.screens import Offer
from game.session.screens.learn_answer import AnswerScreen, BettingScreen, Gain, Value
from game.text.reasons import advised_move, close_words, reason_words

if TYPE_CHECKING:
    from game.session.game import Game


class Betting(Overlay):
    def __init__(self, game: "Game", round: Round) -> None:
        super().__init__(game)
        self._round = round

    def screen(self) -> BettingScreen:
        return BettingScreen(self._round.view, self._round.players)


class Answer(Overlay):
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
