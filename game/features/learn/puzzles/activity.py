"""A position on the table, and "what now?". The judge grades the answer, and the round can then be played out."""

from collections.abc import Callable
from datetime import date
from functools import partial
from random import getrandbits
from typing import NamedTuple

from game.bots.base import decide
from game.bots.roster import bot_playing
from game.coach.verdicts import Decision, Grade, graded
from game.engine.state import Action, Verb
from game.features.learn import Needs
from game.features.learn.activity import Learning
from game.features.learn.puzzles.habits import habit_words
from game.features.learn.puzzles.model import LEVELS, THEMES, Position, Puzzle, puzzle_of
from game.features.learn.puzzles.strength import next_puzzle, strength, with_puzzle
from game.features.learn.puzzles.words import story
from game.features.learn.scenes.answer import (
    AnswerScreen,
    AnswerSheet,
    BettingScreen,
    BettingSheet,
    Gain,
    Value,
)
from game.play.round import Round, RoundInfo
from game.play.stack import PlainOverlay, opener
from game.play.today import today
from game.text.habits import seen_to
from game.text.language import N_, _
from game.text.players import Player, Players, names_of
from game.text.reasons import advised_move, explanation, move_name, reason_words
from game.ui import beside
from game.ui.screen import Intent, Offer
from game.ui.table.screen import Band, Prompt


def _answer_screen(
    players: Players, reason: str, decision: Decision, gain: Gain, offers: tuple[Offer, ...]
) -> AnswerScreen:
    judgement, chosen = decision.judgement, decision.action
    best = Action(chosen.seat, judgement.best or chosen.verb)
    legal = (Action(chosen.seat, verb) for verb in judgement.values)
    values = (
        Value(
            move_name(judgement.view.table, action),
            judgement.value_of(action),
            action == best,
            action == chosen,
        )
        for action in dict.fromkeys((best, chosen, *sorted(legal, key=judgement.value_of, reverse=True)))
    )
    return AnswerScreen(
        beside.Position(judgement.view, players, chosen.seat),
        decision.grade is not Grade.MISTAKE,
        advised_move(judgement),
        reason,
        tuple(values),
        gain,
        offers,
    )


class Answered(NamedTuple):
    decision: Decision
    gain: Gain


class Question(Learning):
    def __init__(self, needs: Needs, position: Position, back: Intent | None) -> None:
        super().__init__(needs, back)
        self._position, self.judgement = position, position.judged()
        players = tuple(Player(face or None) for face in position.faces)
        self.put_on_table(Round(position.record, RoundInfo(players)))
        self.answered: Answered | None = None
        self._playing_on = False
        self._dice = getrandbits(53)

    def note(self, right: bool) -> Gain:
        """Store the answer, and say what came of it."""
        raise NotImplementedError

    def lead(self) -> str:
        return _("What now?")

    def occasion(self) -> str:
        return _("Arranged deal")

    def announcement(self) -> str:
        return "" if self.answered else _("This deal is arranged.")

    def seed(self) -> None:
        return None

    def afterwards(self) -> tuple[Offer, ...]:
        return self.what_next(), self._why()

    def bot_move(self, seat: int) -> Action:
        kind, strategy = self._position.rivals[seat], self.needs.opponents.strategy
        if kind == "expert":
            from game.bots.expert import expert

            bot = expert(strategy) if strategy else bot_playing("leela")
        else:
            bot = bot_playing(kind)
        return decide(bot, self.round.state, seat, self._dice)

    def play(self, verb: Verb, amount: int | None) -> None:
        if self._playing_on:
            super().play(verb, amount)
        elif not self.answered:
            self._answer(graded(self.judgement, Action(self.round.people[0], verb, amount)))

    def _answer(self, decision: Decision) -> None:
        right = decision.grade is not Grade.MISTAKE
        if right and decision.action.verb is Verb.SHOWDOWN and self.judgement.best is not Verb.SHOWDOWN:
            self.needs.notices.replace(_("Asking is free. Suppose that they refuse: what then?"))
            return
        self.needs.notices.dismiss()
        self.needs.sounds.play("win" if right else "loss")
        self.answered = Answered(decision, self.note(right))
        self._why().intent()

    def band(self) -> Band | None:
        names = names_of(self.round.players)
        if self._playing_on:
            return Band(_("One deal proves nothing: the best move can lose."), _("Just for fun"), "quiet")
        if self.answered:
            return Band(
                reason_words(self.judgement, names),
                advised_move(self.judgement),
                "good",
                offers=(self._why(),),
            )
        so_far = partial(BettingScreen, self.viewer.view, self.round.players)
        show = opener(PlainOverlay, self.needs.stack, BettingSheet, so_far, pauses=False)
        betting = Offer("betting", _("The betting so far"), show, _("Betting"))
        words = story(self.judgement, names)
        if habit := self._position.habit:
            words = f"{seen_to(habit, names.seats[habit.seat])} {words}"
        return Band(words, self.lead(), offers=(betting,))

    def _reason(self, chosen: Action) -> str:
        judgement, names = self.judgement, names_of(self.round.players)
        words = explanation(judgement, names, chosen)
        if not (habit := self._position.habit):
            return words
        point, otherwise = habit_words(judgement.view, habit, names.seats[habit.seat])
        return f"{point} {words} {otherwise}".strip()

    def prompt(self) -> Prompt | None:
        if not self.answered or self._playing_on:
            return super().prompt()
        chosen = move_name(self.judgement.view.table, self.answered.decision.action)
        return Prompt(_("You chose: {move}", move=chosen), (self.what_next(),))

    def _why(self) -> Offer:
        assert self.answered
        play_on = () if self._playing_on else (Offer("play-on", _("Play it out"), self._play_on),)
        offers = (*play_on, self.what_next())
        answer = partial(
            _answer_screen,
            self.round.players,
            self._reason(self.answered.decision.action),
            *self.answered,
            offers,
        )
        return Offer("why", _("Why?"), opener(PlainOverlay, self.needs.stack, AnswerSheet, answer))

    def _play_on(self) -> None:
        """Plays the round out from the best move, whichever was chosen."""
        assert self.judgement.best
        self._playing_on = True
        self.needs.stack.close_all()
        super().play(self.judgement.best, None)


class PuzzleQuestion(Question):
    def __init__(
        self,
        needs: Needs,
        puzzle: Puzzle,
        then: Callable[[], None],
        back: Intent | None,
        day: int | None = None,
    ) -> None:
        super().__init__(needs, puzzle.position(), back)
        self.puzzle, self._then, self._day = puzzle, then, day

    def occasion(self) -> str:
        return _("Arranged puzzle: {level}", level=_(LEVELS[self.puzzle.level]))

    def what_next(self) -> Offer:
        return Offer("next", _("Next puzzle"), self._then)

    def note(self, right: bool) -> Gain:
        progress, theme = self.needs.progress, self.puzzle.theme
        before = strength(progress.value, theme)
        if self._day in progress.value.puzzle_days:
            return Gain(
                _("The puzzle of the day counts once, so your skill stays as it was."), before.score / 100
            )
        progress.change(partial(with_puzzle, puzzle=self.puzzle, right=right, day=self._day))
        score = strength(progress.value, theme).score
        words = (
            N_("Your skill at “{theme}”: {score} of 100, was {before}")
            if before.tried and before.score != score
            else N_("Your skill at “{theme}” stays at {score} of 100")
            if before.tried
            else N_("Your skill at “{theme}” starts at {score} of 100")
        )
        return Gain(_(words, theme=_(THEMES[theme].title), score=score, before=before.score), score / 100)


def start_puzzle(needs: Needs, theme: str | None = None, back: Intent | None = None) -> None:
    puzzle = next_puzzle(needs.progress.value, theme)
    PuzzleQuestion(needs, puzzle, partial(start_puzzle, needs, theme, back), back).begin()


def start_daily(needs: Needs, back: Intent | None = None) -> None:
    day = today()
    PuzzleQuestion(
        needs, puzzle_of(date.fromordinal(day)), partial(start_puzzle, needs, None, back), back, day
    ).begin()
