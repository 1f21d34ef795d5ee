"""A position on the table, and "what now?". The judge grades the answer, and the round can then be played out."""

from collections.abc import Callable
from datetime import date
from functools import partial
from random import getrandbits
from typing import TYPE_CHECKING, NamedTuple

from game.bots.base import decide
from game.bots.roster import bot_playing
from game.coach.verdicts import Decision, Grade, graded
from game.engine.state import Action, Verb
from game.features.learn.activity import Learning
from game.features.learn.mistakes.position import disguised, position_before
from game.features.learn.puzzles.answer import Answer, Betting
from game.features.learn.puzzles.model import LEVELS, THEMES, Position, Puzzle, puzzle_of
from game.features.learn.puzzles.strength import next_puzzle, strength, with_puzzle
from game.features.learn.puzzles.words import move_name, story
from game.features.learn.scenes.answer import Gain
from game.features.progress.mistakes import WAITS, due, today, with_answer
from game.features.progress.model import Mistake
from game.play.round import Round
from game.play.stack import opener
from game.text.language import N_, _, ngettext
from game.text.players import Player, names_of
from game.text.reasons import advised_move, reason_words
from game.ui.screen import Intent, Offer
from game.ui.table.screen import Band, Prompt

if TYPE_CHECKING:
    from game.shell.game import Game


class Answered(NamedTuple):
    decision: Decision
    gain: Gain


class Question(Learning):
    def __init__(self, game: "Game", position: Position, back: Intent | None) -> None:
        super().__init__(game, back)
        self._position, self.judgement = position, position.judged()
        self.round = Round(position.record, tuple(Player(face or None) for face in position.faces))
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
        kind, strategy = self._position.rivals[seat], self.game.opponents.strategy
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
            self.game.notices.replace(_("Asking is free. Suppose that they refuse: what then?"))
            return
        self.game.notices.dismiss()
        self.game.sounds.waiting.append("win" if right else "loss")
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
        betting = Offer(
            "betting", _("The betting so far"), opener(Betting, self.game, self.round), _("Betting")
        )
        return Band(story(self.judgement, names), self.lead(), offers=(betting,))

    def prompt(self) -> Prompt | None:
        if not self.answered or self._playing_on:
            return super().prompt()
        chosen = move_name(self.judgement.view, self.answered.decision.action)
        return Prompt(_("You chose: {move}", move=chosen), (self.what_next(),))

    def _why(self) -> Offer:
        assert self.answered
        play_on = () if self._playing_on else (Offer("play-on", _("Play it out"), self._play_on),)
        offers = (*play_on, self.what_next())
        return Offer("why", _("Why?"), opener(Answer, self.game, self.round.players, *self.answered, offers))

    def _play_on(self) -> None:
        """From the best move, whichever was chosen."""
        assert self.judgement.best
        self._playing_on = True
        self.game.close_all()
        super().play(self.judgement.best, None)


class PuzzleQuestion(Question):
    def __init__(
        self,
        game: "Game",
        puzzle: Puzzle,
        then: Callable[[], None],
        back: Intent | None,
        day: int | None = None,
    ) -> None:
        super().__init__(game, puzzle.position(), back)
        self.puzzle, self._then, self._day = puzzle, then, day

    def occasion(self) -> str:
        return _("Arranged puzzle: {level}", level=_(LEVELS[self.puzzle.level]))

    def what_next(self) -> Offer:
        return Offer("next", _("Next puzzle"), self._then)

    def note(self, right: bool) -> Gain:
        progress, theme = self.game.progress, self.puzzle.theme
        before = strength(progress.value, theme)
        progress.change(partial(with_puzzle, puzzle=self.puzzle, right=right, day=self._day))
        score = strength(progress.value, theme).score
        words = (
            N_("Your skill at “{theme}”: {score} of 100, was {before}")
            if before.tried
            else N_("Your skill at “{theme}” starts at {score} of 100")
        )
        return Gain(_(words, theme=_(THEMES[theme].title), score=score, before=before.score), score / 100)


class MistakeQuestion(Question):
    def __init__(self, game: "Game", mistake: Mistake, position: Position, back: Intent | None) -> None:
        super().__init__(game, position, back)
        self._mistake = mistake

    def occasion(self) -> str:
        return _("Your mistake, rearranged")

    def what_next(self) -> Offer:
        if due(self.game.progress.value, today()):
            return Offer("next", _("Next mistake"), partial(start_mistake, self.game, self.back))
        return Offer("next", _("Done for today"), self.leave)

    def note(self, right: bool) -> Gain:
        rights = self._mistake.rights + 1 if right else 0
        self.game.progress.change(partial(with_answer, mistake=self._mistake, right=right, day=today()))
        if not right:
            words = _("It will come back today.")
        elif rights > len(WAITS):
            words = _("Mended! It will not come back.")
        else:
            words = ngettext(
                "It will come back in {count} day.", "It will come back in {count} days.", WAITS[rights - 1]
            )
        return Gain(words, rights / (len(WAITS) + 1))


def start_puzzle(game: "Game", theme: str | None = None, back: Intent | None = None) -> None:
    puzzle = next_puzzle(game.progress.value, theme)
    PuzzleQuestion(game, puzzle, partial(start_puzzle, game, theme, back), back).begin()


def start_daily(game: "Game", back: Intent | None = None) -> None:
    day = today()
    PuzzleQuestion(
        game, puzzle_of(date.fromordinal(day)), partial(start_puzzle, game, None, back), back, day
    ).begin()


def start_mistake(game: "Game", back: Intent | None = None) -> None:
    """The first that is due, once its cards have been dealt again."""
    waiting, asked_from = due(game.progress.value, today()), (game.activity, *game.overlays)
    if not waiting:  # another tab has answered it
        return
    mistake = waiting[0]

    def begin(position: Position) -> None:
        if (game.activity, *game.overlays) == asked_from:
            MistakeQuestion(game, mistake, position, back).begin()

    position = position_before(mistake.record, mistake.faces, mistake.rivals)
    game.jobs.start("disguise", disguised(position, getrandbits(53)), begin)
