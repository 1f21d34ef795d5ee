"""A decision taken again from the review. It counts for nothing, and leaves the round beneath it alone."""

from functools import partial
from typing import TYPE_CHECKING

from game.coach.redraw import redraw
from game.coach.verdicts import Decision, graded
from game.engine.shuffle import Deal
from game.engine.state import Action, Verb
from game.play.round import Round, system_seed
from game.play.rounds_played import PastRound
from game.play.table import Activity
from game.text.language import _
from game.text.players import CHARACTERS, Player, Players
from game.text.verdicts import two_choices
from game.ui.screen import Offer
from game.ui.table.screen import Band

if TYPE_CHECKING:
    from game.shell.game import Game


def try_again(game: "Game", past: PastRound, decision: Decision) -> None:
    """With the cards that the player had not seen dealt afresh, since the review has just shown them."""
    before = past.record._replace(actions=past.record.actions[: decision.at])
    job = redraw(before, decision.action.seat, past.rivals, system_seed(), game.opponents.strategy)
    beneath = game.activity.round

    def begin(deal: Deal | None) -> None:
        if game.activity.round is beneath:  # or the player has gone on meanwhile
            Exercise(game, past, decision, deal).begin()

    game.jobs.start("redraw", job, begin)


def _against_bots(players: Players, seat: int) -> Players:
    """A bot plays for each other person."""
    spare = (Player(bot) for bot in CHARACTERS if Player(bot) not in players)
    return tuple(
        Player() if at == seat else player if player.bot else next(spare) for at, player in enumerate(players)
    )


class Exercise(Activity):
    def __init__(self, game: "Game", past: PastRound, first: Decision, redrawn: Deal | None) -> None:
        """Without `redrawn`, the cards are the same as before."""
        super().__init__(game)
        self._past, self._first, self._redrawn = past, first, redrawn
        self._second: Decision | None = None
        record = past.record._replace(
            deal=redrawn or past.record.deal, actions=past.record.actions[: first.at]
        )
        self.round = Round(record, _against_bots(past.players, first.action.seat))
        self.round.level, self.round.room = past.level, past.room
        self.round.judged_as = past.judged_as or past.players

    def begin(self) -> None:
        if isinstance(self.game.activity, Exercise):
            self.game.activities.pop()
        self.game.push(self)

    def occasion(self) -> str:
        return _("Exercise")

    def first_tool(self) -> Offer:
        return Offer("leave", _("Leave exercise"), self.game.pop, _("Leave"))

    def what_next(self) -> Offer:
        return Offer("deal-again", _("Leave exercise"), self.game.pop)

    def bots_may_move(self) -> bool:
        return self._second is not None or self._first.judgement.best is None

    def play(self, verb: Verb, amount: int | None) -> None:
        if len(self.round.table.moves) == self._first.at:
            self._second = graded(self._first.judgement, Action(self._first.action.seat, verb, amount))
        super().play(verb, amount)

    def band(self) -> Band:
        again = Offer("retry", _("Again"), partial(try_again, self.game, self._past, self._first))
        if self.round.table.outcome or self.round.only_bots_left:
            words = two_choices(self._first, self._second) if self._second else _("This time you waited.")
            return Band(words, offers=(again,))
        if len(self.round.table.moves) > self._first.at and (coach := super().band()):
            return coach
        if not self._redrawn:
            words = _("These are the same cards as before, so you know what the others hold.")
            return Band(words, offers=(again._replace(label=_("New cards")),))
        same = Offer("same-cards", _("Same cards"), Exercise(self.game, self._past, self._first, None).begin)
        return Band(
            _("The cards that you had not seen are dealt afresh, to fit the betting so far."), offers=(same,)
        )
