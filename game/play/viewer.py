"""One device's window on a round: whose controls it has, and whose cards it shows.

Where several people share the device, it shows the open table. A person's cards show only after they have asked
and then said that they hold it, and only until the next move or until they hide them.
"""

from collections.abc import Sequence
from functools import partial

from game.engine.state import Action, Status, Verb
from game.engine.view import View, view_of
from game.play.round import Round
from game.play.runner import Runner
from game.text.commentary import comparison
from game.text.language import _
from game.text.players import names_of
from game.ui.screen import Offer
from game.ui.table.screen import Prompt

_STEPS_OF_A_SIDESHOW = 2  # the question and its answer


class Viewer:
    def __init__(self, round: Round, seats: Sequence[int]) -> None:
        """`seats` are those of the people who use this device."""
        self.round, self.seats = round, seats
        # Each holds for one step of the round, so a move hides the cards without anybody being told.
        self._asked_at: int | None = None
        self._shown_at: int | None = None
        self._holder: int | None = None  # who took the device then

    @property
    def shared(self) -> bool:
        return len(self.seats) > 1

    @property
    def actor(self) -> int | None:
        """The person whose controls are on the screen."""
        if self.shared:
            return self.round.wanted if self.round.wanted in self.seats else None
        return next(iter(self.seats), None)

    @property
    def nearest(self) -> int:
        """The seat drawn at the near edge."""
        last = self.round.last_wanted
        return last if last is not None and last in self.seats else next(iter(self.seats), 0)

    @property
    def asking(self) -> bool:
        """The actor has asked to see their cards, and has yet to take the device."""
        return self._asked_at == self.round.step

    @property
    def showing(self) -> bool:
        """The actor's cards are on the screen."""
        if not self.shared or self._shown_at is None:
            return not self.shared
        # Whoever asks for or accepts a sideshow with the device in hand need not take it again.
        own_sideshow = self.round.yet_to_see[:1] == (self._holder,)
        return self.round.step - self._shown_at <= (_STEPS_OF_A_SIDESHOW if own_sideshow else 0)

    @property
    def view(self) -> View:
        return view_of(self.round.state, self.actor if self.showing else None)._replace(seat=self.actor)

    def ask_to_see(self) -> None:
        self._asked_at = self.round.step

    def show_cards(self) -> None:
        self._asked_at, self._shown_at, self._holder = None, self.round.step, self.actor

    def hide_cards(self) -> None:
        self._asked_at = self._shown_at = None

    def peek(self) -> Offer | None:
        """What takes the place of Look on a shared device."""
        if not self.shared or self.actor is None:
            return None
        if self.showing:
            return Offer("look", _("Hide cards"), self.hide_cards)
        blind = self.round.table.status[self.actor] is Status.BLIND
        return Offer("look", _("Look at cards") if blind else _("Peek at cards"), self.ask_to_see)

    def hand_over(self, runner: Runner) -> Prompt | None:
        """What is offered while a person must take the device, or is looking at a sideshow's hands."""
        round, seat = self.round, self.actor
        if seat is None or not (self.asking or seat in round.yet_to_see):
            return None
        seen_it = partial(runner.close_sideshow, seat)
        if self.showing:
            move = round.table.moves[-1]
            rivals = [move.action.seat, move.answered.asker] if move.answered else []
            label = _("Hide cards") if self.shared else _("Continue")
            return Prompt(comparison(self.view, rivals), (Offer("continue", label, seen_it),))
        name = names_of(round.players).seats[seat]
        take = Offer("take", _("I am {name}", name=name), partial(self._take, seat, runner))
        if round.yet_to_see:
            words = _("{name} may see the sideshow. Pass the device; nobody else should look.", name=name)
            return Prompt(words, (Offer("continue", _("No need"), seen_it),), take)
        words = _("Pass the device to {name}. Nobody else should look.", name=name)
        return Prompt(words, (Offer("not-now", _("Not now"), self.hide_cards),), take)

    def _take(self, seat: int, runner: Runner) -> None:
        """Shows the cards. A blind seat becomes seen only now, so that a slip on Look costs nothing."""
        self.show_cards()
        if self.round.table.status[seat] is Status.BLIND:
            runner.act(Action(seat, Verb.LOOK))
