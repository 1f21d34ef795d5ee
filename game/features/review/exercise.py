"""A decision taken again from the review. It counts for nothing, and leaves the round beneath it alone."""

from functools import partial

from game.coach.redraw import redraw
from game.coach.verdicts import Decision, graded
from game.engine.shuffle import Deal
from game.engine.state import Action, Verb
from game.features.review import Needs
from game.play.round import PastRound, Round, RoundInfo, system_seed
from game.play.table import TableActivity
from game.text.language import _
from game.text.players import CHARACTERS, Player, Players
from game.text.verdicts import two_choices
from game.ui.screen import Intent, Offer
from game.ui.table.screen import Band


def try_again(needs: Needs, past: PastRound, decision: Decision, back: Intent) -> None:
    """Starts an exercise, which calls `back` when it is left.

    The cards that the player had not seen are dealt afresh, since the review showed them.
    """
    before = past.record._replace(actions=past.record.actions[: decision.at])
    job = redraw(before, decision.action.seat, past.info.rivals, system_seed(), needs.opponents.strategy)
    beneath = needs.stack.activity
    dealt = beneath.record.deal

    def begin(deal: Deal | None) -> None:
        if (
            needs.stack.activity is beneath and beneath.record.deal is dealt
        ):  # or the player has gone on meanwhile
            Exercise(needs, past, decision, back, deal).begin()

    needs.jobs.start("redraw", job, begin)


def _against_bots(players: Players, seat: int) -> Players:
    """A bot plays for each other person."""
    spare = (Player(bot) for bot in CHARACTERS if Player(bot) not in players)
    return tuple(
        Player() if at == seat else player if player.bot else next(spare) for at, player in enumerate(players)
    )


class Exercise(TableActivity):
    def __init__(
        self, needs: Needs, past: PastRound, first: Decision, back: Intent, redrawn: Deal | None
    ) -> None:
        """Without `redrawn`, the cards are the same as before."""
        super().__init__(needs.table)
        self.needs = needs
        self._past, self._first, self._back, self._redrawn = past, first, back, redrawn
        self._second: Decision | None = None
        record = past.record._replace(
            deal=redrawn or past.record.deal,
            actions=past.record.actions[: first.at],
            # A stand-in does not have its person's habits.
            habits=tuple(habit for habit in past.record.habits if past.info.players[habit.seat].bot),
        )
        players, judged_as = _against_bots(past.info.players, first.action.seat), past.info.judged_as
        info = RoundInfo(
            players, past.info.level, room=past.info.room, judged_as=judged_as or past.info.players
        )
        self.put_on_table(Round(record, info))

    def begin(self) -> None:
        self.needs.stack.push(self, replacing=Exercise)

    def leave(self) -> None:
        self.needs.stack.pop()
        self._back()

    def occasion(self) -> str:
        return _("Exercise")

    def first_tool(self) -> Offer:
        return Offer("leave", _("Leave exercise"), self.leave, _("Leave"))

    def what_next(self) -> Offer:
        return Offer("deal-again", _("Leave exercise"), self.leave)

    def play(self, verb: Verb, amount: int | None) -> None:
        if len(self.round.table.moves) == self._first.at:
            action = Action(self._first.action.seat, verb, amount)
            self._second = graded(self._first.judgement, action, self._first.tip)
        super().play(verb, amount)

    def band(self) -> Band:
        again = Offer(
            "retry", _("Again"), partial(try_again, self.needs, self._past, self._first, self._back)
        )
        if self._second and (self.round.table.outcome or self.round.only_bots_left):
            return Band(two_choices(self._first, self._second), offers=(again,))
        if len(self.round.table.moves) > self._first.at and (coach := super().band()):
            return coach
        if not self._redrawn:
            words = _("These are the same cards as before, so you know what the others hold.")
            return Band(words, offers=(again._replace(label=_("New cards")),))
        same = Offer(
            "same-cards",
            _("Same cards"),
            Exercise(self.needs, self._past, self._first, self._back, None).begin,
        )
        return Band(
            _("The cards that you had not seen are dealt afresh, to fit the betting so far."), offers=(same,)
        )
